/** The Maven goals: thin wrappers around the generator. */
@NullMarked
package dev.sluice.generator.maven;

import org.jspecify.annotations.NullMarked;
