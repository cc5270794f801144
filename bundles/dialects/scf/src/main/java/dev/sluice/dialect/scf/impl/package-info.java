/** The behaviour that the definition of scf names. */
@NullMarked
package dev.sluice.dialect.scf.impl;

import org.jspecify.annotations.NullMarked;
