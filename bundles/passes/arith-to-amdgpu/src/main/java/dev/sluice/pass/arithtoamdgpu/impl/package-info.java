/** Turns arith's conversions of narrow floats into AMD's packed instructions. */
@NullMarked
package dev.sluice.pass.arithtoamdgpu.impl;

import org.jspecify.annotations.NullMarked;
