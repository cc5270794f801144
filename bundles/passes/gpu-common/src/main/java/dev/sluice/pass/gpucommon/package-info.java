/** What the vendors' lowerings of kernels to the llvm dialect share. */
@NullMarked
package dev.sluice.pass.gpucommon;

import org.jspecify.annotations.NullMarked;
