/** Lowers functions, calls and branches to the llvm dialect. */
@NullMarked
package dev.sluice.pass.functollvm.impl;

import org.jspecify.annotations.NullMarked;
