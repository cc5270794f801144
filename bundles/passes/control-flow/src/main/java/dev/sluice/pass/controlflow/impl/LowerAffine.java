package dev.sluice.pass.controlflow.impl;

import dev.sluice.dialect.affine.AffineDelinearizeIndexOp;
import dev.sluice.dialect.affine.AffineForOp;
import dev.sluice.dialect.affine.AffineIfOp;
import dev.sluice.dialect.affine.AffineLinearizeIndexOp;
import dev.sluice.dialect.affine.AffineOps;
import dev.sluice.dialect.affine.AffineParallelOp;
import dev.sluice.dialect.affine.AffinePrefetchOp;
import dev.sluice.dialect.affine.ParallelBounds;
import dev.sluice.dialect.affine.Radices;
import dev.sluice.dialect.arith.Accumulations;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.AtomicRMWKind;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.scf.ForOp;
import dev.sluice.dialect.scf.ParallelOp;
import dev.sluice.dialect.scf.ScfBuilder;
import dev.sluice.dialect.scf.ScfOps;
import dev.sluice.ir.Block;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;
import dev.sluice.transform.convert.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Replaces each affine operation with the arithmetic of its maps and a plain operation that takes the results. */
final class LowerAffine {
    private LowerAffine() {}

    static void addTo(Rules rules, String... opNames) {
        ConversionPattern pattern = LowerAffine::lower;
        for (String name : opNames) {
            switch (name) {
                // These split no block themselves, but what they become does, and must do so before what it holds.
                case AffineOps.FOR, AffineOps.IF, AffineOps.PARALLEL -> rules.addSplitting(name, pattern);
                // It goes with the operation that holds it.
                case AffineOps.YIELD -> {}
                default -> rules.add(name, pattern);
            }
        }
    }

    private static boolean lower(Operation op, Conversion conversion) {
        return switch (op.name()) {
            case AffineOps.FOR -> lowerLoop(op, conversion);
            case AffineOps.IF -> lowerConditional(op, conversion);
            case AffineOps.PARALLEL -> lowerParallel(AffineParallelOp.cast(op), conversion);
            case AffineOps.PREFETCH -> lowerPrefetch(AffinePrefetchOp.cast(op), conversion);
            case AffineOps.LOAD -> lowerAccess(op, MemrefOps.LOAD, conversion);
            case AffineOps.STORE -> lowerAccess(op, MemrefOps.STORE, conversion);
            case AffineOps.VECTOR_LOAD -> lowerAccess(op, "vector.load", conversion);
            case AffineOps.VECTOR_STORE -> lowerAccess(op, "vector.store", conversion);
            default -> lowerArithmetic(op, conversion);
        };
    }

    private static boolean lowerArithmetic(Operation op, Conversion conversion) {
        IndexArithmetic arithmetic = new IndexArithmetic(conversion, op);
        List<Value> results =
                switch (op.name()) {
                    case AffineOps.DELINEARIZE_INDEX ->
                        arithmetic.digits(op.operand(0), Radices.of(AffineDelinearizeIndexOp.cast(op)));
                    case AffineOps.LINEARIZE_INDEX -> {
                        AffineLinearizeIndexOp view = AffineLinearizeIndexOp.cast(op);
                        yield List.of(arithmetic.index(view.multiIndex(), Radices.of(view), Radices.isDisjoint(view)));
                    }
                    default -> List.of(arithmetic.extreme(mapOf(op), op.operands(), op.is(AffineOps.MIN)));
                };
        conversion.replace(op, results);
        return true;
    }

    private static boolean lowerAccess(Operation op, String plainName, Conversion conversion) {
        int leading = op.resultCount() == 0 ? 2 : 1;
        List<Value> indices = new IndexArithmetic(conversion, op).results(mapOf(op), op.operandGroup(leading));
        OpDraft plain = conversion.draft(plainName);
        for (Value operand : op.operands(0, leading)) {
            plain.operand(operand);
        }
        conversion.replace(
                op,
                conversion
                        .create(plain.operands(indices).results(Value.types(op.results())))
                        .results());
        return true;
    }

    private static AffineMap mapOf(Operation op) {
        return ((AffineMapAttr) Objects.requireNonNull(op.attribute("map"))).value();
    }

