package dev.sluice.dialect.nvvm;

import dev.sluice.dialect.llvm.LlvmCalls;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.StringAttr;

/** The lanes that are running, which the dialect has no operation for. It is read by a call of LLVM's intrinsic. */
public final class ActiveMask {
    static final int LOWEST_PTX = 62;

    private static final String INTRINSIC = "llvm.nvvm.activemask";

    private ActiveMask() {}

    public static Value read(Builder builder) {
        return LlvmCalls.intrinsic(builder, INTRINSIC, builder.types().i32()).result();
    }

    public static boolean isRead(Operation op) {
        return op.is(LlvmOps.CALL_INTRINSIC)
                && op.attribute("intrin") instanceof StringAttr name
                && name.value().equals(INTRINSIC);
    }
}
