/** The vector dialect: its views and builder, and what its rewrites share. */
@NullMarked
package dev.sluice.dialect.vector;

import org.jspecify.annotations.NullMarked;
