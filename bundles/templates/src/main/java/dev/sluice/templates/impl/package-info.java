/** The projects that {@code pipeline new} writes. */
@NullMarked
package dev.sluice.templates.impl;

import org.jspecify.annotations.NullMarked;
