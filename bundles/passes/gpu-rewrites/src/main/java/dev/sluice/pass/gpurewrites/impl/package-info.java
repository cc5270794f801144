/** Rewrites of GPU operations into simpler ones, for every vendor. */
@NullMarked
package dev.sluice.pass.gpurewrites.impl;

import org.jspecify.annotations.NullMarked;
