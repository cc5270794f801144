/** Views and a builder for the {@code math} dialect. */
@NullMarked
package dev.sluice.dialect.math;

import org.jspecify.annotations.NullMarked;
