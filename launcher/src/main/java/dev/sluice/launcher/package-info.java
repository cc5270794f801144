/** The {@code pipeline} command. */
@NullMarked
package dev.sluice.launcher;

import org.jspecify.annotations.NullMarked;
