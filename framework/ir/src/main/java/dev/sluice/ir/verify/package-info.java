/** Checks that IR is well formed. */
@NullMarked
package dev.sluice.ir.verify;

import org.jspecify.annotations.NullMarked;
