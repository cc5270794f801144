/** The nvgpu dialect: NVIDIA's tensor cores, asynchronous copies and barriers in memory. */
@NullMarked
package dev.sluice.dialect.nvgpu;

import org.jspecify.annotations.NullMarked;
