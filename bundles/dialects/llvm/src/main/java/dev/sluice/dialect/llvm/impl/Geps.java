package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.GepNoWrapFlags;
import dev.sluice.dialect.llvm.GepOp;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The syntax, rules and folds of {@code llvm.getelementptr}. */
final class Geps {
    private static final List<GepNoWrapFlags> WRITTEN_FLAGS =
            List.of(GepNoWrapFlags.INBOUNDS, GepNoWrapFlags.NUSW, GepNoWrapFlags.NUW);
    private static final List<String> FLAG_WORDS = List.of("inbounds", "nusw", "nuw");
    private static final String[] SHOWN = {"rawConstantIndices", "elem_type", "noWrapFlags"};

    private Geps() {}

    static void parse(OpParser parser, OpDraft draft) {
        long flags = 0;
        if (parser.peek() != '%' && !parser.accept("none")) {
            do {
                int position = parser.position();
                int flag = FLAG_WORDS.indexOf(parser.parseKeyword());
                if (flag < 0) {
                    throw parser.errorAt(position, "expected one of " + String.join(", ", FLAG_WORDS));
                }
                flags |= WRITTEN_FLAGS.get(flag).bits();
            } while (parser.accept('|'));
        }
        List<OpParser.OperandRef> operands = new ArrayList<>(2);
        operands.add(parser.parseOperand());
        int[] raw = parseIndices(parser, operands);
        parser.parseAttributes(draft);
        parser.expect(':');
        parser.expect('(');
        List<Value> values = parser.resolve(operands, parser.parseTypes());
        parser.expect(')');
        parser.expect("->");
        draft.operand(values.get(0)).operands(values.subList(1, values.size())).result(parser.parseType());
        parser.expect(',');
        draft.slot(GepOp.ELEM_TYPE_SLOT, TypeAttr.of(parser.parseType()))
                .slot(GepOp.RAW_CONSTANT_INDICES_SLOT, DenseArrayAttr.ofI32(parser.context(), raw))
                .slot(
                        GepOp.NO_WRAP_FLAGS_SLOT,
                        IntegerAttr.of(parser.context().types().i32(), flags));
    }

    private static int[] parseIndices(OpParser parser, List<OpParser.OperandRef> operands) {
        int[] raw = {};
        parser.expect('[');
        if (!parser.accept(']')) {
            do {
                raw = Arrays.copyOf(raw, raw.length + 1);
                if (parser.peek() == '%') {
                    operands.add(parser.parseOperand());
                    raw[raw.length - 1] = GepIndex.DYNAMIC;
                } else {
                    int position = parser.position();
                    long index = parser.parseInteger();
                    if (index != (int) index || index == GepIndex.DYNAMIC) {
                        throw parser.errorAt(position, "this index is too large to write in place; pass it as a value");
                    }
                    raw[raw.length - 1] = (int) index;
                }
            } while (parser.accept(','));
            parser.expect(']');
        }
        return raw;
    }

    static void print(OpPrinter printer, GepOp gep) {
        Operation op = gep.operation();
        long unprinted = gep.noWrapFlags().bits();
        char separator = ' ';
        for (int i = 0; unprinted != 0 && i < FLAG_WORDS.size(); i++) {
            long bits = WRITTEN_FLAGS.get(i).bits();
            if ((unprinted & bits) == bits) {
                printer.print(separator).print(FLAG_WORDS.get(i));
                separator = '|';
                unprinted &= ~bits;
            }
        }
        printer.print(' ').print(gep.base()).print('[');
        int[] raw = gep.rawConstantIndices();
        int operand = 1;
        for (int i = 0; i < raw.length; i++) {
            if (i > 0) {
                printer.print(", ");
            }
            if (raw[i] == GepIndex.DYNAMIC) {
                printer.print(op.operand(operand++));
            } else {
                printer.print(raw[i]);
            }
        }
        printer.print(']')
                .printAttributes(op, SHOWN)
                .print(" : (")
                .printTypesOf(op.operands())
                .print(") -> ");
        printer.print(gep.res().type()).print(", ").print(gep.elemType());
    }

    static void verify(GepOp gep) {
        int[] raw = gep.rawConstantIndices();
        int dynamic = 0;
        Type stepped = gep.elemType();
        for (int i = 0; i < raw.length; i++) {
            dynamic += raw[i] == GepIndex.DYNAMIC ? 1 : 0;
            if (i > 0) {
                stepped = stepInto(gep, stepped, i, raw[i]);
            }
        }
        Operation op = gep.operation();
        if (dynamic != op.operandCount() - 1) {
            throw gep.error("has " + (op.operandCount() - 1)
                    + " dynamic indices, but 'rawConstantIndices' has places for " + dynamic);
        }
        if (gep.noWrapFlags().has(GepNoWrapFlags.INBOUNDS_FLAG)
                && !gep.noWrapFlags().has(GepNoWrapFlags.NUSW)) {
            throw gep.error("cannot have 'inbounds_flag' alone; use 'inbounds'");
        }
        for (int i = 0; i < op.operandCount(); i++) {
            Type type = op.operand(i).type();
            if (type instanceof VectorType
                    && !CastChecks.sameShape(type, gep.res().type())) {
                throw gep.error("must give one pointer for each element of " + type);
            }
        }
    }

    private static Type stepInto(GepOp gep, Type type, int position, int index) {
        if (StructType.is(type)) {
            Type field = LlvmTypes.part(type, index);
            if (field == null) {
                throw gep.error("needs index " + position + " to be a constant that names a field of " + type);
            }
            return field;
        }
        if (ArrayType.is(type)) {
            return ArrayType.cast(type).elementType();
        }
        if (!(type instanceof VectorType)) {
            throw gep.error("has index " + position + " into " + type + ", which has no parts");
        }
        return type.elementOrSelf();
    }

    static @Nullable Foldable fold(GepOp gep) {
        Operation op = gep.operation();
        int[] raw = gep.rawConstantIndices();
        List<Value> kept = null;
        int operand = 1;
        for (int i = 0; i < raw.length; i++) {
            if (raw[i] != GepIndex.DYNAMIC) {
                continue;
            }
            Value index = op.operand(operand++);
            IntegerAttr constant = LlvmConstants.integerOf(index);
            if (constant != null && constant.width() <= 64 && GepIndex.fits(constant.value())) {
                raw[i] = (int) constant.value();
                kept = kept != null ? kept : new ArrayList<>(op.operands(0, operand - 1));
            } else if (kept != null) {
                kept.add(index);
            }
        }
        if (raw.length == 1 && raw[0] == 0 && gep.base().type() == gep.res().type()) {
            return gep.base();
        }
        if (kept == null) {
            return null;
        }
        op.setOperands(kept);
        gep.setRawConstantIndices(raw);
        return Foldable.IN_PLACE;
    }
}
