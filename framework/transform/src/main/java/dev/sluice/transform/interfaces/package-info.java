/** What generic passes ask of operations. A dialect names its implementations in its definition file. */
@NullMarked
package dev.sluice.transform.interfaces;

import org.jspecify.annotations.NullMarked;
