package dev.sluice.dialect.amdgpu.impl;

import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;

/** The predicates that type rules name. */
final class TypeChecks {
    private TypeChecks() {}

    static boolean isFixed(Type type) {
        return type instanceof VectorType vector && !vector.isScalable();
    }
}
