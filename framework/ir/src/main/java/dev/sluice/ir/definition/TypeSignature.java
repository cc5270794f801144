package dev.sluice.ir.definition;

import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Slotted;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Placeholders;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The type rules of an operation's operands and results, which serve to verify, to infer and to parse. */
final class TypeSignature {
    private final Groups operands;
    private final Groups results;
    private final Slots slots;
    // One for each operand group, then one for each result group.
    private final TypeRule[] rules;
    private final String[] descriptions;
    private final int[] variables;
    private final TypeRule[] bounds;
    private final String[] boundDescriptions;

    TypeSignature(Context context, Dialect dialect, Form op, Groups operands, Groups results, Slots slots) {
        this.operands = operands;
        this.results = results;
        this.slots = slots;
        List<Form> groups = new ArrayList<>(op.field("operands").items());
        groups.addAll(op.field("results").items());
        rules = new TypeRule[groups.size()];
        descriptions = new String[rules.length];
        variables = new int[rules.length];
        for (int i = 0; i < rules.length; i++) {
            rules[i] = TypeRule.decode(context, dialect, groups.get(i).item(1));
            descriptions[i] = groups.get(i).word(2);
            variables[i] = rules[i].variable();
        }
        Form declared = op.field("variables");
        bounds = new TypeRule[declared.size()];
        boundDescriptions = new String[bounds.length];
        for (int i = 0; i < bounds.length; i++) {
            bounds[i] = TypeRule.decode(context, dialect, declared.item(i).item(0));
            boundDescriptions[i] = declared.item(i).word(1);
        }
    }

    int variableCount() {
        return bounds.length;
    }

    TypeRule bound(int variable) {
        return bounds[variable];
    }

    TypeRule rule(int group) {
        return rules[group];
    }

    TypeBindings bindingsFor(Slotted subject) {
        return new TypeBindings(bounds.length).reset(bounds.length, subject, slots);
    }

    /** Binds the variable that a group is declared as, if it is one and is still free. Results follow operands. */
    void observe(int group, Type type, TypeBindings bindings) {
        int variable = variables[group];
        if (variable >= 0 && bindings.variable(variable) == null && !type.isPlaceholder()) {
            bindings.bind(variable, type);
        }
    }

    @Nullable
    Type resolve(int group, TypeBindings bindings) {
        return rules[group].resolve(bindings);
    }

    /** Adds a draft's results. */
    void infer(OpDraft draft) {
        TypeBindings bindings = bindOperands(draft);
        for (int group = 0; group < results.count(); group++) {
            draft.result(resultType(draft, group, bindings));
        }
    }

    TypeBindings bindOperands(OpDraft draft) {
        TypeBindings bindings = bindingsFor(draft);
        int total = draft.operandCount();
        for (int group = 0; group < operands.count(); group++) {
            if (variables[group] >= 0 && operands.size(draft, total, group) > 0) {
                observe(
                        group,
                        draft.operandAt(operands.start(draft, total, group)).type(),
                        bindings);
            }
        }
        return bindings;
    }

    Type resultType(OpDraft draft, int group, TypeBindings bindings) {
        Type type = resolve(operands.count() + group, bindings);
        type = type != null ? type : placeholderAmongOperands(draft);
        if (type == null) {
            throw draft.error(
                    "cannot infer the type of result '" + results.name(group) + "' from its operands and attributes");
        }
        return type;
    }

    static @Nullable Type placeholderAmongOperands(OpDraft draft) {
        for (int i = 0; draft.context().placeholder() != null && i < draft.operandCount(); i++) {
            if (draft.operandAt(i).type().isPlaceholder()) {
                return draft.operandAt(i).type();
            }
        }
        return null;
    }

    /** States what the rules say about an operation whose counts and attributes are known to be right. */
    void relate(Operation op, TypeRelations relations) {
        @Nullable Value[] models = new Value[bounds.length];
        for (int group = 0; group < rules.length; group++) {
            int variable = variables[group];
            for (int i = start(op, group), end = i + size(op, group); variable >= 0 && i < end; i++) {
                Value model = models[variable];
                if (model == null) {
                    models[variable] = valueAt(op, group, i);
                } else {
                    relations.same(model, valueAt(op, group, i));
                }
            }
        }
        Runnable derive = () -> derive(op, models, relations);
        derive.run();
        for (Value model : models) {
            if (model != null && model.type().isPlaceholder()) {
                relations.whenKnown(List.of(model), derive);
            }
        }
    }

