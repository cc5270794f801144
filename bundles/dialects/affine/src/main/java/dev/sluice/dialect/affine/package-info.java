/** Views and builders for the affine dialect. {@link dev.sluice.dialect.affine.AffineApplies} makes simplified applications. */
@NullMarked
package dev.sluice.dialect.affine;

import org.jspecify.annotations.NullMarked;
