/** How the API finds and starts its implementation. Not for applications. */
@NullMarked
package dev.sluice.host.spi;

import org.jspecify.annotations.NullMarked;
