/**
 * Writes PTX straight from the llvm and nvvm dialects. PTX has unlimited registers and is optimised by the driver, so one
 * pass over the operations is enough.
 */
@NullMarked
package dev.sluice.backend.ptx.impl;

import org.jspecify.annotations.NullMarked;
