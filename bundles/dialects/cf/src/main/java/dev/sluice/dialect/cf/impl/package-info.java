/** The behaviour that the definition of cf names. */
@NullMarked
package dev.sluice.dialect.cf.impl;

import org.jspecify.annotations.NullMarked;
