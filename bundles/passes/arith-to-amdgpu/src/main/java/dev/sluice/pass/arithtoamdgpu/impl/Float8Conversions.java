package dev.sluice.pass.arithtoamdgpu.impl;

import dev.sluice.dialect.amdgpu.AmdgpuBuilder;
import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.CmpFPredicate;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;

/** Converts to and from the chip's own 8-bit floats, by way of f32, a pair at a time. */
final class Float8Conversions {
    private static final int WORD = 4;

    private Float8Conversions() {}

    static boolean widen(Operation op, Rewriter rewriter, Chipset chip) {
        Value source = op.operand(0);
        if (!chip.hasFloat8(Numbers.format(source.type())) || !Pieces.isPlain(op)) {
            return false;
        }
        Pieces pieces = new Pieces(rewriter);
        AmdgpuBuilder amdgpu = new AmdgpuBuilder(rewriter);
        Type type = op.result().type();
        Type element = type.elementOrSelf();
        Type f32 = rewriter.types().f32();
        if (!(type instanceof VectorType shape) || shape.rank() == 0) {
            Value scalar = type == element ? source : pieces.element(source);
            Value wide = pieces.converted(amdgpu.extPackedFp8(f32, scalar, 0), element);
            rewriter.replace(op, type == element ? wide : pieces.withElement(pieces.constant(type, 0), wide));
            return true;
        }
        int count = Numbers.count(type);
        Value flat = pieces.flat(source);
        Value result = pieces.zeros(element, count);
        for (int start = 0; start < count; start += WORD) {
            Value word = pieces.slice(flat, start, WORD);
            for (int i = 0; i < WORD && start + i < count; i += 2) {
                boolean isPair = start + i + 1 < count;
                Value wide = pieces.converted(
                        amdgpu.extPackedFp8(isPair ? VectorType.of(f32, 2) : f32, word, isPair ? i / 2 : i), element);
                result = isPair
                        ? pieces.withSlice(result, wide, start + i)
                        : pieces.withElement(result, wide, start + i);
            }
        }
        rewriter.replace(op, pieces.shaped(result, type));
        return true;
    }

    static boolean narrow(Operation op, Rewriter rewriter, Chipset chip, boolean saturate) {
        Type type = op.result().type();
        if (!chip.hasFloat8(Numbers.format(type)) || !Pieces.isPlain(op)) {
            return false;
        }
        Pieces pieces = new Pieces(rewriter);
        AmdgpuBuilder amdgpu = new AmdgpuBuilder(rewriter);
        Type f32 = rewriter.types().f32();
        Type wordType = VectorType.of(type.elementOrSelf(), WORD);
        Value source = saturate ? clamped(rewriter, op.operand(0), (FloatType) type.elementOrSelf()) : op.operand(0);
        if (!(type instanceof VectorType)) {
            rewriter.replace(
                    op, pieces.element(amdgpu.packedTrunc2xfp8(wordType, pieces.converted(source, f32), 0), 0));
            return true;
        }
        int count = Numbers.count(type);
        Value flat = pieces.flat(source);
        Value result = pieces.zeros(type.elementOrSelf(), count);
        Value word = null;
        for (int i = 0; i < count; i += 2) {
            Value first = pieces.converted(pieces.element(flat, i), f32);
            Value second = i + 1 < count ? pieces.converted(pieces.element(flat, i + 1), f32) : null;
            int half = i % WORD / 2;
            word = amdgpu.packedTrunc2xfp8(wordType, first, second, half == 0 ? null : word, half);
            if (half == 1 || i + 2 >= count) {
                result = pieces.withSlice(result, word, i - i % WORD);
            }
        }
        rewriter.replace(op, pieces.shaped(result, type));
        return true;
    }

    /** Limits finite numbers to the range of {@code narrow}. */
    private static Value clamped(Rewriter rewriter, Value value, FloatType narrow) {
        Pieces pieces = new Pieces(rewriter);
        ArithBuilder arith = new ArithBuilder(rewriter);
        Type type = value.type();
        double largest = narrow.format().toDouble(narrow.format().largest(false));
        Value infinite = arith.ori(
                arith.cmpf(value, pieces.constant(type, Double.POSITIVE_INFINITY), CmpFPredicate.OEQ),
                arith.cmpf(value, pieces.constant(type, Double.NEGATIVE_INFINITY), CmpFPredicate.OEQ));
        Value notFinite = arith.ori(infinite, arith.cmpf(value, value, CmpFPredicate.UNO));
        Value limited =
                arith.minimumf(arith.maximumf(value, pieces.constant(type, -largest)), pieces.constant(type, largest));
        return arith.select(notFinite, value, limited);
    }
}
