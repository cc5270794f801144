/** How a bundle teaches {@code infer-types} and {@code refine-shapes} about operations that it does not own. */
@NullMarked
package dev.sluice.pass.inference;

import org.jspecify.annotations.NullMarked;
