/** Views and a builder for the {@code index} dialect. */
@NullMarked
package dev.sluice.dialect.index;

import org.jspecify.annotations.NullMarked;
