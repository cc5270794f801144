/** The behaviour that the definition of affine names. */
@NullMarked
package dev.sluice.dialect.affine.impl;

import org.jspecify.annotations.NullMarked;
