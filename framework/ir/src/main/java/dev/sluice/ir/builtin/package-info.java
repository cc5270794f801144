/** Views and builders for the operations of the builtin dialect. */
@NullMarked
package dev.sluice.ir.builtin;

import org.jspecify.annotations.NullMarked;
