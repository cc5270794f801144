/**
 * What each {@code arith} operation computes on one element, exactly, at any width and in any float format. Nothing here
 * needs a context or an operation, so whatever must agree with the folders can use the same arithmetic.
 */
@NullMarked
package dev.sluice.dialect.arith.semantics;

import org.jspecify.annotations.NullMarked;
