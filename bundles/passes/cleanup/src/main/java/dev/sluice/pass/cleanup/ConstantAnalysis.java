package dev.sluice.pass.cleanup;

import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Edge;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpResult;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Dominance;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.transform.interfaces.Branch;
import dev.sluice.transform.interfaces.Choice;
import dev.sluice.transform.interfaces.RegionFlow;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the values that are the same constant whenever they are computed. It assumes that a block never runs and that a
 * value is constant until it sees otherwise, so each value changes its state at most twice.
 */
final class ConstantAnalysis {
    /** For each value that is constant so far, the result of a constant operation in {@link #models}. */
    private final Map<Value, Value> constants = new HashMap<>();

    private final Set<Value> varying = new HashSet<>();
    private final Set<Block> live = new HashSet<>();
    /** The live blocks whose flows are recorded. */
    private final Set<Block> reached = new HashSet<>();
    /** The arguments and results that an operand becomes when its operation runs. */
    private final Map<Use, List<Value>> flows = new HashMap<>();

    private final Set<Value> flowTargets = new HashSet<>();
    private final Set<Edge> taken = new HashSet<>();
    private final Deque<Block> newBlocks = new ArrayDeque<>();
    private final Deque<Value> changedValues = new ArrayDeque<>();
    private final Deque<Operation> pending = new ArrayDeque<>();
    private final Set<Operation> isPending = new HashSet<>();
    private final Block models = new Block();
    private final Builder builder;

    ConstantAnalysis(Operation root) {
        builder = new Builder(root.context());
        for (Region region : root.regions()) {
            enter(region);
        }
        while (!(changedValues.isEmpty() && pending.isEmpty() && newBlocks.isEmpty())) {
            if (!changedValues.isEmpty()) {
                tellUsers(changedValues.remove());
            } else if (!pending.isEmpty()) {
                Operation op = pending.remove();
                isPending.remove(op);
                evaluate(op);
            } else {
                reach(newBlocks.remove());
            }
        }
    }

    /** An operation outside the IR that gives the same constant as {@code value}, if that is one. */
    @Nullable
    Operation modelOf(Value value) {
        Value model = constants.get(value);
        return model == null ? null : model.definingOp();
    }

    private void enter(Region region) {
        if (!region.isEmpty() && live.add(region.entry())) {
            varyUnlessPassed(region.entry().arguments());
            newBlocks.add(region.entry());
        }
    }

    private void reach(Block block) {
        reached.add(block);
        for (Operation op : block) {
            RegionFlow flow = op.regionCount() == 0 ? null : op.as(RegionFlow.class);
            if (flow != null) {
                flow.describe(op, this::addFlows);
            }
            if (op.regionCount() > 0 || op.successorCount() > 0) {
                varyUnlessPassed(op.results());
            }
            for (int i = 0; i < op.operandCount(); i++) {
                pass(op.use(i));
            }
            schedule(op);
        }
    }

    private void addFlows(Operation sender, int first, int count, List<Value> targets) {
        if (count != targets.size()) {
            targets.forEach(this::vary);
            return;
        }
        for (int i = 0; i < count; i++) {
            flows.computeIfAbsent(sender.use(first + i), use -> new ArrayList<>())
                    .add(targets.get(i));
            flowTargets.add(targets.get(i));
        }
    }

    private void tellUsers(Value value) {
        for (Use use = value.firstUse(); use != null; use = use.next()) {
            if (reached.contains(use.owner().block())) {
                pass(use);
                schedule(use.owner());
            }
        }
    }

    private void schedule(Operation op) {
        if (isPending.add(op)) {
            pending.add(op);
        }
    }

    private void pass(Use use) {
        for (Value target : flows.getOrDefault(use, List.of())) {
            pass(use.value(), target);
        }
    }

    private void pass(Value source, Value target) {
        if (isSeen(source)) {
            join(target, constants.get(source));
        }
    }

