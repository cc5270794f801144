/** Compiles each {@code gpu.module} with LLVM's own tools. A vendor's bundle supplies what is particular to its chips. */
@NullMarked
package dev.sluice.backend.llvm.compile;

import org.jspecify.annotations.NullMarked;
