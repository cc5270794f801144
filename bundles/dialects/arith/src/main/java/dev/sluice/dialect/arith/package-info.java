/** Views and a builder for the {@code arith} dialect, and the making, reading and folding of its constants. */
@NullMarked
package dev.sluice.dialect.arith;

import org.jspecify.annotations.NullMarked;
