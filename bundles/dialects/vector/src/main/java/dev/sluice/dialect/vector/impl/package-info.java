/** The syntax, checks and folds of the vector dialect. */
@NullMarked
package dev.sluice.dialect.vector.impl;

import org.jspecify.annotations.NullMarked;
