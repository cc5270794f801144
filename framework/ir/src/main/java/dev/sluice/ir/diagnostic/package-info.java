/** Errors and warnings, the source text that they point into, and their rendering. */
@NullMarked
package dev.sluice.ir.diagnostic;

import org.jspecify.annotations.NullMarked;
