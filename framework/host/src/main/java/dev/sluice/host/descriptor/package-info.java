/** Reads YAML descriptors, and resolves their parameters, conditions and includes into steps. Not API. */
@NullMarked
package dev.sluice.host.descriptor;

import org.jspecify.annotations.NullMarked;
