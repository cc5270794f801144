/** Lowers vector operations on single rows to the llvm dialect. */
@NullMarked
package dev.sluice.pass.vectortollvm;

import org.jspecify.annotations.NullMarked;
