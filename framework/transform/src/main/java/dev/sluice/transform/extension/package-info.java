/** What bundles contribute, as passes see it: known by name and tags first, and loaded only on demand. */
@NullMarked
package dev.sluice.transform.extension;

import org.jspecify.annotations.NullMarked;
