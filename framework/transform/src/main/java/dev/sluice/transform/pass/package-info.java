/** Passes and their options, pipelines of them, and the manager that checks and runs a pipeline. */
@NullMarked
package dev.sluice.transform.pass;

import org.jspecify.annotations.NullMarked;
