package dev.sluice.pass.inference.impl;

import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.definition.TypeBindings;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.interfaces.Call;
import dev.sluice.transform.interfaces.RefinesShapes;
import dev.sluice.transform.rewrite.Folding;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pushes precise types through one function. The IR stays valid: what cannot take such a type keeps a cast. */
final class BodyRefiner {
    private final RuleBook rules;
    private final Specializer calls;
    private final Rewriter rewriter;
    private final TypeBindings bindings = new TypeBindings();
    private boolean changed;

    BodyRefiner(Context context, RuleBook rules, Specializer calls) {
        this.rules = rules;
        this.calls = calls;
        this.rewriter = new Rewriter(context);
    }

    void refine(Region body) {
        do {
            changed = false;
            body.walk(op -> changed |= refine(op));
            changed |= Joins.refine(body, rules);
        } while (changed);
        Casts.eraseUnused(body);
    }

    private boolean refine(Operation op) {
        if (op.is(Casts.CAST)) {
            return refineCast(op);
        }
        if (op.as(Call.class) != null) {
            return calls.refineCall(op);
        }
        List<Value> operands = new ArrayList<>(op.operands());
        operands.replaceAll(Casts::origin);
        for (RefinesShapes rule : rules.rulesFor(op, RefinesShapes.class)) {
            List<Value> refined = rule.refine(op, operands, rewriter.at(op));
            if (refined != null) {
                replace(op, refined);
                return true;
            }
        }
        if (!isSelfContained(op)) {
            return false;
        }
        boolean absorbed = !operands.equals(op.operands()) && absorb(op, operands);
        return foldToConstants(op) || absorbed;
    }

    /** Whether its own verifier can tell if it takes another type. That of a builtin cast accepts anything. */
    private static boolean isSelfContained(Operation op) {
        return op.kind().isRegistered()
                && !op.has(Trait.TERMINATOR)
                && !op.kind().definition().usesSymbols()
                && op.regionCount() == 0
                && op.as(RefinesShapes.class) == null
                && !op.kind().dialectName().equals("builtin")
                && !op.is(Kernels.LAUNCH);
    }

    /** Takes a cast straight from the origin. If it states something new, it now also states what the origin does. */
    private boolean refineCast(Operation cast) {
        Value source = Casts.origin(cast.operand(0));
        Type declared = cast.result().type();
        Type met = Precision.meet(source.type(), declared);
        boolean onlyForgets = Precision.implies(source.type(), declared);
        if (met == null || source == cast.result()) {
            return false;
        }
        if (source == cast.operand(0) && source.type() != declared && (onlyForgets || met == declared)) {
            return false;
        }
        replace(cast, List.of(Casts.to(onlyForgets ? source.type() : met, source, rewriter.at(cast))));
        return true;
    }

    private void replace(Operation op, List<Value> refined) {
        List<Value> replacements = new ArrayList<>();
        for (int i = 0; i < op.resultCount(); i++) {
            replacements.add(Casts.to(op.result(i).type(), refined.get(i), rewriter.at(op)));
        }
        rewriter.replace(op, replacements);
    }

    /** Gives an operation precise operands, and the results that its rules then infer, if it verifies with those. */
    private boolean absorb(Operation op, List<Value> operands) {
        List<Value> oldOperands = List.copyOf(op.operands());
        List<Type> oldTypes = Value.types(op.results());
        setOperands(op, operands);
        List<Type> types = isValid(op, oldTypes) ? oldTypes : inferredTypes(op, oldTypes);
        if (types == null || !isValid(op, types)) {
            setOperands(op, oldOperands);
            return false;
        }
        for (int i = 0; i < types.size(); i++) {
            Casts.retype(op.result(i), types.get(i));
        }
        return true;
    }

    private static void setOperands(Operation op, List<Value> operands) {
        for (int i = 0; i < operands.size(); i++) {
            op.setOperand(i, operands.get(i));
        }
    }

    private boolean isValid(Operation op, List<Type> resultTypes) {
        List<Type> actual = Value.types(op.results());
        setTypes(op, resultTypes);
        try {
            op.kind().definition().verify(op, bindings);
            return true;
        } catch (DiagnosticException invalid) {
            return false;
        } finally {
            setTypes(op, actual);
        }
    }

    private static void setTypes(Operation op, List<Type> types) {
        for (int i = 0; i < types.size(); i++) {
            op.result(i).setType(types.get(i));
        }
    }

    /** Null unless there are such types, and each implies the old one. */
    private static @Nullable List<Type> inferredTypes(Operation op, List<Type> oldTypes) {
        OpDraft draft = OpDraft.withInputsOf(op);
        try {
            op.kind().definition().inferResults(draft);
        } catch (DiagnosticException undetermined) {
            return null;
        }
        List<Type> types = new ArrayList<>();
        for (int i = 0; i < Math.min(draft.resultCount(), oldTypes.size()); i++) {
            if (Precision.implies(draft.resultType(i), oldTypes.get(i))) {
                types.add(draft.resultType(i));
            }
        }
        return types.size() == oldTypes.size() ? types : null;
    }

    /** Folds what may feed a size: an operation with no effects that gives an index or an integer. */
    private boolean foldToConstants(Operation op) {
        boolean givesNumber = op.resultCount() > 0
                && (op.result().type() instanceof IndexType || op.result().type() instanceof IntegerType);
        if (!givesNumber || op.has(Trait.CONSTANT) || !op.has(Trait.NO_EFFECTS)) {
            return false;
        }
        return Folding.fold(op, rewriter) == Folding.Outcome.REPLACED;
    }
}
