/** The embedding API. Start at {@link dev.sluice.host.Sluice}. */
@NullMarked
package dev.sluice.host;

import org.jspecify.annotations.NullMarked;
