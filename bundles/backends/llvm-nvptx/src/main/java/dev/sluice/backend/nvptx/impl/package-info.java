/** NVIDIA's side of the LLVM back end: the export of the nvvm dialect, and PTX and cubins through LLVM. */
@NullMarked
package dev.sluice.backend.nvptx.impl;

import org.jspecify.annotations.NullMarked;
