/** Views and builders for branches between blocks. */
@NullMarked
package dev.sluice.dialect.cf;

import org.jspecify.annotations.NullMarked;
