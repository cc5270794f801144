/** The llvm dialect: its views and builder, and helpers for its types, constants, addresses and calls. */
@NullMarked
package dev.sluice.dialect.llvm;

import org.jspecify.annotations.NullMarked;
