package dev.sluice.dialect.gpu.impl;

import dev.sluice.ir.Operation;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.MemRefType;
import java.util.List;

/** Holds the constant indices of an access to the shape of its buffer. */
final class ConstantIndices {
    private ConstantIndices() {}

    /** Fails if {@code op} is an access that is out of bounds whenever it runs. */
    static void check(Operation op) {
        switch (op.name()) {
            case "memref.load", "memref.generic_atomic_rmw" -> checkOperands(op, 0);
            case "memref.store", "memref.atomic_rmw" -> checkOperands(op, 1);
            case "affine.load" -> checkMap(op, 0);
            case "affine.store" -> checkMap(op, 1);
            default -> {}
        }
    }

    private static void checkOperands(Operation op, int buffer) {
        for (int i = buffer + 1; i < op.operandCount(); i++) {
            IntegerAttr index = op.operand(i).constantInteger();
            if (index != null) {
                checkIndex(op, buffer, i - buffer - 1, index.value());
            }
        }
    }

    private static void checkMap(Operation op, int buffer) {
        if (op.attribute("map") instanceof AffineMapAttr attribute) {
            List<AffineExpr> indices = attribute.value().results();
            for (int dimension = 0; dimension < indices.size(); dimension++) {
                if (indices.get(dimension).isConstant()) {
                    checkIndex(op, buffer, dimension, indices.get(dimension).value());
                }
            }
        }
    }

    private static void checkIndex(Operation op, int buffer, int dimension, long index) {
        MemRefType type = (MemRefType) op.operand(buffer).type();
        // By custom, a size of 0 stands for memory that the launch provides.
        boolean outside = index < 0 || (type.dim(dimension) > 0 && index >= type.dim(dimension));
        if (outside && !checksItsOwnBounds(type)) {
            throw op.error(
                    "is always out of bounds: index " + index + " is outside dimension " + dimension + " of " + type);
        }
    }

    private static boolean checksItsOwnBounds(MemRefType type) {
        return String.valueOf(type.memorySpace()).startsWith("#amdgpu.address_space");
    }
}
