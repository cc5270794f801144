package dev.sluice.dialect.rocdl.impl;

import dev.sluice.dialect.rocdl.ApproximationOp;
import dev.sluice.dialect.rocdl.Fmed3Op;
import dev.sluice.dialect.rocdl.RocdlOps;
import dev.sluice.dialect.rocdl.UpdateDppOp;
import dev.sluice.ir.OpView;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** The features that operations need for some of their types and attributes. Null means none. */
final class TypeFeatures {
    private static final String NOWHERE = "nowhere";

    private TypeFeatures() {}

    static @Nullable String approximation(ApproximationOp op) {
        FloatFormat format = format(op.res().type());
        if (format == FloatFormat.F64) {
            return op.operation().is(RocdlOps.RCP) || op.operation().is(RocdlOps.SQRT) ? null : NOWHERE;
        }
        if (format == FloatFormat.F16 || format == FloatFormat.BF16) {
            return format == FloatFormat.F16 ? "half-math" : "bf16-math";
        }
        return format == FloatFormat.F32 ? null : NOWHERE;
    }

    static @Nullable String median(Fmed3Op op) {
        FloatFormat format = format(op.res().type());
        return format == FloatFormat.F32 ? null : format == FloatFormat.F16 ? "half-median" : NOWHERE;
    }

    static @Nullable String dppPattern(UpdateDppOp op) {
        int pattern = op.dppCtrl();
        if (pattern >= 0x150) {
            return pattern < 0x160 ? "dpp-row-share" : pattern < 0x170 ? "dpp-row-xmask" : NOWHERE;
        }
        boolean mirrors = pattern == 0x140 || pattern == 0x141;
        return pattern >= 0x130 && !mirrors ? "dpp-wavefront" : null;
    }

    static @Nullable String atomicAdd(OpView op) {
        Type type = op.operation().operand(0).type();
        if (type instanceof VectorType pair && pair.dim(0) == 2) {
            FloatFormat format = format(pair.elementOrSelf());
            return format == FloatFormat.F16
                    ? "atomic-add-v2f16"
                    : format == FloatFormat.BF16 ? "atomic-add-v2bf16" : NOWHERE;
        }
        return format(type) == FloatFormat.F32 ? null : format(type) == FloatFormat.F64 ? "atomic-add-f64" : NOWHERE;
    }

    static String atomicMax(OpView op) {
        FloatFormat format = format(op.operation().operand(0).type());
        return format == FloatFormat.F32 ? "atomic-max-f32" : format == FloatFormat.F64 ? "atomic-max-f64" : NOWHERE;
    }

    private static @Nullable FloatFormat format(Type type) {
        return type instanceof FloatType scalar ? scalar.format() : null;
    }
}
