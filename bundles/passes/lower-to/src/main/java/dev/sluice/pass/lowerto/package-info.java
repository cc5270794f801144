/** Lowering by goal: the pass that finds the lowerings it needs and applies them together. */
@NullMarked
package dev.sluice.pass.lowerto;

import org.jspecify.annotations.NullMarked;