    private static boolean lowerLoop(Operation op, Conversion conversion) {
        AffineForOp loop = AffineForOp.cast(op);
        IndexArithmetic arithmetic = new IndexArithmetic(conversion, op);
        Value lower = arithmetic.extreme(loop.lowerBoundMap(), loop.lowerBoundOperands(), false);
        Value upper = arithmetic.extreme(loop.upperBoundMap(), loop.upperBoundOperands(), true);
        Value step = ArithConstants.index(conversion, loop.step());
        ForOp plain = new ScfBuilder(conversion).forOp(Value.types(op.results()), lower, upper, step, loop.inits());
        return moveRegions(op, plain.operation(), conversion);
    }

    private static boolean lowerPrefetch(AffinePrefetchOp op, Conversion conversion) {
        List<Value> indices = new IndexArithmetic(conversion, op.operation()).results(op.map(), op.indices());
        new MemrefBuilder(conversion).prefetch(op.memref(), indices, op.isWrite(), op.localityHint(), op.isDataCache());
        conversion.erase(op.operation());
        return true;
    }

    private static boolean lowerParallel(AffineParallelOp op, Conversion conversion) {
        List<AtomicRMWKind> kinds = op.reductions();
        if (kinds.contains(AtomicRMWKind.ASSIGN)) {
            return conversion.decline("'assign' is no reduction");
        }
        if (op.steps().isEmpty()) {
            conversion.replace(op.operation(), conversion.inlineBody(op.region(), List.of(), op.operation()));
            return true;
        }
        IndexArithmetic arithmetic = new IndexArithmetic(conversion, op.operation());
        List<Value> lower = extremes(arithmetic, ParallelBounds.lower(op), false);
        List<Value> upper = extremes(arithmetic, ParallelBounds.upper(op), true);
        List<Value> steps = new ArrayList<>();
        for (long step : op.steps()) {
            steps.add(ArithConstants.index(conversion, step));
        }
        List<Type> types = Value.types(op.results());
        List<Value> neutrals = new ArrayList<>();
        for (int i = 0; i < kinds.size(); i++) {
            neutrals.add(Accumulations.neutral(conversion, kinds.get(i), types.get(i)));
        }
        ScfBuilder scf = new ScfBuilder(conversion);
        ParallelOp plain = scf.parallel(types, lower, upper, steps, neutrals);
        plain.region().takeBlocks(op.region(), null);
        Operation end = plain.region().entry().terminator();
        conversion.before(end);
        Operation reduce = scf.reduce(end.operands(), kinds.size()).operation();
        for (int i = 0; i < kinds.size(); i++) {
            Block body = reduce.region(i).addBlock();
            Value total = body.addArgument(types.get(i), end.location());
            Value next = body.addArgument(types.get(i), end.location());
            conversion.atStart(body);
            scf.reduceReturn(Accumulations.combine(conversion, kinds.get(i), total, next));
        }
        conversion.erase(end);
        conversion.replace(op.operation(), plain.results());
        return true;
    }

    private static List<Value> extremes(IndexArithmetic arithmetic, ParallelBounds bounds, boolean least) {
        List<Value> values = new ArrayList<>();
        for (AffineMap map : bounds.maps()) {
            values.add(arithmetic.extreme(map, bounds.operands(), least));
        }
        return values;
    }

    private static boolean lowerConditional(Operation op, Conversion conversion) {
        Value condition =
                new IndexArithmetic(conversion, op).contains(AffineIfOp.cast(op).condition(), op.operands());
        return moveRegions(
                op,
                new ScfBuilder(conversion)
                        .ifOp(Value.types(op.results()), condition)
                        .operation(),
                conversion);
    }

    private static boolean moveRegions(Operation op, Operation plain, Conversion conversion) {
        for (int i = 0; i < op.regionCount(); i++) {
            if (!op.region(i).isEmpty()) {
                op.region(i)
                        .entry()
                        .terminator()
                        .become(op.context().definitions().op(ScfOps.YIELD));
                plain.region(i).takeBlocks(op.region(i), null);
            }
        }
        conversion.replace(op, plain.results());
        return true;
    }
}
