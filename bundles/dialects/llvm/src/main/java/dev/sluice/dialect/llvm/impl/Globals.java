package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.AddressOfOp;
import dev.sluice.dialect.llvm.AliasOp;
import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.IfuncOp;
import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmGlobalOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.ZeroAttr;
import dev.sluice.ir.Block;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.function.FunctionSyntax;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import java.util.List;

/** The syntax and rules of {@code llvm.mlir.global}, and of taking the address of a symbol. */
final class Globals {
    private static final String[] SHOWN = {
        "sym_name",
        "global_type",
        "constant",
        "value",
        "linkage",
        "unnamed_addr",
        "thread_local_",
        "visibility_",
        "comdat"
    };

    private Globals() {}

    static void parse(OpParser parser, OpDraft draft) {
        Context context = parser.context();
        OpSyntax.parseLinkageAndVisibility(parser, draft);
        draft.attribute("thread_local_", parser.accept("thread_local") ? UnitAttr.of(context) : null);
        OpSyntax.parseUnnamedAddr(parser, draft);
        draft.attribute("constant", parser.accept("constant") ? UnitAttr.of(context) : null);
        FunctionSyntax.parseName(parser, draft);
        parser.expect('(');
        Attribute value = parser.peek() == ')' ? null : parser.parseAttribute();
        parser.expect(')');
        Linking.parseComdat(parser, draft);
        parser.parseAttributes(draft.attribute("value", value));
        Region initializer = draft.addRegion();
        if (value instanceof StringAttr text && parser.peek() != ':') {
            draft.attribute(
                    "global_type", TypeAttr.of(ArrayType.of(context.types().i8(), text.byteCount())));
            return;
        }
        parser.expect(':');
        draft.attribute("global_type", TypeAttr.of(parser.parseType()));
        if (parser.peek() == '{') {
            parser.parseRegion(initializer, List.of());
        }
    }

    static void print(OpPrinter printer, LlvmGlobalOp global) {
        Operation op = global.operation();
        printer.print(' ').print(global.linkage().keyword());
        OpSyntax.printVisibility(printer, global.visibility());
        printer.print(global.threadLocal() ? " thread_local" : "");
        OpSyntax.printUnnamedAddr(printer, global.unnamedAddr());
        printer.print(global.constant() ? " constant " : " ")
                .printSymbolName(global.symName())
                .print('(');
        Attribute value = global.value();
        if (value != null) {
            printer.print(value);
        }
        Linking.printComdat(printer.print(')'), op);
        printer.printAttributes(op, SHOWN);
        if (!(value instanceof StringAttr)) {
            printer.print(" : ").print(global.globalType());
            FunctionSyntax.printBody(printer, op);
        }
    }

    static void verify(LlvmGlobalOp global) {
        Type type = global.globalType();
        if (!LlvmTypes.isStorable(type)) {
            throw global.error("needs a type that an LLVM value can have, but has " + type);
        }
        Linking.verifyInModule(global);
        Attribute value = global.value();
        if (value != null && !Constants.fits(value, type) && !isRounded(value, type)) {
            throw global.error("cannot make " + type + " from " + value);
        }
        if (global.linkage() == Linkage.APPENDING && !ArrayType.is(type)) {
            throw global.error("needs an array type for 'appending' linkage");
        }
        if (global.linkage() == Linkage.COMMON && value != null && !isZero(value)) {
            throw global.error("must start as zero for 'common' linkage");
        }
        MemoryChecks.alignment(global, global.alignment());
    }

    // A float literal without a type is an f64, which a global may hold in a narrower type.
    private static boolean isRounded(Attribute value, Type type) {
        return value instanceof FloatAttr && type instanceof FloatType;
    }

    private static boolean isZero(Attribute value) {
        if (value instanceof DenseElementsAttr elements) {
            return elements.size() == 0 || (elements.isSplat() && isZero(elements.get(0)));
        }
        if (value instanceof ArrayAttr parts) {
            return parts.elements().stream().allMatch(Globals::isZero);
        }
        return value instanceof IntegerAttr integer
                ? integer.isZero()
                : value instanceof FloatAttr real ? real.isZero() : ZeroAttr.is(value);
    }

    static void verifyInitializer(LlvmGlobalOp global) {
        Block block = global.initializer().first();
        if (block == null) {
            return;
        }
        Operation end = block.terminator();
        if (!end.is(LlvmOps.RETURN) || end.operandCount() == 0 || end.operand(0).type() != global.globalType()) {
            throw global.error("needs its initializer to end by returning " + global.globalType());
        }
        requireNoEffects(block);
        if (global.value() != null) {
            throw global.error("cannot have both a value and an initializer region");
        }
    }

    static void requireNoEffects(Block initializer) {
        for (Operation op : initializer) {
            if (!op.has(Trait.PURE) && !op.has(Trait.NO_EFFECTS)) {
                throw op.error("has effects, so it cannot be part of a global's initializer");
            }
        }
    }

    static void verifyAddress(AddressOfOp op, Symbols symbols) {
        Operation symbol = symbols.lookup(op.operation(), op.globalName());
        if (symbol == null
                || !(LlvmGlobalOp.is(symbol) || LlvmFuncOp.is(symbol) || AliasOp.is(symbol) || IfuncOp.is(symbol))) {
            throw op.error("needs @" + op.globalName() + " to be an 'llvm.mlir.global' or an 'llvm.func'");
        }
        Type aliased = AliasOp.is(symbol) ? IndirectSymbols.addressType(AliasOp.cast(symbol)) : null;
        if (aliased != null && aliased != op.res().type()) {
            throw op.error("must give the pointer that @" + op.globalName() + " returns, which is " + aliased);
        }
        if (LlvmGlobalOp.is(symbol)
                && LlvmGlobalOp.cast(symbol).addrSpace()
                        != LlvmTypes.addressSpace(op.res().type())) {
            throw op.error("must give a pointer into the address space of @" + op.globalName() + ", which is "
                    + LlvmGlobalOp.cast(symbol).addrSpace());
        }
    }
}
