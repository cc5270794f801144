package com.example.fixed.impl;

import com.example.fixed.FixedBuilder;
import com.example.fixed.MulOp;
import com.example.fixed.QType;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassRun;
import java.util.ArrayList;
import java.util.List;

/** Trades precision for speed: a GPU needs several instructions for a product that is wider than its registers. */
final class NarrowProducts implements Pass {
    private static final PassOption<Integer> BITS = PassOption.integer("bits", 32, "The widest product to keep");

    static final PassDefinition DEFINITION = PassDefinition.named("fixed-narrow-products")
            .summary("Drops fraction bits from the factors of wide products")
            .options(BITS)
            .create((options, extensions) -> new NarrowProducts(options.get(BITS)));

    private final int bits;

    private NarrowProducts(int bits) {
        if (bits < 4) {
            throw new IllegalArgumentException("a product has at least 4 bits, not " + bits);
        }
        this.bits = bits;
    }

    @Override
    public void run(PassRun run) {
        List<Operation> wide = new ArrayList<>();
        run.op().walk(op -> {
            if (MulOp.is(op) && MulOp.cast(op).resultType().width() > bits) {
                wide.add(op);
            }
        });
        Rewriter rewriter = new Rewriter(run.context());
        for (Operation op : wide) {
            rewriter.at(op);
            rewriter.replace(op, narrowed(MulOp.cast(op), new FixedBuilder(rewriter)));
        }
        run.changedIf(!wide.isEmpty());
    }

    private Value narrowed(MulOp mul, FixedBuilder fixed) {
        int lhsSpare = spareBits(mul.lhsType());
        int rhsSpare = spareBits(mul.rhsType());
        int excess = mul.resultType().width() - bits;
        if (excess > lhsSpare + rhsSpare) {
            throw mul.error("does not fit in " + bits + " bits, even without its fraction");
        }
        // The factors end up as near in precision as they can.
        int fromLhs = Math.max(0, Math.min(excess, (excess + lhsSpare - rhsSpare) / 2));
        Value product = fixed.mul(coarser(fixed, mul.lhs(), fromLhs), coarser(fixed, mul.rhs(), excess - fromLhs));
        return fixed.rescale(mul.result().type(), product);
    }

    private static int spareBits(QType type) {
        return Math.min(type.fraction(), type.width() - 2);
    }

    private static Value coarser(FixedBuilder fixed, Value factor, int dropped) {
        QType type = QType.cast(factor.type());
        return fixed.rescale(QType.of(factor.context(), type.width() - dropped, type.fraction() - dropped), factor);
    }
}
