package dev.sluice.pass.inference.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.definition.TypeRelations;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.type.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Replaces placeholders as rules determine them. A value gets its type once, and a rule waits on the values that it
 * needs, so the work is linear in the rules.
 */
final class TypeSolver implements TypeRelations {
    private final Map<Value, List<Rule>> waiting = new HashMap<>();
    private final Deque<Rule> ready = new ArrayDeque<>();
    private final Deque<Rule> defaults = new ArrayDeque<>();
    /** For each inferred value, the place in the program that stated its type, or the rule that made it. */
    private final Map<Value, Location> sources = new HashMap<>();

    private final Symbols symbols = new Symbols();
    private @Nullable Operation current;

    private static final class Rule {
        final Operation op;
        final Runnable action;
        int missing;

        Rule(Operation op, Runnable action) {
            this.op = op;
            this.action = action;
        }
    }

    /** Says whose rules come next. */
    void at(Operation op) {
        current = op;
    }

    private Operation op() {
        return requireNonNull(current);
    }

    @Override
    public void same(Value first, Value second) {
        if (!first.type().isPlaceholder()) {
            assign(second, first.type(), first);
        } else if (!second.type().isPlaceholder()) {
            assign(first, second.type(), second);
        } else {
            whenKnown(List.of(first), () -> assign(second, first.type(), first));
            whenKnown(List.of(second), () -> assign(first, second.type(), second));
        }
    }

    @Override
    public void is(Value value, Type type) {
        if (!type.isPlaceholder()) {
            assign(value, type, null);
        }
    }

    @Override
    public void whenKnown(List<? extends Value> inputs, Runnable action) {
        Rule rule = new Rule(op(), action);
        for (Value input : inputs) {
            if (input.type().isPlaceholder()) {
                rule.missing++;
                waiting.computeIfAbsent(input, unused -> new ArrayList<>(2)).add(rule);
            }
        }
        if (rule.missing == 0) {
            ready.add(rule);
        }
    }

    @Override
    public void otherwise(Value value, List<? extends Value> inputs, Supplier<@Nullable Type> usual) {
        whenKnown(
                inputs,
                () -> defaults.add(new Rule(op(), () -> {
                    Type type = value.type().isPlaceholder() ? usual.get() : null;
                    if (type != null) {
                        is(value, type);
                    }
                })));
    }

    @Override
    public Symbols symbols() {
        return symbols;
    }

    /** The type is that of {@code model}, or else the current operation's own. */
    private void assign(Value value, Type type, @Nullable Value model) {
        if (value.type() == type) {
            return;
        }
        Location source = model == null ? op().location() : sourceOf(model);
        if (!value.type().isPlaceholder()) {
            throw op().error("has conflicting types for " + describe(value, model) + ": " + value.type() + " and "
                            + type)
                    .withNote(sourceOf(value), value.type() + " comes from here")
                    .withNote(source, type + " comes from here");
        }
        value.setType(type);
        sources.put(value, source);
        for (Rule rule : Objects.requireNonNullElse(waiting.remove(value), List.<Rule>of())) {
            if (--rule.missing == 0) {
                ready.add(rule);
            }
        }
    }

    private Location sourceOf(Value value) {
        Location source = sources.get(value);
        return source != null ? source : value.location();
    }

    private String describe(Value value, @Nullable Value model) {
        for (Value candidate : model == null ? List.of(value) : List.of(value, model)) {
            int operand = op().operands().indexOf(candidate);
            if (candidate.definingOp() == current) {
                return "result " + candidate.index();
            } else if (operand >= 0) {
                return "operand " + operand;
            }
        }
        return "argument " + value.index();
    }

    /** Runs every rule whose inputs are known. */
    void propagate() {
        for (Rule rule = ready.poll(); rule != null; rule = ready.poll()) {
            run(rule);
        }
    }

    /** Gives usual types one at a time, since each may determine others. */
    void applyDefaults() {
        for (Rule rule = defaults.poll(); rule != null; rule = defaults.poll()) {
            run(rule);
            propagate();
        }
    }

    private void run(Rule rule) {
        current = rule.op;
        try {
            rule.action.run();
        } catch (IllegalArgumentException noSuchType) {
            throw explain(rule.op.error("has no valid type: " + noSuchType.getMessage()), rule.op);
        } catch (DiagnosticException error) {
            throw error.diagnostics().get(0).notes().isEmpty() ? explain(error, rule.op) : error;
        }
    }

    /** Adds to an error at {@code op} where its inferred types come from. */
    DiagnosticException explain(DiagnosticException error, Operation op) {
        DiagnosticException explained = error;
        Set<Type> told = new HashSet<>();
        for (List<Value> values : List.of(op.operands(), op.results())) {
            for (Value value : values) {
                Location source = sources.get(value);
                if (source != null && told.add(value.type())) {
                    explained = explained.withNote(source, value.type() + " comes from here");
                }
            }
        }
        return explained;
    }
}
