/** The syntax, checks and folders that the llvm dialect's definitions name. */
@NullMarked
package dev.sluice.dialect.llvm.impl;

import org.jspecify.annotations.NullMarked;
