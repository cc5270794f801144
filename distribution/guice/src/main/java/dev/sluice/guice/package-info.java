/** Sluice for applications that use Guice. */
@NullMarked
package dev.sluice.guice;

import org.jspecify.annotations.NullMarked;
