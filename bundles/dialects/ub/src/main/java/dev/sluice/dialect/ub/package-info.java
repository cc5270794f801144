/** Views and a builder for the {@code ub} dialect. */
@NullMarked
package dev.sluice.dialect.ub;

import org.jspecify.annotations.NullMarked;
