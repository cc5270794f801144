/** The hooks of the gpu dialect. */
@NullMarked
package dev.sluice.dialect.gpu.impl;

import org.jspecify.annotations.NullMarked;
