/** Inlines the PTX of the nvvm operations that LLVM has no intrinsic for. */
@NullMarked
package dev.sluice.pass.nvvmtollvm.impl;

import org.jspecify.annotations.NullMarked;
