/** The rocdl dialect's views and builders, and the table of AMD's chips. */
@NullMarked
package dev.sluice.dialect.rocdl;

import org.jspecify.annotations.NullMarked;
