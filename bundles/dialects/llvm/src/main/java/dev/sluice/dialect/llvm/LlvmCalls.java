package dev.sluice.dialect.llvm;

import dev.sluice.ir.Builder;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes plain calls, without the many parts that {@link LlvmBuilder} would ask for. */
public final class LlvmCalls {
    private LlvmCalls() {}

    /** Calls a function, with its calling convention. */
    public static LlvmCallOp call(Builder builder, LlvmFuncOp callee, List<? extends Value> arguments) {
        LlvmFunctionType type = callee.functionType();
        OpDraft draft = builder.draft(LlvmOps.CALL)
                .operands(arguments)
                .operand(null)
                .results(LlvmTypes.results(type))
                .attribute("callee", SymbolRefAttr.of(builder.context(), callee.symName()))
                .attribute("CConv", callee.operation().attribute("CConv"))
                .attribute("var_callee_type", type.varArg() ? TypeAttr.of(type.type()) : null);
        return LlvmCallOp.cast(builder.create(draft));
    }

    /** Calls an intrinsic such as {@code llvm.nvvm.ex2.approx.f}; a null {@code result} stands for none. */
    public static Operation intrinsic(Builder builder, String name, @Nullable Type result, Value... arguments) {
        return builder.create(builder.draft(LlvmOps.CALL_INTRINSIC)
                .operands(List.of(arguments))
                .operand(null)
                .result(result)
                .attribute("intrin", StringAttr.of(builder.context(), name)));
    }

    /** The position of the first operand of a call's bundles, which are its last group. */
    public static int bundleStart(Operation call) {
        return call.operandGroupStart(call.kind().definition().operands().count() - 1);
    }
}
