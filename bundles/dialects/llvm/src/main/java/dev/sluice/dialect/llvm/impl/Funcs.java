package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.LlvmReturnOp;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.ParameterAttribute;
import dev.sluice.dialect.llvm.VoidType;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.function.FunctionSyntax;
import dev.sluice.ir.function.Functions;
import dev.sluice.ir.function.ParsedSignature;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The syntax and rules of {@code llvm.func} and {@code llvm.return}. */
final class Funcs {
    private Funcs() {}

    static void parse(OpParser parser, OpDraft draft) {
        OpSyntax.parseLinkageAndVisibility(parser, draft);
        OpSyntax.parseUnnamedAddr(parser, draft);
        OpSyntax.parseCallingConvention(parser, draft);
        FunctionSyntax.parseName(parser, draft);
        int position = parser.position();
        ParsedSignature signature = ParsedSignature.parse(parser, draft, true);
        List<Type> results = signature.results();
        if (results.size() > 1) {
            throw parser.errorAt(position, "an LLVM function has at most one result; return a struct");
        }
        Type result = results.isEmpty() ? VoidType.of(parser.context()) : results.get(0);
        try {
            draft.attribute(
                    Functions.TYPE,
                    TypeAttr.of(LlvmFunctionType.of(result, signature.inputs(), signature.isVariadic())));
        } catch (IllegalArgumentException invalid) {
            throw parser.errorAt(position, String.valueOf(invalid.getMessage()));
        }
        Linking.parseComdat(parser, draft);
        FunctionSyntax.parseAttributes(parser, draft);
        FunctionSyntax.parseOptionalBody(parser, draft, signature.arguments());
    }

    static void print(OpPrinter printer, LlvmFuncOp function) {
        Operation op = function.operation();
        if (function.linkage() != Linkage.EXTERNAL) {
            printer.print(' ').print(function.linkage().keyword());
        }
        OpSyntax.printVisibility(printer, function.visibility());
        OpSyntax.printUnnamedAddr(printer, function.unnamedAddr());
        OpSyntax.printCallingConvention(printer, function.cConv());
        FunctionSyntax.printName(printer, op);
        LlvmFunctionType type = typeOf(op);
        FunctionSyntax.printSignature(printer, op, type.params(), type.varArg(), LlvmTypes.results(type));
        Linking.printComdat(printer, op);
        FunctionSyntax.printAttributes(printer, op, "comdat", "linkage", "CConv", "visibility_", "unnamed_addr");
        FunctionSyntax.printBody(printer, op);
    }

    static LlvmFunctionType typeOf(Operation function) {
        return LlvmFuncOp.cast(function).functionType();
    }

    static void verify(LlvmFuncOp function) {
        LlvmFunctionType type = typeOf(function.operation());
        Functions.verify(function.operation(), type.params(), LlvmTypes.results(type));
        verifyParameters(function, function.argAttrs(), type.params(), false);
        verifyParameters(function, function.resAttrs(), LlvmTypes.results(type), true);
        Linkage linkage = function.linkage();
        if (linkage == Linkage.COMMON) {
            throw function.error("cannot have 'common' linkage, which is for globals");
        }
        if (function.body().isEmpty() && linkage != Linkage.EXTERNAL && linkage != Linkage.EXTERN_WEAK) {
            throw function.error("has no body, so its linkage must be 'external' or 'extern_weak'");
        }
        if (function.noInline() && function.alwaysInline()) {
            throw function.error("cannot have both 'no_inline' and 'always_inline'");
        }
        if (function.optimizeNone() && !function.noInline()) {
            throw function.error("needs 'no_inline' along with 'optimize_none'");
        }
    }

    private static void verifyParameters(
            LlvmFuncOp function, @Nullable List<DictionaryAttr> attributes, List<Type> types, boolean results) {
        for (int i = 0; attributes != null && i < types.size(); i++) {
            for (NamedAttribute attribute : attributes.get(i).entries()) {
                ParameterAttribute known = ParameterAttribute.named(attribute.name());
                String problem = known == null ? null : known.problem(attribute.value(), types.get(i), results);
                if (problem != null) {
                    throw function.error("has '" + attribute.name() + "' on "
                            + (results ? "its result" : "argument " + i) + ", but that " + problem);
                }
            }
        }
    }

    static void verifyReturn(LlvmReturnOp view) {
        Operation op = view.operation();
        Operation parent = op.parentOp();
        if (parent != null && LlvmFuncOp.is(parent)) {
            Functions.verifyTypes(op, "operand", op.operands(), "its function", LlvmTypes.results(typeOf(parent)));
        }
    }
}
