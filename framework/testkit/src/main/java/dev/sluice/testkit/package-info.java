/** Runs .mlir files as JUnit 5 tests. See docs/testing.md, and start at {@link dev.sluice.testkit.FileTests}. */
@NullMarked
package dev.sluice.testkit;

import org.jspecify.annotations.NullMarked;
