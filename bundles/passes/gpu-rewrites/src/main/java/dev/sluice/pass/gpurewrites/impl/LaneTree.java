package dev.sluice.pass.gpurewrites.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.gpu.GpuBuilder;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.dialect.gpu.ReductionKindAttr;
import dev.sluice.dialect.gpu.ShuffleMode;
import dev.sluice.dialect.gpu.ShuffleOp;
import dev.sluice.dialect.scf.ScfOps;
import dev.sluice.ir.Block;
import dev.sluice.ir.Cloner;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.transform.convert.Conversion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Combines the values of a subgroup's lanes in pairs, at distances that double, by shuffles. */
final class LaneTree {
    private final Operation reduction;
    private final Conversion conversion;
    private final Workgroup workgroup;
    private final GpuBuilder gpu;

    LaneTree(Operation reduction, Conversion conversion, Workgroup workgroup) {
        this.reduction = reduction;
        this.conversion = conversion;
        this.workgroup = workgroup;
        this.gpu = new GpuBuilder(conversion);
    }

    /** Why a reduction cannot be made of shuffles, or null if it can. */
    static @Nullable String obstacle(Operation reduction, int lanes) {
        if (lanes == 0) {
            return Workgroup.UNKNOWN_SUBGROUP_SIZE;
        }
        if (reduction.operand(0).type().elementOrSelf() instanceof IntegerType integer && !integer.isSignless()) {
            return "only signless integers and floats can be reduced";
        }
        Operation parent = reduction.parentOp();
        boolean isReachedByAll =
                parent != null && Kernels.isKernel(parent) && reduction.block().isEntry();
        if (reduction.attribute("uniform") == null && !isReachedByAll) {
            return "some threads may skip it, and shuffles need them all; mark it 'uniform' if all or none reach it";
        }
        return null;
    }

    /** Whether each lane has a partner at every distance below {@code span}, so that all end with the result. */
    static boolean isComplete(Value width, int span) {
        IntegerAttr known = width.constantInteger();
        return known != null && Long.bitCount(known.value()) == 1 && known.value() >= span;
    }

    /**
     * Reduces over the distances from {@code stride} up to, but not including, {@code span}. The lowest lane of each
     * cluster ends with the result, whatever the width.
     */
    Value reduce(Value value, Value width, int stride, int span) {
        boolean isComplete = isComplete(width, span);
        Value total = value;
        for (int distance = stride; distance < span; distance *= 2) {
            ShuffleOp partner = gpu.shuffle(total, workgroup.constant(distance), width, ShuffleMode.XOR);
            Value combined = combine(reduction, conversion, total, partner.shuffleResult());
            total = isComplete ? combined : new ArithBuilder(conversion).select(partner.valid(), combined, total);
        }
        return total;
    }

    static Value combine(Operation reduction, Conversion conversion, Value left, Value right) {
        Attribute kind = reduction.attribute("op");
        if (kind == null) {
            return combineByRegion(conversion, reduction.region(0), left, right);
        }
        boolean isFloat = left.type().elementOrSelf() instanceof FloatType;
        String name =
                switch (ReductionKindAttr.cast(kind).value()) {
                    case ADD -> isFloat ? ArithOps.ADDF : ArithOps.ADDI;
                    case MUL -> isFloat ? ArithOps.MULF : ArithOps.MULI;
                    case MINUI -> ArithOps.MINUI;
                    case MINSI -> ArithOps.MINSI;
                    case MINNUMF -> ArithOps.MINNUMF;
                    case MAXUI -> ArithOps.MAXUI;
                    case MAXSI -> ArithOps.MAXSI;
                    case MAXNUMF -> ArithOps.MAXNUMF;
                    case AND -> ArithOps.ANDI;
                    case OR -> ArithOps.ORI;
                    case XOR -> ArithOps.XORI;
                    case MINIMUMF -> ArithOps.MINIMUMF;
                    case MAXIMUMF -> ArithOps.MAXIMUMF;
                };
        return conversion.value(
                conversion.draft(name).operand(left).operand(right).result(left.type()));
    }

    private static Value combineByRegion(Conversion conversion, Region body, Value left, Value right) {
        Cloner cloner = new Cloner().map(body.entry().arguments(), List.of(left, right));
        if (body.hasOneBlock()) {
            Operation yield = body.entry().terminator();
            for (Operation op : body.entry()) {
                if (op != yield) {
                    conversion.copy(op, cloner);
                }
            }
            return cloner.lookup(yield.operand(0));
        }
        OpDraft scope = conversion.draft(ScfOps.EXECUTE_REGION).result(left.type());
        Region copy = scope.addRegion();
        cloner.copyBlocks(body, copy, null);
        for (Block block : copy) {
            if (block.terminator().is(GpuOps.YIELD)) {
                block.terminator().become(conversion.context().definitions().op(ScfOps.YIELD));
            }
        }
        return conversion.create(scope).result();
    }
}
