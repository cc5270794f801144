/** The hooks of the nvvm dialect, and the pass that attaches its target. */
@NullMarked
package dev.sluice.dialect.nvvm.impl;

import org.jspecify.annotations.NullMarked;
