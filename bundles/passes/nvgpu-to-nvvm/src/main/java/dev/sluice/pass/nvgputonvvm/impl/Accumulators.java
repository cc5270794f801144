package dev.sluice.pass.nvgputonvvm.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.dialect.nvgpu.WarpgroupAccumulatorType;
import dev.sluice.dialect.nvgpu.WarpgroupMmaStoreOp;
import dev.sluice.dialect.nvvm.NvidiaChip;
import dev.sluice.dialect.nvvm.NvvmBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import dev.sluice.pass.gpucommon.DeviceSettings;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Settings;
import dev.sluice.transform.convert.UnsupportedTypeException;
import java.util.Collections;
import java.util.List;

/**
 * A warpgroup's accumulator in one thread: a struct of registers for each band of 64 rows. Each warp has 16 rows of a
 * band, as tiles of 8 by 8, and each thread has two neighbours in every tile.
 */
final class Accumulators {
    static final int BAND_ROWS = 64;

    private static final int WARPS = 4;
    private static final int WARP_ROWS = BAND_ROWS / WARPS;
    private static final int TILE_SIZE = 8;
    private static final int NEIGHBOURS = 2;
    private static final int THREADS_PER_ROW = TILE_SIZE / NEIGHBOURS;
    private static final int TILES_DOWN = WARP_ROWS / TILE_SIZE;

    private Accumulators() {}

    static Type registers(Type accumulator, Settings settings) {
        VectorType sums = WarpgroupAccumulatorType.cast(accumulator).fragmented();
        Context context = accumulator.context();
        Type element = sums.element();
        if (element != context.types().f32()
                && element != context.types().f16()
                && element != context.types().i32()) {
            throw new UnsupportedTypeException(accumulator, "tensor cores accumulate only in f16, f32 and i32");
        }
        if (sums.rank() != 2 || sums.dim(0) % BAND_ROWS != 0 || sums.dim(1) % TILE_SIZE != 0) {
            throw new UnsupportedTypeException(accumulator, "it needs a multiple of 64 rows and of 8 columns");
        }
        long perThread = BAND_ROWS * sums.dim(1) / (WARPS * NvidiaChip.WARP_SIZE);
        int perRegister = Integer.SIZE / element.width();
        // Upstream gives a register of two f16 the type of one, which ptxas rejects.
        Type register = perRegister == 1 || settings.get(DeviceSettings.AS_UPSTREAM)
                ? element
                : VectorType.of(element, perRegister);
        Type band = StructType.of(context, Collections.nCopies((int) (perThread / perRegister), register));
        return StructType.of(context, Collections.nCopies((int) (sums.dim(0) / BAND_ROWS), band));
    }

    static boolean zero(Operation op, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value empty = llvm.mlirPoison(conversion.convertedType(op.result().type()));
        Type register = StructType.cast(StructType.cast(empty.type()).body().get(0))
                .body()
                .get(0);
        Value zero = LlvmConstants.floating(conversion, register, 0);
        Value zeros = empty;
        for (long band = 0; band < LlvmTypes.partCount(empty.type()); band++) {
            Value sums = llvm.extractvalue(empty, new long[] {band});
            for (long i = 0, count = LlvmTypes.partCount(sums.type()); i < count; i++) {
                sums = llvm.insertvalue(sums, zero, new long[] {i});
            }
            zeros = llvm.insertvalue(zeros, sums, new long[] {band});
        }
        conversion.replace(op, zeros);
        return true;
    }

    static boolean store(WarpgroupMmaStoreOp op, Conversion conversion) {
        Value bands = conversion.converted(op.matrixD());
        for (long band = 0; band < LlvmTypes.partCount(bands.type()); band++) {
            Value sums = new LlvmBuilder(conversion).extractvalue(bands, new long[] {band});
            storeBand(conversion, sums, op.dstMemref(), band * BAND_ROWS);
        }
        conversion.erase(op.operation());
        return true;
    }

    private static void storeBand(Conversion conversion, Value sums, Value memref, long top) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value thread = new NvvmBuilder(conversion).readPtxSregTidX();
        Value warpSize = Integers.i32(conversion, NvidiaChip.WARP_SIZE);
        Value perRow = Integers.i32(conversion, THREADS_PER_ROW);
        Value lane = llvm.urem(thread, warpSize);
        Value warp = llvm.udiv(thread, warpSize);
        if (!conversion.settings().get(DeviceSettings.AS_UPSTREAM)) {
            // Upstream's rows are right only for a block's first warpgroup.
            warp = llvm.urem(warp, Integers.i32(conversion, WARPS));
        }
        Value firstRow = llvm.add(llvm.udiv(lane, perRow), llvm.mul(warp, Integers.i32(conversion, WARP_ROWS)));
        if (top != 0) {
            firstRow = llvm.add(firstRow, Integers.i32(conversion, top));
        }
        Value firstColumn = llvm.mul(llvm.urem(lane, perRow), Integers.i32(conversion, NEIGHBOURS));
        long tilesAcross = LlvmTypes.partCount(sums.type()) / (TILES_DOWN * NEIGHBOURS);
        for (long down = 0; down < TILES_DOWN; down++) {
            Value row = inTile(conversion, firstRow, down);
            for (long across = 0; across < tilesAcross; across++) {
                long register = (across * TILES_DOWN + down) * NEIGHBOURS;
                Value left = inTile(conversion, firstColumn, across);
                Value right = llvm.add(left, Integers.i32(conversion, 1));
                storeAt(conversion, llvm.extractvalue(sums, new long[] {register}), memref, row, left);
                storeAt(conversion, llvm.extractvalue(sums, new long[] {register + 1}), memref, row, right);
            }
        }
    }

    private static Value inTile(Builder builder, Value inFirstTile, long tile) {
        LlvmBuilder llvm = new LlvmBuilder(builder);
        return llvm.add(inFirstTile, llvm.mul(Integers.i32(builder, tile), Integers.i32(builder, TILE_SIZE)));
    }

    private static void storeAt(Builder builder, Value sum, Value memref, Value row, Value column) {
        ArithBuilder arith = new ArithBuilder(builder);
        Type index = builder.types().index();
        new MemrefBuilder(builder)
                .store(sum, memref, List.of(arith.indexCast(index, row), arith.indexCast(index, column)));
    }
}