    /** Applies each rule that allows only one type, given the variables that are known so far. */
    private void derive(Operation op, @Nullable Value[] models, TypeRelations relations) {
        TypeBindings bindings = bindingsFor(op);
        for (int variable = 0; variable < models.length; variable++) {
            Value model = models[variable];
            if (model != null && !model.type().isPlaceholder()) {
                bindings.bind(variable, model.type());
            }
        }
        for (int group = 0; group < rules.length; group++) {
            Type type = (variables[group] < 0 ? rules[group] : bounds[variables[group]]).resolve(bindings);
            for (int i = start(op, group), end = i + size(op, group); type != null && i < end; i++) {
                relations.is(valueAt(op, group, i), type);
            }
        }
    }

    /** Checks what a hook may assume of the operands, all of which have real types. */
    void verifyOperands(Operation op) {
        TypeBindings bindings = bindingsFor(op);
        for (int group = 0; group < rules.length; group++) {
            if (size(op, group) > 0) {
                observe(group, typeAt(op, group, start(op, group)), bindings);
            }
        }
        for (int group = 0; group < operands.count(); group++) {
            int variable = variables[group];
            for (int i = start(op, group), end = i + size(op, group); i < end; i++) {
                Type type = typeAt(op, group, i);
                if (!(variable < 0 ? rules[group] : bounds[variable]).matches(type, bindings)) {
                    throw mismatch(op, group, type, variable < 0 ? descriptions[group] : boundDescriptions[variable]);
                }
            }
        }
    }

    /** Whether each type that only {@code op} states is among those shown, or follows from them. */
    boolean recovers(Operation op, Set<Type> shown, boolean withResults) {
        TypeBindings bindings = bindingsFor(op);
        for (int group = 0; group < rules.length; group++) {
            if (size(op, group) > 0 && shown.contains(writtenAt(op, group, start(op, group)))) {
                observe(group, writtenAt(op, group, start(op, group)), bindings);
            }
        }
        for (int group = 0; group < (withResults ? rules.length : operands.count()); group++) {
            for (int i = start(op, group), end = i + size(op, group); i < end; i++) {
                Type type = writtenAt(op, group, i);
                boolean stated = group < operands.count() ? type != typeAt(op, group, i) : !type.isPlaceholder();
                if (stated && !shown.contains(type) && resolve(group, bindings) != type) {
                    return false;
                }
            }
        }
        return true;
    }

    private Type writtenAt(Operation op, int group, int position) {
        return group < operands.count() ? Placeholders.writtenType(op, position) : typeAt(op, group, position);
    }

    /** Checks the types of an operation whose counts and attributes are known to be right. */
    void verify(Operation op, TypeBindings bindings) {
        bindings.reset(bounds.length, op, slots);
        for (int group = 0; group < rules.length; group++) {
            if (variables[group] >= 0 && size(op, group) > 0) {
                observe(group, typeAt(op, group, start(op, group)), bindings);
            }
        }
        long boundsChecked = 0;
        for (int group = 0; group < rules.length; group++) {
            int variable = variables[group];
            for (int i = start(op, group), end = i + size(op, group); i < end; i++) {
                Type type = typeAt(op, group, i);
                if (variable < 0 ? !rules[group].matches(type, bindings) : bindings.variable(variable) != type) {
                    throw mismatch(op, group, type, expectation(op, group, bindings));
                }
                if (variable >= 0 && (boundsChecked & 1L << variable) == 0) {
                    boundsChecked |= 1L << variable;
                    if (!bounds[variable].matches(type, bindings)) {
                        throw mismatch(op, group, type, boundDescriptions[variable]);
                    }
                }
            }
        }
    }

    private int start(Operation op, int group) {
        return group < operands.count()
                ? operands.start(op, op.operandCount(), group)
                : results.start(op, op.resultCount(), group - operands.count());
    }

    private int size(Operation op, int group) {
        return group < operands.count()
                ? operands.size(op, op.operandCount(), group)
                : results.size(op, op.resultCount(), group - operands.count());
    }

    private Type typeAt(Operation op, int group, int position) {
        return valueAt(op, group, position).type();
    }

    private Value valueAt(Operation op, int group, int position) {
        return group < operands.count() ? op.operand(position) : op.result(position);
    }

    private String expectation(Operation op, int group, TypeBindings bindings) {
        Type exact = resolve(group, bindings);
        for (int other = 0; other < group && variables[group] >= 0; other++) {
            if (variables[other] == variables[group] && size(op, other) > 0) {
                return exact + ", like " + describe(other);
            }
        }
        return exact == null ? descriptions[group] : exact.toString();
    }

    private DiagnosticException mismatch(Operation op, int group, Type found, String expected) {
        return op.error("needs " + describe(group) + " to be " + expected + ", but it is " + found);
    }

    private String describe(int group) {
        return group < operands.count()
                ? "operand '" + operands.name(group) + "'"
                : "result '" + results.name(group - operands.count()) + "'";
    }
}
