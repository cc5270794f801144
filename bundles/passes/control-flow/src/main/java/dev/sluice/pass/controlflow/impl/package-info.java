/** Lowers affine to structured control flow and arithmetic, and structured control flow to branches. */
@NullMarked
package dev.sluice.pass.controlflow.impl;

import org.jspecify.annotations.NullMarked;
