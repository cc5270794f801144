/** Questions about IR that the verifier shares with passes: dominance, symbols and memory effects. */
@NullMarked
package dev.sluice.ir.analysis;

import org.jspecify.annotations.NullMarked;
