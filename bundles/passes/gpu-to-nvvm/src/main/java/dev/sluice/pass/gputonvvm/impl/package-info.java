/** Lowers kernels to the llvm and nvvm dialects. */
@NullMarked
package dev.sluice.pass.gputonvvm.impl;

import org.jspecify.annotations.NullMarked;
