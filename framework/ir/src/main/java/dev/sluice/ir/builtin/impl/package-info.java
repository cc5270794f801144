/** The behaviour of the builtin dialect. */
@NullMarked
package dev.sluice.ir.builtin.impl;

import org.jspecify.annotations.NullMarked;
