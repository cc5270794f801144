/** The nvvm dialect's views and builders, and the table of NVIDIA's chips. */
@NullMarked
package dev.sluice.dialect.nvvm;

import org.jspecify.annotations.NullMarked;
