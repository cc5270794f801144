/** Writes the llvm dialect as LLVM IR text. Other dialects join in through their operations' data or a {@code DialectExport}. */
@NullMarked
package dev.sluice.backend.llvm;

import org.jspecify.annotations.NullMarked;
