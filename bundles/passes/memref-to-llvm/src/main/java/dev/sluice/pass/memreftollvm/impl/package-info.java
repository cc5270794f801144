/** Lowers the memref dialect to the llvm dialect. */
@NullMarked
package dev.sluice.pass.memreftollvm.impl;

import org.jspecify.annotations.NullMarked;
