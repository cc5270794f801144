package dev.sluice.pass.inference.impl;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Placeholders;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.verify.Verifier;
import dev.sluice.transform.interfaces.Call;
import dev.sluice.transform.interfaces.Callable;
import dev.sluice.transform.interfaces.RelatesTypes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hands a module's rules to the solver, and then checks and records what that found. */
final class Inference {
    private final RuleBook rules;
    private final TypeSolver solver = new TypeSolver();
    private final Map<Operation, Signature> signatures = new HashMap<>();
    private final List<Operation> open = new ArrayList<>();
    // A likelier reason for an undetermined type than the lack of a rule.
    private @Nullable DiagnosticException brokenLink;

    /** Stand-ins for the types that a function declares. */
    private record Signature(List<Value> inputs, List<Value> results) {}

    Inference(RuleBook rules) {
        this.rules = rules;
    }

    void resolve(Operation root) {
        // Rules change types as they go, so what is open must be noted first.
        List<Operation> involved = new ArrayList<>();
        root.walk(op -> {
            if (op.regionCount() > 0 || refersToSymbol(op) || Placeholders.isNearOpen(op)) {
                involved.add(op);
            }
            if (Placeholders.isOpen(op)) {
                open.add(op);
            }
        });
        for (Operation op : involved) {
            relate(op);
        }
        solver.applyDefaults();
        for (Operation op : open) {
            requireResolved(op);
            op.setAttribute(Placeholders.WRITTEN_TYPES, null);
        }
        // A function with no type for a result is blamed only if no operation within it is.
        open.forEach(this::updateSignature);
        verify(root);
    }

    private static boolean refersToSymbol(Operation op) {
        for (int slot = 0; slot < op.slotCount(); slot++) {
            if (op.slot(slot) instanceof SymbolRefAttr) {
                return true;
            }
        }
        return op.as(Call.class) != null;
    }

    private void relate(Operation op) {
        solver.at(op);
        for (int i = 0; Placeholders.hasWrittenTypes(op) && i < op.operandCount(); i++) {
            Type written = Placeholders.writtenType(op, i);
            if (!written.isPlaceholder()) {
                solver.is(op.operand(i), written);
            }
        }
        if (op.kind().isRegistered()) {
            op.kind().definition().relateTypes(op, solver);
        }
        for (RelatesTypes rule : rules.rulesFor(op, RelatesTypes.class)) {
            rule.relate(op, solver);
        }
        rules.describeFlows(
                op, (sender, first, count, targets) -> connect(sender, sender.operands(first, count), targets));
        solver.at(op);
        relateFunction(op);
        relateCall(op);
        solver.propagate();
    }

    private void relateFunction(Operation op) {
        Callable function = op.as(Callable.class);
        if (function == null || function.body(op).isEmpty()) {
            return;
        }
        Signature signature = signatureOf(op, function);
        List<Value> arguments = function.body(op).entry().arguments();
        // A kernel's body may take buffers after its arguments.
        connect(op, signature.inputs, arguments.subList(0, Math.min(arguments.size(), signature.inputs.size())));
        for (Operation exit : Bodies.exits(function.body(op))) {
            connect(exit, exit.operands(), signature.results);
        }
    }

    private void relateCall(Operation op) {
        Call call = op.as(Call.class);
        SymbolRefAttr name = call == null ? null : call.callee(op);
        if (call == null || name == null) {
            return;
        }
        Operation callee = solver.symbols().lookup(op, name);
        Callable function = callee == null ? null : callee.as(Callable.class);
        if (callee == null || function == null) {
            noteBroken(op.error("calls " + name + ", which is no function here"));
            return;
        }
        Signature signature = signatureOf(callee, function);
        connect(op, call.arguments(op), signature.inputs);
        connect(op, op.results(), signature.results);
    }

    private Signature signatureOf(Operation op, Callable function) {
        return signatures.computeIfAbsent(
                op,
                unused -> new Signature(
                        standIns(op, function.argumentTypes(op)), standIns(op, function.resultTypes(op))));
    }

    private static List<Value> standIns(Operation function, List<Type> types) {
        Block holder = new Block();
        for (Type type : types) {
            holder.addArgument(type, function.location());
        }
        return holder.arguments();
    }

    private void connect(Operation op, List<Value> values, List<Value> targets) {
        solver.at(op);
        if (values.size() != targets.size()) {
            noteBroken(op.error("has " + values.size() + " values where " + targets.size() + " are expected"));
        }
        for (int i = 0; i < Math.min(values.size(), targets.size()); i++) {
            solver.same(values.get(i), targets.get(i));
        }
    }

    private void noteBroken(DiagnosticException error) {
        if (brokenLink == null) {
            brokenLink = error;
        }
    }

    private void requireResolved(Operation op) {
        requireResolved(op, "result", op.results());
        Callable function = op.as(Callable.class);
        if (function != null) {
            requireResolved(op, "argument", signatureOf(op, function).inputs);
        }
        for (Region region : op.regions()) {
            for (Block block : region) {
                requireResolved(op, "block argument", block.arguments());
            }
        }
    }

    private void requireResolved(Operation op, String what, List<Value> values) {
        for (Value value : values) {
            if (value.type().isPlaceholder()) {
                DiagnosticException error = op.error("has no type for " + what + " " + value.index()
                        + ", and nothing determines one; write it in place of " + value.type());
                if (brokenLink != null) {
                    Diagnostic cause = brokenLink.diagnostics().get(0);
                    throw error.withNote(cause.location(), "perhaps because " + cause.message());
                }
                throw value.definingOp() == null
                                && value.block().isAttached()
                                && !value.block().isEntry()
                        ? error.withNote(value.location(), "the argument is here")
                        : error;
            }
        }
    }

    private void updateSignature(Operation op) {
        Callable function = op.as(Callable.class);
        if (function == null) {
            return;
        }
        Signature signature = signatureOf(op, function);
        requireResolved(op, "result", signature.results);
        try {
            function.setTypes(op, Value.types(signature.inputs), Value.types(signature.results));
        } catch (IllegalArgumentException refused) {
            throw op.error("cannot have the types that were inferred: " + refused.getMessage());
        }
    }

    /** Checks all that had to wait for real types. */
    private void verify(Operation root) {
        Operation left = Placeholders.find(root);
        if (left != null) {
            throw left.error("has a placeholder in an attribute that cannot be inferred; write the type");
        }
        try {
            Verifier.verify(root);
        } catch (DiagnosticException invalid) {
            Location where = invalid.diagnostics().get(0).location();
            throw open.stream()
                    .filter(op -> op.location() == where)
                    .findFirst()
                    .map(op -> solver.explain(invalid, op))
                    .orElse(invalid);
        }
    }
}
