/** Makes kernels of the regions that a host launches. */
@NullMarked
package dev.sluice.pass.gpuoutlining.impl;

import org.jspecify.annotations.NullMarked;
