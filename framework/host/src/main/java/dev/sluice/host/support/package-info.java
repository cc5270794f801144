/** What the host and the launcher both need. Not API. */
@NullMarked
package dev.sluice.host.support;

import org.jspecify.annotations.NullMarked;
