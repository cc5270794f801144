/** The entry point of the bundle. */
@NullMarked
package dev.sluice.backend.llvm.impl;

import org.jspecify.annotations.NullMarked;
