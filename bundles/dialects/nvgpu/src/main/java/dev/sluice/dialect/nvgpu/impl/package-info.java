/** The hooks of the nvgpu dialect. */
@NullMarked
package dev.sluice.dialect.nvgpu.impl;

import org.jspecify.annotations.NullMarked;
