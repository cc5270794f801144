/** Compiles dialect definitions, as described in {@code docs/dialect-definitions.md}. */
@NullMarked
package dev.sluice.generator;

import org.jspecify.annotations.NullMarked;
