/**
 * What all lowerings to the llvm dialect share. Each adds {@link dev.sluice.pass.llvmcommon.LlvmTypeRules#INSTANCE} to
 * its rules; the other classes are for its patterns.
 */
@NullMarked
package dev.sluice.pass.llvmcommon;

import org.jspecify.annotations.NullMarked;
