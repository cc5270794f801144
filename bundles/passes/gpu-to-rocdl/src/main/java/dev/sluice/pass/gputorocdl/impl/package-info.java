/** Lowers kernels to the llvm and rocdl dialects. */
@NullMarked
package dev.sluice.pass.gputorocdl.impl;

import org.jspecify.annotations.NullMarked;
