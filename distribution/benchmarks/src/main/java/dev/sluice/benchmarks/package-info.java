/** Measurements of a running host; see {@code docs/performance.md}. */
@NullMarked
package dev.sluice.benchmarks;

import org.jspecify.annotations.NullMarked;
