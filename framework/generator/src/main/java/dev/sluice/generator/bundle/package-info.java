/** Derives the OSGi manifest of a bundle from its classes. */
@NullMarked
package dev.sluice.generator.bundle;

import org.jspecify.annotations.NullMarked;