    private void evaluate(Operation op) {
        if (op.regionCount() > 0 || op.successorCount() > 0) {
            followControl(op);
        } else if (op.has(Trait.CONSTANT) && op.resultCount() == 1) {
            join(op.result(), modelFor(op.result(), op, 0));
        } else if (Dominance.isGraph(op.block())) {
            // Here an operand may wait for the operation's own result.
            op.results().forEach(this::vary);
        } else if (!varying.containsAll(op.results()) && areSeen(op.operands())) {
            fold(op);
        }
    }

    private void followControl(Operation op) {
        Choice choice = op.as(Choice.class);
        int only = -1;
        if (choice != null) {
            Value selector = op.operand(0);
            if (!isSeen(selector)) {
                return;
            }
            Value model = constants.get(selector);
            IntegerAttr known = model == null ? null : model.constantInteger();
            if (known != null && known.type() == selector.type()) {
                only = choice.chosen(op, known);
            }
        }
        for (int i = 0; i < op.regionCount(); i++) {
            if (only < 0 || only == i) {
                enter(op.region(i));
            }
        }
        for (int i = 0; i < op.successorCount(); i++) {
            if ((only < 0 || only == i) && taken.add(op.edge(i))) {
                take(op, i);
            }
        }
    }

    private void take(Operation op, int successor) {
        Block target = op.successor(successor);
        Branch branch = op.as(Branch.class);
        if (branch == null) {
            target.arguments().forEach(this::vary);
        } else if (target.argumentCount() > 0) {
            int first = branch.forwardedStart(op, successor);
            int count = branch.forwarded(op, successor).size();
            addFlows(op, first, count, target.arguments());
            for (int i = 0; i < count; i++) {
                pass(op.use(first + i));
            }
        }
        if (live.add(target)) {
            newBlocks.add(target);
        }
    }

    /** Folds a copy, since a folder may change its operation and what is assumed here may prove false. */
    private void fold(Operation op) {
        Operation trial = op.copy();
        op.block().insertBefore(op, trial);
        for (int i = 0; i < op.operandCount(); i++) {
            trial.setOperand(i, constants.getOrDefault(op.operand(i), op.operand(i)));
        }
        Foldable folded = trial.kind().fold(trial);
        for (int i = 0; i < op.resultCount(); i++) {
            Foldable one =
                    folded instanceof Foldable.Results results ? results.each().get(i) : folded;
            join(op.result(i), modelFor(one, op, i));
        }
        trial.erase();
    }

    private @Nullable Value modelFor(@Nullable Foldable folded, Operation op, int result) {
        if (folded instanceof Attribute constant) {
            return builder.atEnd(models)
                    .locatedAt(op)
                    .constant(op.kind(), constant, op.result(result).type());
        }
        if (folded instanceof OpResult value && value.constant() != null) {
            Operation model = Objects.requireNonNull(value.definingOp()).copy();
            models.append(model);
            return model.result(value.index());
        }
        return null;
    }

    private void join(Value value, @Nullable Value model) {
        if (model == null || model.type() != value.type() || model.constant() == null) {
            vary(value);
        } else if (!varying.contains(value)) {
            Value before = constants.putIfAbsent(value, model);
            if (before == null) {
                changedValues.add(value);
            } else if (before.constant() != model.constant()) {
                vary(value);
            }
        }
    }

    private void vary(Value value) {
        if (varying.add(value)) {
            constants.remove(value);
            changedValues.add(value);
        }
    }

    private void varyUnlessPassed(List<Value> values) {
        for (Value value : values) {
            if (!flowTargets.contains(value)) {
                vary(value);
            }
        }
    }

    private boolean isSeen(Value value) {
        return varying.contains(value) || constants.containsKey(value);
    }

    private boolean areSeen(List<Value> values) {
        for (Value value : values) {
            if (!isSeen(value)) {
                return false;
            }
        }
        return true;
    }
}
