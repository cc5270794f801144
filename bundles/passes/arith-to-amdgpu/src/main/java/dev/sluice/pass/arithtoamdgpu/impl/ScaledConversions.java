package dev.sluice.pass.arithtoamdgpu.impl;

import dev.sluice.dialect.amdgpu.AmdgpuBuilder;
import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Turns {@code arith.scaling_extf} and {@code scaling_truncf} into gfx950's conversions, one block of a scale at a time. */
final class ScaledConversions {
    private final Pieces pieces;
    private final AmdgpuBuilder amdgpu;
    private final boolean widens;
    private final Type element;
    private final int wordLength;

    private ScaledConversions(Rewriter rewriter, boolean widens, Type element, int wordLength) {
        this.pieces = new Pieces(rewriter);
        this.amdgpu = new AmdgpuBuilder(rewriter);
        this.widens = widens;
        this.element = element;
        this.wordLength = wordLength;
    }

    static boolean convert(Operation op, Rewriter rewriter, Chipset chip) {
        boolean widens = op.is(ArithOps.SCALING_EXTF);
        Type narrow = (widens ? op.operand(0) : op.result()).type().elementOrSelf();
        FloatFormat wide = Numbers.format((widens ? op.result() : op.operand(0)).type());
        if (!chip.isGfx9From(Chipset.GFX950)
                || !Pieces.isPlain(op)
                || !(chip.hasFloat8(Numbers.format(narrow)) || Numbers.format(narrow) == FloatFormat.F4E2M1FN)
                || !(wide == FloatFormat.F32 || wide == FloatFormat.F16 || wide == FloatFormat.BF16)
                || (op.result().type() instanceof VectorType shape
                        && (shape.rank() == 0 || !(op.operand(1).type() instanceof VectorType)))) {
            return false;
        }
        ScaledConversions conversions = new ScaledConversions(
                rewriter, widens, op.result().type().elementOrSelf(), Integer.SIZE / narrow.width());
        Value scale =
                conversions.pieces.converted(op.operand(1), rewriter.types().f32());
        VectorBuilder vector = new VectorBuilder(rewriter);
        rewriter.replace(
                op,
                op.result().type() instanceof VectorType shape
                        ? conversions.byBlocks(vector, op.operand(0), scale, blockShape(op.operand(1)), shape)
                        : conversions.scalar(vector, op.operand(0), scale));
        return true;
    }

    /** Elements share a scale along the dimensions in which the scales were broadcast. */
    private static long[] blockShape(Value scales) {
        VectorType type = (VectorType) scales.type();
        Value origin = scales;
        while (origin.definedBy(VectorOps.SHAPE_CAST) != null || origin.definedBy(VectorOps.BROADCAST) != null) {
            Operation maker = Objects.requireNonNull(origin.definingOp());
            if (maker.is(VectorOps.SHAPE_CAST) && Numbers.count(maker.operand(0).type()) != 1) {
                break;
            }
            origin = maker.operand(0);
        }
        long[] distinct =
                origin.type() instanceof VectorType source && source.elementCount() > 1 ? source.shape() : new long[0];
        long[] block = type.shape();
        for (int back = 1; back <= distinct.length; back++) {
            block[block.length - back] /= distinct[distinct.length - back];
        }
        return block;
    }

    private Value scalar(VectorBuilder vector, Value value, Value scale) {
        Value single = vector.broadcast(VectorType.of(value.type(), 1), value);
        return pieces.element(
                widens
                        ? amdgpu.scaledExtPacked(VectorType.of(element, 2), single, scale, 0)
                        : amdgpu.packedScaledTrunc(VectorType.of(element, wordLength), single, scale, 0),
                0);
    }

    private Value byBlocks(VectorBuilder vector, Value source, Value scales, long[] block, VectorType type) {
        List<Long> sizes = Arrays.stream(block).boxed().toList();
        List<Long> ones = Collections.nCopies(block.length, 1L);
        Value result = pieces.constant(type, 0);
        long[] corner = new long[block.length];
        do {
            List<Long> offsets = Arrays.stream(corner).boxed().toList();
            Value flat = pieces.flat(vector.extractStridedSlice(source, offsets, sizes, ones));
            Value scale = pieces.element(scales, corner);
            Value converted = pieces.shaped(widens ? widen(flat, scale) : narrow(flat, scale), type.withShape(block));
            result = vector.insertStridedSlice(converted, result, offsets, ones);
        } while (advance(corner, block, type));
        return result;
    }

    private static boolean advance(long[] corner, long[] block, VectorType type) {
        for (int dim = corner.length - 1; dim >= 0; dim--) {
            corner[dim] = (corner[dim] + block[dim]) % type.dim(dim);
            if (corner[dim] != 0) {
                return true;
            }
        }
        return false;
    }

    private Value widen(Value flat, Value scale) {
        int count = Numbers.count(flat.type());
        Value result = pieces.zeros(element, count);
        for (int start = 0; start < count; start += wordLength) {
            Value word = pieces.slice(flat, start, wordLength);
            for (int i = 0; i < Numbers.count(word.type()); i += 2) {
                result = pieces.withSlice(
                        result, amdgpu.scaledExtPacked(VectorType.of(element, 2), word, scale, i / 2), start + i);
            }
        }
        return result;
    }

    private Value narrow(Value flat, Value scale) {
        int count = Numbers.count(flat.type());
        Value result = pieces.zeros(element, count);
        for (int start = 0; start < count; start += wordLength) {
            Value word = pieces.zeros(element, wordLength);
            for (int i = 0; i < wordLength && start + i < count; i += 2) {
                Value existing = count - start <= 2 ? null : word;
                word = amdgpu.packedScaledTrunc(word.type(), pieces.slice(flat, start + i, 2), scale, existing, i / 2);
            }
            result = pieces.withSlice(result, word, start);
        }
        return result;
    }
}
