package dev.sluice.backend.llvm.compile;

import dev.sluice.backend.llvm.ExportTarget;

/**
 * The chip that one module is compiled for, in LLVM's terms.
 *
 * @param features as {@code -mattr} takes them
 * @param optimization from 0 to 3
 */
public record Machine(ExportTarget target, String chip, String features, int optimization) {}
