/** The pass that applies every lowering to the llvm dialect. */
@NullMarked
package dev.sluice.pass.llvmcommon.impl;

import org.jspecify.annotations.NullMarked;
