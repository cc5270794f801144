/** Views and builders for functions and calls. */
@NullMarked
package dev.sluice.dialect.func;

import org.jspecify.annotations.NullMarked;
