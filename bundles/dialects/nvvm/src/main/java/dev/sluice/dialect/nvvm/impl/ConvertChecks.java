package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.ConvertBf16x2ToF8x2Op;
import dev.sluice.dialect.nvvm.ConvertF32x2ToF8x2Op;
import dev.sluice.dialect.nvvm.ConvertFloatToTf32Op;
import dev.sluice.dialect.nvvm.ConvertStochasticOp;
import dev.sluice.dialect.nvvm.ConvertToHalvesOp;
import dev.sluice.dialect.nvvm.ConvertWidenOp;
import dev.sluice.dialect.nvvm.FpRoundingMode;
import dev.sluice.dialect.nvvm.SaturationMode;
import dev.sluice.ir.Operation;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Which roundings and types each conversion has. */
final class ConvertChecks {
    private ConvertChecks() {}

    static void verifyToTf32(ConvertFloatToTf32Op op) {
        requireRounding(op.operation(), op.rnd(), FpRoundingMode.RN, FpRoundingMode.RZ, FpRoundingMode.RNA);
        if (op.relu() && op.rnd() == FpRoundingMode.RNA) {
            throw op.error("cannot have 'relu' with the rounding 'rna'");
        }
    }

    static void verifyToHalves(ConvertToHalvesOp op) {
        requireRounding(op.operation(), op.rnd(), FpRoundingMode.RN, FpRoundingMode.RZ, FpRoundingMode.RS);
        if ((op.rnd() == FpRoundingMode.RS) != (op.randomBits() != null)) {
            throw op.error("needs random bits with the rounding 'rs', and only then");
        }
    }

    static void verifyToBytes(ConvertF32x2ToF8x2Op op) {
        if (isPowerOfTwo(op.dstTy())) {
            requireRounding(op.operation(), op.rnd(), FpRoundingMode.RZ, FpRoundingMode.RP);
            if (op.relu()) {
                throw op.error("cannot have 'relu' for " + op.dstTy() + ", which has no sign");
            }
            return;
        }
        requireRounding(op.operation(), op.rnd(), FpRoundingMode.RN);
        if (op.sat() != SaturationMode.SATFINITE) {
            throw op.error("needs sat = #nvvm.sat_mode<satfinite> for " + op.dstTy());
        }
    }

    static @Nullable String featureToBytes(ConvertF32x2ToF8x2Op op) {
        return isPowerOfTwo(op.dstTy()) ? "narrowFloats" : null;
    }

    static void verifyToPowers(ConvertBf16x2ToF8x2Op op) {
        requireRounding(op.operation(), op.rnd(), FpRoundingMode.RZ, FpRoundingMode.RP);
    }

    static void verifyStochastic(ConvertStochasticOp op) {
        requireWidth(op.operation(), op.dstTy());
    }

    static void verifyWiden(ConvertWidenOp op) {
        requireWidth(op.operation(), op.srcType());
    }

    private static boolean isPowerOfTwo(Type type) {
        return type.toString().equals("f8E8M0FNU");
    }

    private static void requireWidth(Operation op, Type narrow) {
        int bits = Integer.parseInt(Objects.requireNonNull(op.kind().data("bits")));
        if (((FloatType) narrow).width() != bits) {
            throw op.error("is for floats of " + bits + " bits, but has " + narrow);
        }
    }

    private static void requireRounding(Operation op, FpRoundingMode rounding, FpRoundingMode... allowed) {
        if (!List.of(allowed).contains(rounding)) {
            StringJoiner names = new StringJoiner(" or ");
            for (FpRoundingMode each : allowed) {
                names.add(each.keyword());
            }
            throw op.error("needs 'rnd' to be " + names + ", but it is " + rounding.keyword());
        }
    }
}
