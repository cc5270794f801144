package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.Assembly;
import dev.sluice.dialect.nvvm.InlinePtx;
import dev.sluice.dialect.nvvm.MmaIntOverflow;
import dev.sluice.dialect.nvvm.MmaLayout;
import dev.sluice.dialect.nvvm.MmaShapeAttr;
import dev.sluice.dialect.nvvm.WgmmaMmaAsyncOp;
import dev.sluice.dialect.nvvm.WgmmaType;
import dev.sluice.ir.Operation;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The PTX of {@code wgmma.mma_async}, spaced as MLIR spaces it. */
final class WgmmaPtx implements InlinePtx {
    @Override
    public Assembly assembly(Operation operation) {
        WgmmaMmaAsyncOp op = WgmmaMmaAsyncOp.cast(operation);
        List<Integer> immediates = new ArrayList<>(List.of((int) op.scaleD().value()));
        if (op.typeD() != WgmmaType.S32) {
            immediates.add((int) op.scaleA().value());
            immediates.add((int) op.scaleB().value());
        }
        if (WgmmaChecks.canTranspose(op.typeA())) {
            immediates.add(op.layoutA() == MmaLayout.COL ? 1 : 0);
            immediates.add(op.layoutB() == MmaLayout.ROW ? 1 : 0);
        }
        Assembly assembly = new Assembly(text(op, immediates.size()))
                .update(op.inouts())
                .read(op.descriptorA())
                .read(op.descriptorB());
        for (int immediate : immediates) {
            assembly.immediate(immediate);
        }
        return assembly;
    }

    private static String text(WgmmaMmaAsyncOp op, int immediates) {
        int registers = Assembly.registers(op.inouts().type()).size();
        StringJoiner accumulator = new StringJoiner(", ", " {", "}");
        for (int i = 0; i < registers; i++) {
            accumulator.add("$" + i);
        }
        // The accumulator is numbered twice, as a result and as an input.
        int descriptors = 2 * registers;
        int scaleD = descriptors + 2;
        StringBuilder text = new StringBuilder("{\n.reg .pred p;\nsetp.ne.b32 p, $" + scaleD + ", 0;\n")
                .append(instruction(op))
                .append(accumulator)
                .append(", $" + descriptors + ", $" + (descriptors + 1) + ", p");
        for (int i = 1; i < immediates; i += 2) {
            text.append(", $" + (scaleD + i) + ",  $" + (scaleD + i + 1));
        }
        return text.append(";\n}\n").toString();
    }

    private static String instruction(WgmmaMmaAsyncOp op) {
        MmaShapeAttr shape = op.shape();
        return "wgmma.mma_async.sync.aligned.m" + shape.m() + "n" + shape.n() + "k" + shape.k()
                + "." + op.typeD().keyword() + "." + op.typeA().keyword() + "."
                + op.typeB().keyword()
                + (op.typeA() == WgmmaType.B1 ? ".and.popc" : "")
                + (op.satfinite() == MmaIntOverflow.SATFINITE ? ".satfinite" : "");
    }
}
