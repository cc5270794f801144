package dev.sluice.pass.nvgputonvvm.impl;

import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.nvvm.NvvmBuilder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.VectorType;
import dev.sluice.pass.llvmcommon.Elementwise;
import dev.sluice.transform.convert.Conversion;

/** Lowers {@code nvgpu.rcp}, one element at a time. */
final class Reciprocals {
    private Reciprocals() {}

    static boolean lower(Operation op, Conversion conversion) {
        if (((VectorType) op.result().type()).isScalable()) {
            return conversion.decline("NVIDIA's chips have no scalable vectors");
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        NvvmBuilder nvvm = new NvvmBuilder(conversion);
        return Elementwise.lower(op, conversion, (operands, type) -> {
            Value row = llvm.mlirPoison(type);
            for (long i = 0; i < ((VectorType) type).dim(0); i++) {
                Value position = Integers.i64(conversion, i);
                Value inverse = nvvm.rcpApproxFtzF(llvm.extractelement(operands.get(0), position));
                row = llvm.insertelement(row, inverse, position);
            }
            return row;
        });
    }
}
