/** How a module's contributions are spelt in its bundle's manifest. For the build and the host, not for bundles. */
@NullMarked
package dev.sluice.plugin.manifest;

import org.jspecify.annotations.NullMarked;
