/** The behaviour that the definition of func names. */
@NullMarked
package dev.sluice.dialect.func.impl;

import org.jspecify.annotations.NullMarked;
