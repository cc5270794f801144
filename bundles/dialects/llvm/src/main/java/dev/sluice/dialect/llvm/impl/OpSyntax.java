package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.CConv;
import dev.sluice.dialect.llvm.CConvAttr;
import dev.sluice.dialect.llvm.FCmpOp;
import dev.sluice.dialect.llvm.FCmpPredicate;
import dev.sluice.dialect.llvm.ICmpOp;
import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LinkageAttr;
import dev.sluice.dialect.llvm.SanitizerTrapOp;
import dev.sluice.dialect.llvm.UnnamedAddr;
import dev.sluice.dialect.llvm.Visibility;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.definition.AttributeSlot;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Pieces of syntax that several operations share. */
final class OpSyntax {
    private OpSyntax() {}

    static void parseIntPredicate(OpParser parser, AttributeSlot predicate) {
        predicate.set(parsePredicate(parser, ICmpPredicate.values(), ICmpPredicate::keyword));
    }

    static void printIntPredicate(OpPrinter printer, ICmpOp op, @Nullable Attribute predicate) {
        printer.printString(op.predicate().keyword());
    }

    static void parseFloatPredicate(OpParser parser, AttributeSlot predicate) {
        predicate.set(parsePredicate(parser, FCmpPredicate.values(), FCmpPredicate::keyword));
    }

    static void printFloatPredicate(OpPrinter printer, FCmpOp op, @Nullable Attribute predicate) {
        printer.printString(op.predicate().keyword());
    }

    // The values of both kinds of predicate count up from 0.
    private static <E extends Enum<E>> Attribute parsePredicate(
            OpParser parser, E[] cases, Function<E, String> keyword) {
        int position = parser.position();
        String word = parser.parseString();
        for (int i = 0; i < cases.length; i++) {
            if (keyword.apply(cases[i]).equals(word)) {
                return IntegerAttr.of(parser.context().types().i64(), i);
            }
        }
        throw parser.errorAt(
                position,
                "unknown predicate '" + word + "'; expected one of "
                        + String.join(", ", Arrays.stream(cases).map(keyword).toList()));
    }

    /** Reads the keyword of one of the cases if it is next, and otherwise gives {@code absent}. */
    static <E> E parseKeyword(OpParser parser, E[] cases, Function<E, String> keyword, E absent) {
        String word = parser.peekKeyword();
        if (word != null) {
            for (E each : cases) {
                if (keyword.apply(each).equals(word)) {
                    parser.parseKeyword();
                    return each;
                }
            }
        }
        return absent;
    }

    static void parseLinkageAndVisibility(OpParser parser, OpDraft draft) {
        Linkage linkage = parseKeyword(parser, Linkage.values(), Linkage::keyword, Linkage.EXTERNAL);
        Visibility visibility = parseKeyword(parser, Visibility.values(), Visibility::keyword, Visibility.DEFAULT);
        draft.attribute("linkage", LinkageAttr.of(parser.context(), linkage));
        draft.attribute("visibility_", IntegerAttr.of(parser.context().types().i64(), visibility.value()));
    }

    static void parseUnnamedAddr(OpParser parser, OpDraft draft) {
        UnnamedAddr unnamed = parseKeyword(parser, UnnamedAddr.values(), UnnamedAddr::keyword, UnnamedAddr.NONE);
        draft.attribute("unnamed_addr", IntegerAttr.of(parser.context().types().i64(), unnamed.value()));
    }

    static void parseCallingConvention(OpParser parser, OpDraft draft) {
        draft.attribute(
                "CConv",
                CConvAttr.of(parser.context(), parseKeyword(parser, CConv.values(), CConv::keyword, CConv.CCC)));
    }

    static void printVisibility(OpPrinter printer, Visibility visibility) {
        if (visibility != Visibility.DEFAULT) {
            printer.print(' ').print(visibility.keyword());
        }
    }

    static void printUnnamedAddr(OpPrinter printer, @Nullable UnnamedAddr unnamed) {
        if (unnamed != null && unnamed != UnnamedAddr.NONE) {
            printer.print(' ').print(unnamed.keyword());
        }
    }

    static void printCallingConvention(OpPrinter printer, CConv convention) {
        if (convention != CConv.CCC) {
            printer.print(' ').print(convention.keyword());
        }
    }

    static void parseSanitizerTrap(OpParser parser, OpDraft draft) {
        parser.expect('<');
        parser.parseAttributes(draft);
        parser.expect('>');
        parser.parseAttributes(draft);
    }

    static void printSanitizerTrap(OpPrinter printer, SanitizerTrapOp op) {
        printer.print(" <{failureKind = ").print(op.failureKindAttr()).print("}>");
        printer.printAttributes(op.operation(), "failureKind");
    }

    /** Reads {@code (%a, %b : i32, f32)} or {@code ()}, if a parenthesis is next. */
    static List<Value> parseTypedOperands(OpParser parser) {
        if (!parser.accept('(') || parser.accept(')')) {
            return List.of();
        }
        List<OpParser.OperandRef> operands = parser.parseOperands();
        parser.expect(':');
        List<Value> values = parser.resolve(operands, parser.parseTypes());
        parser.expect(')');
        return values;
    }

    /** Prints {@code (%a, %b : i32, f32)}, unless there are no values. */
    static void printTypedOperands(OpPrinter printer, List<Value> values) {
        if (!values.isEmpty()) {
            printer.print('(')
                    .printValues(values)
                    .print(" : ")
                    .printTypesOf(values)
                    .print(')');
        }
    }
}
