/** Checks definitions and encodes them as the descriptors that {@code dev.sluice.ir.definition} interprets. */
@NullMarked
package dev.sluice.generator.encode;

import org.jspecify.annotations.NullMarked;
