/** The passes {@code infer-types} and {@code refine-shapes}. */
@NullMarked
package dev.sluice.pass.inference.impl;

import org.jspecify.annotations.NullMarked;
