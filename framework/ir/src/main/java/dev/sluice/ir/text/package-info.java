/** MLIR's text form. {@link dev.sluice.ir.text.IrText} reads and writes it; the interfaces serve custom syntax. */
@NullMarked
package dev.sluice.ir.text;

import org.jspecify.annotations.NullMarked;
