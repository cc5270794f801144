/** The API through which a bundle contributes. Start at {@link dev.sluice.plugin.PluginModule}. */
@NullMarked
package dev.sluice.plugin;

import org.jspecify.annotations.NullMarked;
