/** The behaviour of the memref dialect's operations. */
@NullMarked
package dev.sluice.dialect.memref.impl;

import org.jspecify.annotations.NullMarked;
