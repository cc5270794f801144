/** Rewrites the memref operations that have no direct counterpart in LLVM into ones that do. */
@NullMarked
package dev.sluice.pass.memrefrewrites.impl;

import org.jspecify.annotations.NullMarked;
