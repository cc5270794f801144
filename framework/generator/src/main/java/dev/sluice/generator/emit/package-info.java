/** Writes the Java classes of a dialect. */
@NullMarked
package dev.sluice.generator.emit;

import org.jspecify.annotations.NullMarked;
