/** Views and builders for structured control flow. {@link dev.sluice.dialect.scf.ScfBodies} also fills the regions. */
@NullMarked
package dev.sluice.dialect.scf;

import org.jspecify.annotations.NullMarked;
