/** Affine expressions, maps and sets. They are immutable, belong to no context, and compare with {@code equals}. */
@NullMarked
package dev.sluice.ir.affine;

import org.jspecify.annotations.NullMarked;
