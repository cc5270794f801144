/** Finds and runs the programs that back ends hand their output to. A program's crash never harms the JVM. */
@NullMarked
package dev.sluice.backend.tools;

import org.jspecify.annotations.NullMarked;
