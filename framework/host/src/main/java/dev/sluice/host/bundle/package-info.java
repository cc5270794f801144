/** Reads bundles' manifests, chooses among them, and installs them in Felix on demand. Not API. */
@NullMarked
package dev.sluice.host.bundle;

import org.jspecify.annotations.NullMarked;
