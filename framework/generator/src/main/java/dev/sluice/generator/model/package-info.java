/** What definition files say, as parsed, and the lookup of the names in them. */
@NullMarked
package dev.sluice.generator.model;

import org.jspecify.annotations.NullMarked;
