package dev.sluice.pass.controlflow.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.CmpIPredicate;
import dev.sluice.dialect.cf.CfBuilder;
import dev.sluice.dialect.cf.SwitchCase;
import dev.sluice.dialect.scf.ConditionOp;
import dev.sluice.dialect.scf.ForOp;
import dev.sluice.dialect.scf.ForallOp;
import dev.sluice.dialect.scf.IfOp;
import dev.sluice.dialect.scf.IndexSwitchOp;
import dev.sluice.dialect.scf.ParallelOp;
import dev.sluice.dialect.scf.ScfOps;
import dev.sluice.dialect.scf.WhileOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;
import dev.sluice.transform.convert.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * Splices the regions of an scf operation into the region around it. Outer operations go first, so each body still
 * is one block. The new blocks lie in the order of the text, between the two halves of the operation's own block.
 */
final class ScfToCf {
    static final List<String> STRUCTURED = List.of(
            ScfOps.FOR,
            ScfOps.IF,
            ScfOps.WHILE,
            ScfOps.EXECUTE_REGION,
            ScfOps.INDEX_SWITCH,
            ScfOps.PARALLEL,
            ScfOps.FORALL);

    private final Operation op;
    private final Conversion conversion;
    private final CfBuilder cf;
    private final Block head;
    private final Block tail;

    private ScfToCf(Operation op, Conversion conversion) {
        this.op = op;
        this.conversion = conversion;
        this.cf = new CfBuilder(conversion);
        this.head = op.block();
        this.tail = head.splitAt(op.next());
    }

    static void addTo(Rules rules) {
        ConversionPattern pattern = ScfToCf::lower;
        for (String name : STRUCTURED) {
            rules.addSplitting(name, pattern);
        }
    }

    private static boolean lower(Operation op, Conversion conversion) {
        Operation parent = op.block().region().owner();
        if (parent.kind().isRegistered()
                && !parent.kind()
                        .definition()
                        .allowsSeveralBlocks(parent.regions().indexOf(op.block().region()))) {
            return conversion.decline(
                    "it is within '" + parent.name() + "', which cannot hold branches; lower that first");
        }
        if (op.is(ScfOps.PARALLEL)) {
            ParallelToLoops.lower(ParallelOp.cast(op), conversion);
            return true;
        }
        if (op.is(ScfOps.FORALL)) {
            return ForallToParallel.lower(ForallOp.cast(op), conversion);
        }
        ScfToCf splicer = new ScfToCf(op, conversion);
        List<Value> results =
                switch (op.name()) {
                    case ScfOps.FOR -> splicer.countedLoop(ForOp.cast(op));
                    case ScfOps.IF -> splicer.conditional(IfOp.cast(op));
                    case ScfOps.WHILE -> splicer.conditionalLoop(WhileOp.cast(op));
                    case ScfOps.INDEX_SWITCH -> splicer.indexSwitch(IndexSwitchOp.cast(op));
                    default -> splicer.executeRegion();
                };
        conversion.replace(op, results);
        return true;
    }

    private List<Value> countedLoop(ForOp loop) {
        Block body = splice(loop.region(), tail);
        Block test = new Block();
        head.region().insertBefore(body, test);
        for (int i = body.argumentCount() - 1; i >= 0; i--) {
            body.argument(i)
                    .replaceAllUsesWith(test.insertArgument(0, body.argument(i).type(), body.argument(i)));
            body.eraseArgument(i);
        }
        Value counter = test.argument(0);
        ArithBuilder arith = new ArithBuilder(conversion);

        cf.br(prepend(loop.lowerBound(), loop.initArgs()), test);
        conversion.atEnd(test);
        Value goesOn =
                arith.cmpi(counter, loop.upperBound(), loop.unsignedCmp() ? CmpIPredicate.ULT : CmpIPredicate.SLT);
        cf.condBr(goesOn, List.of(), List.of(), body, tail);
        Operation yield = body.terminator();
        conversion.before(yield);
        cf.br(prepend(arith.addi(counter, loop.step()), yield.operands()), test);
        conversion.erase(yield);
        return test.arguments().subList(1, test.argumentCount());
    }

    private static List<Value> prepend(Value first, List<Value> others) {
        List<Value> all = new ArrayList<>(others.size() + 1);
        all.add(first);
        all.addAll(others);
        return all;
    }

    private List<Value> conditional(IfOp choice) {
        Block join = tail;
        if (op.resultCount() > 0) {
            join = conversion.addBlock(head.region(), tail, Value.types(op.results()));
            cf.br(List.of(), tail);
        }
        Block then = spliceYielding(choice.thenRegion(), join);
        Block otherwise = choice.elseRegion().isEmpty() ? join : spliceYielding(choice.elseRegion(), join);
        conversion.before(op);
        cf.condBr(choice.condition(), List.of(), List.of(), then, otherwise);
        return join.arguments();
    }

    private List<Value> conditionalLoop(WhileOp loop) {
        Block before = splice(loop.before(), tail);
        Block repeat = before;
        if (!onlyForwards(loop.after().entry())) {
            repeat = splice(loop.after(), tail);
            jumpInstead(repeat.terminator(), before);
        }
        ConditionOp condition = ConditionOp.cast(before.terminator());
        List<Value> results = List.copyOf(condition.args());
        conversion.at(condition.operation());
        cf.condBr(condition.condition(), results, List.of(), repeat, tail);
        conversion.erase(condition.operation());
        conversion.at(op);
        cf.br(loop.inits(), before);
        return results;
    }

    private static boolean onlyForwards(Block block) {
        return block.first() == block.last() && block.terminator().operands().equals(block.arguments());
    }

    private List<Value> executeRegion() {
        addResultsToTail();
        Block entry = spliceYielding(op.region(0), tail);
        conversion.before(op);
        cf.br(List.of(), entry);
        return tail.arguments();
    }

    private List<Value> indexSwitch(IndexSwitchOp choice) {
        addResultsToTail();
        // Any narrower flag would send a large index to the case that shares its low bits.
        Type i64 = conversion.types().i64();
        List<SwitchCase> cases = new ArrayList<>();
        for (long value : choice.cases()) {
            cases.add(new SwitchCase(
                    IntegerAttr.of(i64, value), spliceYielding(op.region(cases.size() + 1), tail), List.of()));
        }
        Block otherwise = spliceYielding(choice.defaultRegion(), tail);
        conversion.before(op);
        SwitchCase.build(
                conversion, new ArithBuilder(conversion).indexCast(i64, choice.arg()), otherwise, List.of(), cases);
        return tail.arguments();
    }

    private void addResultsToTail() {
        for (Value result : op.results()) {
            conversion.addArgument(tail, result.type());
        }
    }

    /** Moves the blocks of a region in front of {@code anchor}, and returns the first. */
    private Block splice(Region region, Block anchor) {
        Block entry = region.entry();
        head.region().takeBlocks(region, anchor);
        return entry;
    }

    /** As {@link #splice}, with a jump to {@code target} for each yield. */
    private Block spliceYielding(Region region, Block target) {
        Block entry = splice(region, target);
        for (Block block = entry; block != null && block != target; block = block.next()) {
            if (block.terminator().is(ScfOps.YIELD)) {
                jumpInstead(block.terminator(), target);
            }
        }
        return entry;
    }

    private void jumpInstead(Operation yield, Block target) {
        conversion.before(yield);
        cf.br(yield.operands(), target);
        conversion.erase(yield);
    }
}
