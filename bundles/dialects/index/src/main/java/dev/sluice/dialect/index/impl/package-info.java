/** The behaviour of the {@code index} dialect. */
@NullMarked
package dev.sluice.dialect.index.impl;

import org.jspecify.annotations.NullMarked;
