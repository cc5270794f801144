/** Rewrites vector operations into loads, stores and arithmetic on single rows, or on scalars. */
@NullMarked
package dev.sluice.pass.vectorrewrites;

import org.jspecify.annotations.NullMarked;
