package dev.sluice.transform.convert;

import dev.sluice.ir.Block;
import dev.sluice.ir.Cancellation;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.builtin.BuiltinOps;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.rewrite.Folding;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Converts all within one operation, once, with no rollback. Operations that split blocks go first, then the others in
 * the order of the text, then the constants. What has no pattern stays; {@link #rejectLeftovers} makes that an error.
 */
public final class ConversionDriver {
    /** How often the outcome of a pattern may be converted again before that counts as a cycle. */
    private static final int MAX_DEPTH = 200;

    private static final int MAX_ERRORS = 20;

    private final Operation root;
    private final ConversionTable table;
    private final boolean optimizes;
    private final Casts casts;
    private final Conversion conversion;
    private final Map<Operation, String> reasons = new IdentityHashMap<>();
    /** The operations of this turn, and above them, as on a stack, those that the running patterns have made. */
    private final List<Operation> work = new ArrayList<>();

    private final List<Operation> constants = new ArrayList<>();
    private ConversionTable.Turn turn = ConversionTable.Turn.FORWARD;
    /** A splitting operation that was made too late for its turn, and so calls for another round. */
    private @Nullable Operation latecomer;

    private boolean changed;

    /**
     * @param root stays as it is, and is isolated from above
     * @param optimizes whether folds build on each other, builders fold, and unused constants are dropped
     */
    public ConversionDriver(Operation root, ConversionTable table, boolean optimizes) {
        this.root = root;
        this.table = table;
        this.optimizes = optimizes;
        this.casts = new Casts(root.context());
        this.conversion = new Conversion(this, table.types(), casts);
    }

    Operation root() {
        return root;
    }

    /** Converts, and says whether anything changed. */
    public boolean run() {
        int round = 0;
        do {
            if (latecomer != null && ++round > MAX_DEPTH) {
                throw cycle(latecomer);
            }
            latecomer = null;
            if (table.splits()) {
                turn = ConversionTable.Turn.SPLITTING;
                collectBackwards(root);
                convertFrom(0, 0);
            }
            turn = ConversionTable.Turn.FORWARD;
            enqueueWithin(root);
            if (!optimizes) {
                changed |= SourceFolds.apply(work, table, conversion);
            }
            convertFrom(0, 0);
            if (latecomer == null) {
                turn = ConversionTable.Turn.CONSTANTS;
                work.addAll(constants);
                constants.clear();
                convertFrom(0, 0);
            }
        } while (latecomer != null);
        casts.reconcile();
        return changed;
    }

    private void collectBackwards(Operation parent) {
        for (int i = parent.regionCount() - 1; i >= 0; i--) {
            for (Block block = parent.region(i).last(); block != null; block = block.previous()) {
                for (Operation op = block.last(); op != null; op = op.previous()) {
                    enqueueAlone(op);
                    collectBackwards(op);
                }
            }
        }
    }

    void enqueue(Operation op) {
        enqueueAlone(op);
        if (op.regionCount() > 0) {
            enqueueWithin(op);
        }
    }

    private void enqueueWithin(Operation parent) {
        for (int i = 0; i < parent.regionCount(); i++) {
            for (Block block = parent.region(i).first(); block != null; block = block.next()) {
                for (Operation op = block.first(); op != null; op = op.next()) {
                    enqueue(op);
                }
            }
        }
    }

    void enqueueAlone(Operation op) {
        ConversionTable.Turn own = table.get(op.kind()).turn;
        if (own == ConversionTable.Turn.NEVER || op.mark() == Marks.PENDING || op == root) {
            return;
        }
        if (own == ConversionTable.Turn.SPLITTING && turn != own) {
            // One that has been tried stays as it is.
            latecomer = reasons.containsKey(op) ? latecomer : op;
        } else if (own == turn || turn != ConversionTable.Turn.SPLITTING) {
            op.setMark(Marks.PENDING);
            (own == ConversionTable.Turn.CONSTANTS && turn != own ? constants : work).add(op);
        }
    }

    static void forget(Operation op) {
        op.setMark(Marks.ERASED);
        for (int i = 0; i < op.regionCount(); i++) {
            for (Block block : op.region(i)) {
                for (Operation nested : block) {
                    forget(nested);
                }
            }
        }
    }

    private void convertFrom(int start, int depth) {
        int end = work.size();
        for (int i = start; i < end; i++) {
            Operation op = work.get(i);
            if (op.mark() != Marks.PENDING || !op.isAttached()) {
                continue;
            }
            if (depth > MAX_DEPTH) {
                throw cycle(op);
            }
            op.setMark(Marks.NONE);
            if (convert(op, optimizes || depth > 0 || turn != ConversionTable.Turn.FORWARD)) {
                changed = true;
                if (op.mark() == Marks.NONE && op.isAttached()) {
                    enqueueAlone(op);
                }
            } else if (turn == ConversionTable.Turn.SPLITTING) {
                reasons.putIfAbsent(op, "");
            }
            if (work.size() > end) {
                convertFrom(end, depth + 1);
            }
        }
        for (int i = end - 1; i >= start; i--) {
            work.remove(i);
        }
    }

    private boolean convert(Operation op, boolean folds) {
        Cancellation.check();
        ConversionTable.Row row = table.get(op.kind());
        if (row.ambiguity != null) {
            throw op.error(row.ambiguity);
        }
        conversion.begin(op);
        if (optimizes && row.turn == ConversionTable.Turn.CONSTANTS && op.isUnused()) {
            conversion.erase(op);
            return true;
        }
        Folding.Outcome folded = folds ? Folding.fold(op, conversion) : Folding.Outcome.NOTHING;
        if (folded == Folding.Outcome.REPLACED) {
            return true;
        }
        changed |= folded == Folding.Outcome.IN_PLACE;
        if (table.types().hasRules() && !hasConvertibleTypes(op)) {
            return false;
        }
        for (ConversionPattern pattern : row.patterns) {
            conversion.at(op).folding(optimizes);
            try {
                if (pattern.apply(op, conversion)) {
                    return true;
                }
            } catch (UnsupportedTypeException unsupported) {
                throw op.error("cannot be lowered: " + unsupported.getMessage());
            }
        }
        return false;
    }

    private boolean hasConvertibleTypes(Operation op) {
        Type known = null;
        int operands = op.operandCount();
        for (int i = 0, count = operands + op.resultCount(); i < count; i++) {
            Type type = (i < operands ? op.operand(i) : op.result(i - operands)).type();
            String reason = type == known ? null : table.types().whyNot(type);
            if (reason != null) {
                return conversion.decline(reason);
            }
            known = type;
        }
        return true;
    }

    /** The first reason is that of the best pattern. */
    void declined(Operation op, String reason) {
        reasons.putIfAbsent(op, reason);
    }

    private static DiagnosticException cycle(Operation op) {
        return op.error("cannot be lowered: the patterns that take it keep making operations that they take again");
    }

    /**
     * Fails if illegal operations are left, with an error at each. Casts are mentioned only if nothing else is.
     *
     * @param unclaimed says why there is no pattern for a kind
     */
    public void rejectLeftovers(Predicate<OpKind> illegal, Function<OpKind, String> unclaimed) {
        Set<OpKind> kinds = new HashSet<>();
        for (Region region : root.regions()) {
            for (OpKind kind : KindsPresent.in(region)) {
                if (illegal.test(kind)) {
                    kinds.add(kind);
                }
            }
        }
        if (kinds.isEmpty()) {
            return;
        }
        List<Diagnostic> errors = new ArrayList<>();
        root.walk(op -> {
            boolean isCast = op.is(BuiltinOps.UNREALIZED_CONVERSION_CAST);
            if (op != root
                    && kinds.contains(op.kind())
                    && errors.size() < MAX_ERRORS
                    && (!isCast || kinds.size() == 1)) {
                errors.addAll(
                        (isCast ? strayCast(op) : op.error("cannot be lowered: " + why(op, unclaimed))).diagnostics());
            }
        });
        throw new DiagnosticException(errors);
    }

    private String why(Operation op, Function<OpKind, String> unclaimed) {
        if (table.get(op.kind()).turn == ConversionTable.Turn.NEVER) {
            return unclaimed.apply(op.kind());
        }
        String reason = reasons.getOrDefault(op, "");
        return reason.isEmpty() ? "no lowering takes it with these types and attributes" : reason;
    }

    private static DiagnosticException strayCast(Operation cast) {
        DiagnosticException error = DiagnosticException.at(
                cast.location(),
                "no lowering converts a value from " + Value.types(cast.operands()) + " to "
                        + Value.types(cast.results()));
        Use use = cast.resultCount() == 0 ? null : cast.result().firstUse();
        return use == null
                ? error
                : error.withNote(use.owner().location(), "'" + use.owner().name() + "' needs it here");
    }
}
