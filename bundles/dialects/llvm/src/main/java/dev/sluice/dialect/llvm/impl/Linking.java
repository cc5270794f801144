package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.ComdatOp;
import dev.sluice.dialect.llvm.ComdatSelectorOp;
import dev.sluice.dialect.llvm.ConstructorsOp;
import dev.sluice.dialect.llvm.DestructorsOp;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.ModuleFlagAttr;
import dev.sluice.dialect.llvm.ZeroAttr;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import java.util.List;

/** The syntax and rules of what a module tells the linker and the loader. */
final class Linking {
    private static final String COMDAT = "comdat";

    private Linking() {}

    static void parseComdat(OpParser parser, OpDraft draft) {
        if (parser.accept(COMDAT)) {
            parser.expect('(');
            draft.attribute(COMDAT, parser.parseAttribute());
            parser.expect(')');
        }
    }

    static void printComdat(OpPrinter printer, Operation symbol) {
        Attribute selector = symbol.attribute(COMDAT);
        if (selector != null) {
            printer.print(" comdat(").print(selector).print(')');
        }
    }

    static void verifySelector(OpView symbol, Symbols symbols) {
        if (symbol.operation().attribute(COMDAT) instanceof SymbolRefAttr name) {
            Operation selector = symbols.lookup(symbol.operation(), name);
            if (selector == null || !ComdatSelectorOp.is(selector)) {
                throw symbol.error("needs " + name + " to be an 'llvm.comdat_selector'");
            }
        }
    }

    static void verifyComdat(ComdatOp comdat) {
        for (Operation op : comdat.operation().region(0).entry()) {
            if (!ComdatSelectorOp.is(op)) {
                throw op.error("cannot be in an 'llvm.comdat', which holds only selectors");
            }
        }
    }

    static void verifyInModule(OpView op) {
        Operation parent = op.operation().parentOp();
        if (parent != null && !parent.has(Trait.SYMBOL_TABLE)) {
            throw op.error("must stand directly in a module");
        }
    }

    static void checkFlag(ModuleFlagAttr flag) {
        if (!(flag.value() instanceof IntegerAttr || flag.value() instanceof StringAttr)) {
            throw new IllegalArgumentException("the module flag '" + flag.key() + "' must be an integer or a string");
        }
    }

    static void verifyConstructors(ConstructorsOp op, Symbols symbols) {
        verifyTable(op, op.ctors(), op.priorities().size(), op.data(), symbols);
    }

    static void verifyDestructors(DestructorsOp op, Symbols symbols) {
        verifyTable(op, op.dtors(), op.priorities().size(), op.data(), symbols);
    }

    private static void verifyTable(
            OpView op, List<String> functions, int priorities, ArrayAttr data, Symbols symbols) {
        if (priorities != functions.size() || data.size() != functions.size()) {
            throw op.error("needs one priority and one item of data for each function");
        }
        for (String name : functions) {
            Operation function = symbols.lookup(op.operation(), name);
            if (function == null || !LlvmFuncOp.is(function)) {
                throw op.error("needs @" + name + " to be an 'llvm.func'");
            }
        }
        for (Attribute item : data.elements()) {
            if (!ZeroAttr.is(item) && !(item instanceof SymbolRefAttr symbol && symbol.isFlat())) {
                throw op.error("needs each item of data to be a symbol or #llvm.zero, but has " + item);
            }
        }
    }
}
