/** One-shot conversion between dialects: lowerings, their patterns and type rules, and the passes made from them. */
@NullMarked
package dev.sluice.transform.convert;

import org.jspecify.annotations.NullMarked;
