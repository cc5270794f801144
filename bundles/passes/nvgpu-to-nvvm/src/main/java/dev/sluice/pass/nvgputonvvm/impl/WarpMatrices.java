package dev.sluice.pass.nvgputonvvm.impl;

import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.nvgpu.LdMatrixOp;
import dev.sluice.dialect.nvgpu.MmaSyncOp;
import dev.sluice.dialect.nvvm.LdStMatrixEltType;
import dev.sluice.dialect.nvvm.LdStMatrixShapeAttr;
import dev.sluice.dialect.nvvm.MmaLayout;
import dev.sluice.dialect.nvvm.NvvmBuilder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.llvmcommon.Elementwise;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.transform.convert.Conversion;

/** Lowers the loads and dense products of a warp's fragments. */
final class WarpMatrices {
    private static final int TILE_SIZE = 8;

    private WarpMatrices() {}

    static boolean load(LdMatrixOp op, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value registers = new NvvmBuilder(conversion)
                .ldmatrix(
                        MemRefDescriptor.of(conversion, op.srcMemref()).address(op.indices()),
                        op.numTiles(),
                        op.transpose() ? MmaLayout.COL : MmaLayout.ROW,
                        LdStMatrixShapeAttr.of(conversion.context(), TILE_SIZE, TILE_SIZE),
                        LdStMatrixEltType.B16);
        Type arrayType = conversion.convertedType(op.resType());
        Value array = llvm.mlirPoison(arrayType);
        for (long i = 0; i < op.numTiles(); i++) {
            long[] position = {i};
            Value register = op.numTiles() == 1 ? registers : llvm.extractvalue(registers, position);
            array = llvm.insertvalue(array, llvm.bitcast(Elementwise.rowType(arrayType), register), position);
        }
        conversion.replace(op.operation(), array);
        return true;
    }

    static boolean multiply(MmaSyncOp op, Conversion conversion) {
        MmaForm form = new MmaForm(op.operation(), op.mmaShape());
        String problem = form.whyNot(op.tf32Enabled());
        if (problem != null) {
            return conversion.decline(problem);
        }
        Value sums = new NvvmBuilder(conversion)
                .mmaSync(
                        Fragments.factor(conversion, op.matrixA()),
                        Fragments.factor(conversion, op.matrixB()),
                        Fragments.sums(conversion, op.matrixC()),
                        form.shape(),
                        null,
                        form.overflow(),
                        MmaLayout.ROW,
                        MmaLayout.COL,
                        form.factor(),
                        form.factor());
        conversion.replace(op.operation(), Fragments.ofSums(conversion, op.resType(), sums));
        return true;
    }
}
