/** Reads definition files, and the formats within them. */
@NullMarked
package dev.sluice.generator.parse;

import org.jspecify.annotations.NullMarked;
