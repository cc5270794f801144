package dev.sluice.backend.nvptx.impl;

import dev.sluice.backend.llvm.Instructions;
import dev.sluice.backend.llvm.Operand;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.nvvm.Fragment;
import dev.sluice.dialect.nvvm.LdStMatrixShapeAttr;
import dev.sluice.dialect.nvvm.LdmatrixOp;
import dev.sluice.dialect.nvvm.MmaB1Op;
import dev.sluice.dialect.nvvm.MmaBlockScaleKind;
import dev.sluice.dialect.nvvm.MmaBlockScaleOp;
import dev.sluice.dialect.nvvm.MmaIntOverflow;
import dev.sluice.dialect.nvvm.MmaLayout;
import dev.sluice.dialect.nvvm.MmaProduct;
import dev.sluice.dialect.nvvm.MmaSpBlockScaleOp;
import dev.sluice.dialect.nvvm.MmaSpSyncOp;
import dev.sluice.dialect.nvvm.MmaSyncOp;
import dev.sluice.dialect.nvvm.MmaType;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.dialect.nvvm.ScaleVecSize;
import dev.sluice.dialect.nvvm.StmatrixOp;
import dev.sluice.dialect.nvvm.WmmaLoadOp;
import dev.sluice.dialect.nvvm.WmmaMmaOp;
import dev.sluice.dialect.nvvm.WmmaShape;
import dev.sluice.dialect.nvvm.WmmaStoreOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import org.jspecify.annotations.Nullable;

/** The products of matrices that one warp computes, and the loads and stores of their registers. */
final class MatrixExport {
    private MatrixExport() {}

    static boolean export(Operation op, Instructions out) {
        Intrinsic call =
                switch (op.name()) {
                    case NvvmOps.LDMATRIX -> loadTiles(LdmatrixOp.cast(op), out);
                    case NvvmOps.STMATRIX -> storeTiles(StmatrixOp.cast(op), out);
                    case NvvmOps.MMA_SYNC -> dense(MmaSyncOp.cast(op), out);
                    case NvvmOps.MMA_SP_SYNC -> sparse(MmaSpSyncOp.cast(op), out);
                    case NvvmOps.MMA_BLOCK_SCALE -> scaled(MmaBlockScaleOp.cast(op), out);
                    case NvvmOps.MMA_SP_BLOCK_SCALE -> sparseScaled(MmaSpBlockScaleOp.cast(op), out);
                    case NvvmOps.WMMA_LOAD -> loadFragment(WmmaLoadOp.cast(op), out);
                    case NvvmOps.WMMA_STORE -> storeFragment(WmmaStoreOp.cast(op), out);
                    case NvvmOps.WMMA_MMA -> multiplyFragments(WmmaMmaOp.cast(op), out);
                    default -> null;
                };
        if (call == null) {
            return false;
        }
        call.passOperands();
        StructType struct =
                op.resultCount() == 0 ? null : StructType.match(op.result().type());
        if (struct != null && struct.body().size() == 1) {
            // LLVM gives a lone register bare.
            Operand register = call.compute(out.type(struct.body().get(0)));
            out.define(op.result(), "insertvalue " + out.type(struct.type()) + " poison, " + register + ", 0");
        } else {
            call.call();
        }
        return true;
    }

    private static Intrinsic loadTiles(LdmatrixOp op, Instructions out) {
        return tiles(new Intrinsic(op.operation(), out, "ldmatrix"), op.shape(), op.num(), op.layout())
                .part(op.eltType().keyword())
                .overload(op.ptr());
    }

    private static Intrinsic storeTiles(StmatrixOp op, Instructions out) {
        return tiles(
                        new Intrinsic(op.operation(), out, "stmatrix"),
                        op.shape(),
                        op.sources().size(),
                        op.layout())
                .part(op.eltType().keyword())
                .overload(op.ptr());
    }

    private static Intrinsic tiles(Intrinsic call, LdStMatrixShapeAttr shape, int count, MmaLayout layout) {
        return call.part("sync.aligned.m" + shape.m() + "n" + shape.n())
                .part("x" + count)
                .partIf(layout == MmaLayout.COL, "trans");
    }

