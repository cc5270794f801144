/** The passes that tidy the IR of any dialect. */
@NullMarked
package dev.sluice.pass.cleanup;

import org.jspecify.annotations.NullMarked;
