/** The verifiers, folders and canonicalisations that the definitions of {@code arith} name. */
@NullMarked
package dev.sluice.dialect.arith.impl;

import org.jspecify.annotations.NullMarked;
