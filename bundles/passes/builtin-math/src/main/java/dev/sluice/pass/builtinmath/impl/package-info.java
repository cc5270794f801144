/** Expands the functions of {@code math} into operations that every GPU does exactly, with no vendor's library. */
@NullMarked
package dev.sluice.pass.builtinmath.impl;

import org.jspecify.annotations.NullMarked;
