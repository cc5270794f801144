/** Lowers the {@code arith}, {@code index}, {@code math} and {@code ub} dialects to {@code llvm}. */
@NullMarked
package dev.sluice.pass.arithtollvm.impl;

import org.jspecify.annotations.NullMarked;
