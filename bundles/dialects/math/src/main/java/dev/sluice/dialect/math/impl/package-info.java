/** The behaviour of the {@code math} dialect. */
@NullMarked
package dev.sluice.dialect.math.impl;

import org.jspecify.annotations.NullMarked;
