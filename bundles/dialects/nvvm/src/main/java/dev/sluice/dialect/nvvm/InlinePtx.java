package dev.sluice.dialect.nvvm;

import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;
import org.jspecify.annotations.Nullable;

/** An operation that, always or in some forms, has no LLVM intrinsic; {@code convert-nvvm-to-llvm} inlines its PTX. */
public interface InlinePtx extends OpInterface {
    /** Null if an intrinsic serves this form. */
    @Nullable
    Assembly assembly(Operation op);
}
