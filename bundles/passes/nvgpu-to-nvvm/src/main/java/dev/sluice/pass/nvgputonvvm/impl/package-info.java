/** Lowers the nvgpu dialect to nvvm and llvm. */
@NullMarked
package dev.sluice.pass.nvgputonvvm.impl;

import org.jspecify.annotations.NullMarked;
