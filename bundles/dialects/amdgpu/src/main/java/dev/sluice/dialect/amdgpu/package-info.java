/** The amdgpu dialect's views and builder, and what its lowerings share with it. */
@NullMarked
package dev.sluice.dialect.amdgpu;

import org.jspecify.annotations.NullMarked;
