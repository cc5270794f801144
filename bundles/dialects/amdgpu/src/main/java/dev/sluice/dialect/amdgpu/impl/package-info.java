/** The behaviour of the amdgpu dialect's operations. */
@NullMarked
package dev.sluice.dialect.amdgpu.impl;

import org.jspecify.annotations.NullMarked;
