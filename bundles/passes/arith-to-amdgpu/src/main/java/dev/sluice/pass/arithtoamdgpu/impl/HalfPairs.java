package dev.sluice.pass.arithtoamdgpu.impl;

import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.rocdl.RocdlBuilder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** Narrows f32 to f16 two at a time, with the instruction that rounds towards zero. */
final class HalfPairs {
    private HalfPairs() {}

    static boolean narrow(Operation op, Rewriter rewriter) {
        Value source = op.operand(0);
        Type type = op.result().type();
        if (Numbers.format(source.type()) != FloatFormat.F32
                || Numbers.format(type) != FloatFormat.F16
                || !Pieces.isPlain(op)) {
            return false;
        }
        Pieces pieces = new Pieces(rewriter);
        if (!(type instanceof VectorType)) {
            rewriter.replace(op, pieces.element(pair(rewriter, source, null), 0));
            return true;
        }
        int count = Numbers.count(type);
        Value flat = pieces.flat(source);
        Value result = pieces.zeros(type.elementOrSelf(), count);
        for (int i = 0; i < count; i += 2) {
            Value first = pieces.element(flat, i);
            result = pieces.withSlice(
                    result, pair(rewriter, first, i + 1 < count ? pieces.element(flat, i + 1) : null), i);
        }
        rewriter.replace(op, pieces.shaped(result, type));
        return true;
    }

    private static Value pair(Rewriter rewriter, Value first, @Nullable Value second) {
        return new RocdlBuilder(rewriter)
                .cvtPkrtz(first, second != null ? second : new LlvmBuilder(rewriter).mlirPoison(first.type()));
    }
}
