/** Lowers the amdgpu dialect to rocdl and llvm. */
@NullMarked
package dev.sluice.pass.amdgputorocdl.impl;

import org.jspecify.annotations.NullMarked;
