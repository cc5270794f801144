package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.AliasOp;
import dev.sluice.dialect.llvm.AssumeOp;
import dev.sluice.dialect.llvm.CallIntrinsicOp;
import dev.sluice.dialect.llvm.IfuncOp;
import dev.sluice.dialect.llvm.InlineAsmOp;
import dev.sluice.dialect.llvm.LlvmCalls;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.TailCallKind;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.function.Functions;
import dev.sluice.ir.type.Type;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** That calls agree with their callees, and operand bundles with their tags. */
final class CallChecks {
    private CallChecks() {}

    /** The operands that the callee receives, so without the pointer of an indirect call. */
    static List<Value> arguments(Operation call) {
        List<Value> operands = call.operandGroup(0);
        return call.attribute("callee") != null ? operands : operands.subList(1, operands.size());
    }

    private static @Nullable LlvmFunctionType variadicType(Operation call) {
        return call.attribute("var_callee_type") instanceof TypeAttr type ? LlvmFunctionType.cast(type.value()) : null;
    }

    /** For {@code llvm.call} and {@code llvm.invoke}. */
    static void call(OpView view) {
        Operation call = view.operation();
        if (call.attribute("callee") == null
                && (call.operandGroup(0).isEmpty()
                        || !PointerType.is(call.operand(0).type()))) {
            throw call.error("needs a 'callee', or a pointer to the function as its first operand");
        }
        bundles(view);
        Functions.verifyAttributes(call, arguments(call).size(), call.resultCount());
        LlvmFunctionType variadic = variadicType(call);
        if (variadic != null) {
            if (!variadic.varArg()) {
                throw call.error("needs a variadic function type in 'vararg(...)'");
            }
            signature(call, variadic, "its 'vararg' type");
        }
    }

    static void callee(OpView view, Symbols symbols) {
        Operation call = view.operation();
        if (!(call.attribute("callee") instanceof SymbolRefAttr name)) {
            return;
        }
        Operation callee = symbols.lookup(call, name.root());
        Type declared = callee == null ? null : declaredType(callee);
        if (declared == null || !LlvmFunctionType.is(declared)) {
            throw call.error("calls " + name + ", which is not " + (callee == null ? "defined" : "an 'llvm.func'"));
        }
        LlvmFunctionType type = LlvmFunctionType.cast(declared);
        if (type.varArg() && variadicType(call) == null) {
            throw call.error("calls a variadic function, so it needs 'vararg(" + type.type() + ")'");
        }
        signature(call, type, "the callee");
    }

    private static @Nullable Type declaredType(Operation symbol) {
        return switch (symbol.name()) {
            case LlvmOps.FUNC -> Funcs.typeOf(symbol).type();
            case LlvmOps.MLIR_ALIAS -> AliasOp.cast(symbol).aliasType();
            case LlvmOps.MLIR_IFUNC -> IfuncOp.cast(symbol).iFuncType();
            default -> null;
        };
    }

    private static void signature(Operation call, LlvmFunctionType type, String declarer) {
        List<Value> arguments = arguments(call);
        int fixed = type.varArg() ? Math.min(arguments.size(), type.params().size()) : arguments.size();
        Functions.verifyTypes(call, "argument", arguments.subList(0, fixed), declarer, type.params());
        Functions.verifyTypes(call, "result", call.results(), declarer, LlvmTypes.results(type));
    }

    static void intrinsic(CallIntrinsicOp call) {
        if (!call.intrin().startsWith("llvm.")) {
            throw call.error("needs the name of an intrinsic, which starts with 'llvm.'");
        }
        bundles(call);
        Functions.verifyAttributes(
                call.operation(), call.args().size(), call.operation().resultCount());
    }

    static void assembly(InlineAsmOp assembly) {
        if (assembly.tailCallKind() == TailCallKind.MUSTTAIL) {
            throw assembly.error("has no frame of its own, so it cannot be 'musttail'");
        }
    }

    static void assume(AssumeOp assume) {
        bundles(assume);
    }

    private static void bundles(OpView view) {
        Operation op = view.operation();
        int[] sizes = ((DenseArrayAttr) Objects.requireNonNull(op.attribute("op_bundle_sizes"))).toInts();
        if (sizes.length != (op.attribute("op_bundle_tags") instanceof ArrayAttr tags ? tags.size() : 0)) {
            throw op.error("needs one tag for each of its " + sizes.length + " operand bundles");
        }
        Switches.requireSegments(view, "op_bundle_sizes", sizes, op.operandCount() - LlvmCalls.bundleStart(op));
    }
}
