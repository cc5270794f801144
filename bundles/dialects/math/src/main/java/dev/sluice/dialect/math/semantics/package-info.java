/** What each {@code math} operation computes on one element. The results are the same on every JVM. */
@NullMarked
package dev.sluice.dialect.math.semantics;

import org.jspecify.annotations.NullMarked;
