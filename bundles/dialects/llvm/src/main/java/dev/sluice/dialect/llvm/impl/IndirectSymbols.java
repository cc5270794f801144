package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.AddressOfOp;
import dev.sluice.dialect.llvm.AliasOp;
import dev.sluice.dialect.llvm.IfuncOp;
import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.LlvmGlobalOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.LocalEquivalentAttr;
import dev.sluice.dialect.llvm.LocalEquivalentOp;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.ir.Block;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.function.FunctionSyntax;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The syntax and rules of what stands for another symbol: aliases, ifuncs and local equivalents. */
final class IndirectSymbols {
    private IndirectSymbols() {}

    static void parseAlias(OpParser parser, OpDraft draft) {
        OpSyntax.parseLinkageAndVisibility(parser, draft);
        draft.attribute("thread_local_", parser.accept("thread_local") ? UnitAttr.of(parser.context()) : null);
        OpSyntax.parseUnnamedAddr(parser, draft);
        FunctionSyntax.parseName(parser, draft);
        parser.parseAttributes(draft);
        parser.expect(':');
        draft.attribute("alias_type", TypeAttr.of(parser.parseType()));
        parser.parseRegion(draft.addRegion(), List.of());
    }

    static void printAlias(OpPrinter printer, AliasOp alias) {
        printer.print(' ').print(alias.linkage().keyword());
        OpSyntax.printVisibility(printer, alias.visibility());
        printer.print(alias.threadLocal() ? " thread_local" : "");
        OpSyntax.printUnnamedAddr(printer, alias.unnamedAddr());
        printer.print(' ').printSymbolName(alias.symName());
        printer.printAttributes(
                alias.operation(), "sym_name", "alias_type", "linkage", "thread_local_", "unnamed_addr", "visibility_");
        printer.print(" : ").print(alias.aliasType());
        FunctionSyntax.printBody(printer, alias.operation());
    }

    static void verifyAlias(AliasOp alias) {
        Type type = alias.aliasType();
        if (!LlvmTypes.isStorable(type) && !LlvmFunctionType.is(type)) {
            throw alias.error("needs the type of a global or a function, but has " + type);
        }
        Linking.verifyInModule(alias);
        requireDefiningLinkage(alias, alias.linkage());
        Block block = alias.operation().region(0).entry();
        if (addressType(alias) == null) {
            throw alias.error("needs its region to end by returning a pointer");
        }
        Globals.requireNoEffects(block);
    }

    /** The pointer type that an alias returns; null if it is malformed. */
    static @Nullable Type addressType(AliasOp alias) {
        Operation end = alias.operation().region(0).entry().terminator();
        return (end.is(LlvmOps.RETURN)
                        && end.operandCount() == 1
                        && PointerType.is(end.operand(0).type()))
                ? end.operand(0).type()
                : null;
    }

    static void parseIfunc(OpParser parser, OpDraft draft) {
        OpSyntax.parseLinkageAndVisibility(parser, draft);
        OpSyntax.parseUnnamedAddr(parser, draft);
        FunctionSyntax.parseName(parser, draft);
        parser.expect(':');
        draft.attribute("i_func_type", TypeAttr.of(parser.parseType()));
        parser.expect(',');
        draft.attribute("resolver_type", TypeAttr.of(parser.parseType()));
        draft.attribute("resolver", SymbolRefAttr.of(parser.context(), parser.parseSymbolName()));
        parser.parseAttributes(draft);
    }

    static void printIfunc(OpPrinter printer, IfuncOp ifunc) {
        printer.print(' ').print(ifunc.linkage().keyword());
        OpSyntax.printVisibility(printer, ifunc.visibility());
        OpSyntax.printUnnamedAddr(printer, ifunc.unnamedAddr());
        printer.print(' ').printSymbolName(ifunc.symName());
        printer.print(" : ").print(ifunc.iFuncType()).print(", ").print(ifunc.resolverType());
        printer.print(' ').printSymbolName(ifunc.resolver());
        List<String> shown = new ArrayList<>(List.of(
                "sym_name", "i_func_type", "resolver", "resolver_type", "linkage", "unnamed_addr", "visibility_"));
        if (ifunc.addressSpace() == 0) {
            shown.add("address_space");
        }
        printer.printAttributes(ifunc.operation(), shown.toArray(String[]::new));
    }

    static void verifyIfunc(IfuncOp ifunc, Symbols symbols) {
        requireDefiningLinkage(ifunc, ifunc.linkage());
        Operation resolver = symbols.lookup(ifunc.operation(), ifunc.resolver());
        if (resolver != null && AliasOp.is(resolver)) {
            return;
        }
        LlvmFuncOp function = resolver == null ? null : LlvmFuncOp.match(resolver);
        if (function == null
                || function.body().isEmpty()
                || function.linkage() == Linkage.AVAILABLE_EXTERNALLY
                || !PointerType.is(function.functionType().returnType())) {
            throw ifunc.error(
                    "needs @" + ifunc.resolver() + " to be an 'llvm.func', defined here, that gives a pointer");
        }
    }

    private static void requireDefiningLinkage(OpView op, Linkage linkage) {
        if (linkage == Linkage.APPENDING
                || linkage == Linkage.COMMON
                || linkage == Linkage.EXTERN_WEAK
                || (linkage == Linkage.AVAILABLE_EXTERNALLY && IfuncOp.is(op.operation()))) {
            throw op.error("cannot have '" + linkage.keyword() + "' linkage");
        }
    }

    static Foldable foldEquivalent(LocalEquivalentOp op) {
        return LocalEquivalentAttr.of(op.operation().context(), op.functionName());
    }

    static void verifyEquivalent(LocalEquivalentOp op, Symbols symbols) {
        Operation symbol = symbols.lookup(op.operation(), op.functionName());
        if (symbol != null && AliasOp.is(symbol)) {
            for (Operation part : symbol.region(0).entry()) {
                if (AddressOfOp.is(part)) {
                    Operation target =
                            symbols.lookup(part, AddressOfOp.cast(part).globalName());
                    if (target != null && LlvmGlobalOp.is(target)) {
                        throw op.error("needs @" + op.functionName() + " to be an alias of a function");
                    }
                }
            }
        } else if (symbol == null || !LlvmFuncOp.is(symbol)) {
            throw op.error("needs @" + op.functionName() + " to be an 'llvm.func' or an alias of one");
        } else if (LlvmFuncOp.cast(symbol).linkage() == Linkage.EXTERN_WEAK) {
            throw op.error("cannot stand for a function with 'extern_weak' linkage");
        }
    }
}
