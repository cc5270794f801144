/** The hooks of the rocdl dialect, and the pass that attaches its target. */
@NullMarked
package dev.sluice.dialect.rocdl.impl;

import org.jspecify.annotations.NullMarked;