    private static Intrinsic dense(MmaSyncOp op, Instructions out) {
        MmaProduct product = MmaProduct.of(op.operation());
        Intrinsic call = new Intrinsic(op.operation(), out, "mma")
                .partIf(product.a() == MmaType.B1, op.b1Op() == MmaB1Op.AND_POPC ? "and.popc" : "xor.popc")
                .part(product.shape())
                .part(op.layoutA().keyword())
                .part(op.layoutB().keyword());
        return types(call, op.res(), product, op.intOverflowBehavior());
    }

    private static Intrinsic sparse(MmaSpSyncOp op, Instructions out) {
        MmaProduct product = MmaProduct.of(op.operation());
        requireConstant(op.operation(), op.sparsitySelector());
        Intrinsic call = new Intrinsic(op.operation(), out, "mma.sp")
                .partIf(op.orderedMetadata(), "ordered.metadata")
                .part(product.shape())
                .part("row.col")
                .partIf(op.kind() != null, "kind.f8f6f4");
        return types(call, op.res(), product, op.intOverflowBehavior());
    }

    /** A name has only those types that the others leave open. */
    private static Intrinsic types(
            Intrinsic call, Value result, MmaProduct product, @Nullable MmaIntOverflow overflow) {
        if (product.a() == MmaType.F16) {
            MmaType d = Fragment.accumulatorType(
                    StructType.cast(result.type()).body().get(0));
            return call.part(d.keyword()).part(product.c().keyword());
        } else if (product.isOnNarrowFloats()) {
            return allTypes(call, product);
        }
        return call.partIf(product.isOnIntegers() && overflow == MmaIntOverflow.SATFINITE, "satfinite")
                .part(product.a().keyword())
                .partIf(product.b() != product.a(), product.b().keyword());
    }

    private static Intrinsic allTypes(Intrinsic call, MmaProduct product) {
        return call.part(product.c().keyword())
                .part(product.a().keyword())
                .part(product.b().keyword())
                .part(product.c().keyword());
    }

    private static Intrinsic scaled(MmaBlockScaleOp op, Instructions out) {
        return scales(op.operation(), out, "mma", op.kind(), op.scaleVecSize())
                .part(op.blockScaleFormat().keyword());
    }

    private static Intrinsic sparseScaled(MmaSpBlockScaleOp op, Instructions out) {
        requireConstant(op.operation(), op.sparsitySelector());
        return scales(op.operation(), out, "mma.sp.ordered.metadata", op.kind(), op.scaleVecSize())
                .part(op.blockScaleFormat().keyword());
    }

    private static Intrinsic scales(
            Operation op, Instructions out, String stem, MmaBlockScaleKind kind, ScaleVecSize size) {
        MmaProduct product = MmaProduct.of(op);
        Intrinsic call = new Intrinsic(op, out, stem + ".block.scale")
                .part(product.shape())
                .part("row.col")
                .part(kind.keyword())
                .part("scale." + size.keyword().substring(1) + "x");
        return allTypes(call, product);
    }

    private static void requireConstant(Operation op, Value selector) {
        if (selector.constantInteger() == null) {
            throw op.error("needs a constant for its selector");
        }
    }

    private static Intrinsic loadFragment(WmmaLoadOp op, Instructions out) {
        return wmma(op.operation(), out, "load." + op.frag().keyword(), op.layout())
                .part("stride")
                .part(op.eltype().keyword())
                .overload(op.ptr());
    }

    private static Intrinsic storeFragment(WmmaStoreOp op, Instructions out) {
        return wmma(op.operation(), out, "store.d", op.layout())
                .part("stride")
                .part(op.eltype().keyword())
                .overload(op.ptr());
    }

    private static Intrinsic multiplyFragments(WmmaMmaOp op, Instructions out) {
        String sum = op.eltypeB().keyword();
        return wmma(op.operation(), out, "mma", op.layoutA())
                .part(op.layoutB().keyword())
                .part(
                        op.eltypeA() == MmaType.F16
                                ? sum + "." + sum
                                : op.eltypeA().keyword());
    }

    private static Intrinsic wmma(Operation op, Instructions out, String action, MmaLayout layout) {
        return new Intrinsic(op, out, "wmma")
                .part(WmmaShape.of(op).toString())
                .part(action)
                .part(layout.keyword());
    }
}
