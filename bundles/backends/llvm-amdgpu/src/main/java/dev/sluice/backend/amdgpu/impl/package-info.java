/** AMD's side of the LLVM back end: the export of the rocdl dialect, and code objects through LLVM. */
@NullMarked
package dev.sluice.backend.amdgpu.impl;

import org.jspecify.annotations.NullMarked;
