/** The implementation of the embedding API. */
@NullMarked
package dev.sluice.host.impl;

import org.jspecify.annotations.NullMarked;
