/** MLIR's binary form, version 6. */
@NullMarked
package dev.sluice.ir.bytecode;

import org.jspecify.annotations.NullMarked;
