/** Rewrite patterns, and the driver that folds and applies them until nothing changes. */
@NullMarked
package dev.sluice.transform.rewrite;

import org.jspecify.annotations.NullMarked;
