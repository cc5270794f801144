/** Dialect definitions at run time: decoded on first use, then interpreted to verify, infer, parse and print. */
@NullMarked
package dev.sluice.ir.definition;

import org.jspecify.annotations.NullMarked;
