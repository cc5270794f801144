package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.AllReduceOp;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.ReductionKind;
import dev.sluice.dialect.gpu.ReductionKindAttr;
import dev.sluice.dialect.gpu.SubgroupReduceOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.definition.AttributeSlot;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.text.Printer;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The syntax and rules of the reductions. */
final class Reductions {
    private Reductions() {}

    static void parseKind(Parser parser, AttributeSlot kind) {
        String word = parser.peekKeyword();
        if (word == null) {
            return;
        }
        List<String> known = new ArrayList<>();
        for (ReductionKind each : ReductionKind.values()) {
            if (parser.accept(each.keyword())) {
                kind.set(ReductionKindAttr.of(parser.context(), each));
                return;
            }
            known.add(each.keyword());
        }
        throw parser.error("'" + word + "' is no kind of reduction; expected one of " + String.join(", ", known));
    }

    static void printKind(Printer printer, OpView reduction, @Nullable Attribute kind) {
        if (kind != null) {
            printer.print(' ').print(ReductionKindAttr.cast(kind).value().keyword());
        }
    }

    static void verifyAllReduce(AllReduceOp reduce) {
        ReductionKind kind = reduce.op();
        if (reduce.body().isEmpty() == (kind == null)) {
            throw reduce.error("needs either a kind of reduction or a region, and not both");
        }
        Type type = reduce.value().type();
        if (kind != null) {
            verifyKind(reduce, kind, type);
            return;
        }
        if (!Value.types(reduce.body().entry().arguments()).equals(List.of(type, type))) {
            throw reduce.error("needs a region with two arguments of type " + type);
        }
        boolean yields = false;
        for (Block block : reduce.body()) {
            Operation last = block.terminator();
            if (last.is(GpuOps.YIELD)) {
                if (last.operandCount() != 1 || last.operand(0).type() != type) {
                    throw reduce.error("needs its region to yield one value of type " + type);
                }
                yields = true;
            }
        }
        if (!yields) {
            throw reduce.error("needs a gpu.yield in its region");
        }
    }

    static void verifySubgroupReduce(SubgroupReduceOp reduce) {
        verifyKind(reduce, reduce.op(), reduce.value().type().elementOrSelf());
        Integer size = reduce.clusterSize();
        if (size != null && Integer.bitCount(size) != 1) {
            throw reduce.error("needs a power of two as its cluster size, but has " + size);
        }
        int stride = reduce.clusterStride();
        if (size == null && stride != 1) {
            throw reduce.error("has a cluster stride, and so needs a cluster size");
        }
        if (Integer.bitCount(stride) != 1) {
            throw reduce.error("needs a power of two as its cluster stride, but has " + stride);
        }
    }

    private static void verifyKind(OpView reduce, ReductionKind kind, Type element) {
        boolean fits =
                switch (kind) {
                    case ADD, MUL -> true;
                    case MINNUMF, MAXNUMF, MINIMUMF, MAXIMUMF -> element instanceof FloatType;
                    case MINUI, MINSI, MAXUI, MAXSI, AND, OR, XOR -> element instanceof IntegerType;
                };
        if (!fits) {
            throw reduce.error("cannot combine values of type " + element + " with '" + kind.keyword() + "'");
        }
    }

    static @Nullable Foldable foldSubgroupReduce(SubgroupReduceOp reduce) {
        Integer size = reduce.clusterSize();
        return size != null && size == 1 ? reduce.value() : markUniform(reduce, SubgroupReduceOp.UNIFORM_SLOT);
    }

    static @Nullable Foldable foldAllReduce(AllReduceOp reduce) {
        return markUniform(reduce, AllReduceOp.UNIFORM_SLOT);
    }

    /** Every thread of a launch runs its entry block. */
    private static @Nullable Foldable markUniform(OpView reduce, int slot) {
        Operation op = reduce.operation();
        Operation parent = op.parentOp();
        if (op.slot(slot) != null
                || parent == null
                || !parent.is(GpuOps.LAUNCH)
                || !op.block().isEntry()) {
            return null;
        }
        op.setSlot(slot, UnitAttr.of(op.context()));
        return Foldable.IN_PLACE;
    }
}
