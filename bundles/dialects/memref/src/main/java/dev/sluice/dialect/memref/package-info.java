/** The memref dialect's views and builder, and what other dialects share with it: mixed indices and view types. */
@NullMarked
package dev.sluice.dialect.memref;

import org.jspecify.annotations.NullMarked;
