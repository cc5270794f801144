/** The builtin types, and the one class that holds the types of every other dialect. */
@NullMarked
package dev.sluice.ir.type;

import org.jspecify.annotations.NullMarked;
