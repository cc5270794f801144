package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.AssumeOp;
import dev.sluice.dialect.llvm.CallIntrinsicOp;
import dev.sluice.dialect.llvm.InlineAsmOp;
import dev.sluice.dialect.llvm.LlvmCallOp;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.TailCallKind;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.function.Functions;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** That calls agree with their callees, and operand bundles with their tags. */
final class CallChecks {
    private CallChecks() {}

    /** The operands that the callee receives, so without the pointer of an indirect call. */
    static List<Value> arguments(LlvmCallOp call) {
        List<Value> operands = call.calleeOperands();
        return call.callee() != null ? operands : operands.subList(1, operands.size());
    }

    static void call(LlvmCallOp call) {
        if (call.callee() == null
                && (call.calleeOperands().isEmpty()
                        || !PointerType.is(call.calleeOperands().get(0).type()))) {
            throw call.error("needs a 'callee', or a pointer to the function as its first operand");
        }
        bundles(call, call.opBundleSizes(), call.opBundleTags());
        Functions.verifyAttributes(
                call.operation(), arguments(call).size(), call.operation().resultCount());
        LlvmFunctionType variadic = call.varCalleeType();
        if (variadic != null) {
            if (!variadic.varArg()) {
                throw call.error("needs a variadic function type in 'vararg(...)'");
            }
            signature(call, variadic, "its 'vararg' type");
        }
    }

    static void callee(LlvmCallOp call, Symbols symbols) {
        String name = call.callee();
        if (name == null) {
            return;
        }
        Operation callee = symbols.lookup(call.operation(), name);
        if (callee == null || !LlvmFuncOp.is(callee)) {
            throw call.error("calls @" + name + ", which is not " + (callee == null ? "defined" : "an 'llvm.func'"));
        }
        LlvmFunctionType type = Funcs.typeOf(callee);
        if (type.varArg() && call.varCalleeType() == null) {
            throw call.error("calls a variadic function, so it needs 'vararg(" + type.type() + ")'");
        }
        signature(call, type, "the callee");
    }

    private static void signature(LlvmCallOp call, LlvmFunctionType type, String declarer) {
        List<Value> arguments = arguments(call);
        int fixed = type.varArg() ? Math.min(arguments.size(), type.params().size()) : arguments.size();
        Functions.verifyTypes(call.operation(), "argument", arguments.subList(0, fixed), declarer, type.params());
        Functions.verifyTypes(
                call.operation(), "result", call.operation().results(), declarer, LlvmTypes.results(type));
    }

    static void intrinsic(CallIntrinsicOp call) {
        if (!call.intrin().startsWith("llvm.")) {
            throw call.error("needs the name of an intrinsic, which starts with 'llvm.'");
        }
        bundles(call, call.opBundleSizes(), call.opBundleTags());
        Functions.verifyAttributes(
                call.operation(), call.args().size(), call.operation().resultCount());
    }

    static void assembly(InlineAsmOp assembly) {
        if (assembly.tailCallKind() == TailCallKind.MUSTTAIL) {
            throw assembly.error("has no frame of its own, so it cannot be 'musttail'");
        }
    }

    static void assume(AssumeOp assume) {
        bundles(assume, assume.opBundleSizes(), assume.opBundleTags());
    }

    private static void bundles(OpView op, int[] sizes, @Nullable List<String> tags) {
        if (sizes.length != (tags == null ? 0 : tags.size())) {
            throw op.error("needs one tag for each of its " + sizes.length + " operand bundles");
        }
        Switches.requireSegments(
                op, "op_bundle_sizes", sizes, op.operation().operandGroup(1).size());
    }
}
