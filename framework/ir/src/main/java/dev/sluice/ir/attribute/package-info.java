/** The builtin attributes and locations, and the one class that holds the attributes of every other dialect. */
@NullMarked
package dev.sluice.ir.attribute;

import org.jspecify.annotations.NullMarked;
