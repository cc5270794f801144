/** The gpu dialect's views and builders, and what lowerings and back ends need to know about modules and kernels. */
@NullMarked
package dev.sluice.dialect.gpu;

import org.jspecify.annotations.NullMarked;
