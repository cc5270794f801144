/** The behaviour of the {@code ub} dialect. */
@NullMarked
package dev.sluice.dialect.ub.impl;

import org.jspecify.annotations.NullMarked;
