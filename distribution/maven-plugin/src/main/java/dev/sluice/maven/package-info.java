/** Sluice in a Maven build. */
@NullMarked
package dev.sluice.maven;

import org.jspecify.annotations.NullMarked;
