/** The structure of the IR: operations, blocks, regions and values, and the means to build and change them. */
@NullMarked
package dev.sluice.ir;

import org.jspecify.annotations.NullMarked;
