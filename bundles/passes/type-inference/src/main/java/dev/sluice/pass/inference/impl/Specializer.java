package dev.sluice.pass.inference.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.interfaces.Call;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Refines a kernel, and gives each function that it calls with more precise arguments a copy for those. */
final class Specializer {
    // Deeper calls keep their casts, which bounds the stack.
    private static final int MAX_DEPTH = 64;

    private final Operation root;
    private final Symbols symbols;
    private final RuleBook rules;
    /** The copies of each function, by the types of their arguments. */
    private final Map<Operation, Map<List<Type>, Operation>> copies = new HashMap<>();
    /** For each copy, in the order of making, the function as the input had it. */
    private final Map<Operation, Operation> originals = new LinkedHashMap<>();
    /** The originals whose copies are being refined. Calls to those are recursive, and keep their casts. */
    private final Set<Operation> active = new HashSet<>();

    Specializer(Operation root, Symbols symbols, RuleBook rules) {
        this.root = root;
        this.symbols = symbols;
        this.rules = rules;
    }

    void refineKernel(Operation kernel, List<Type> inputs) {
        active.add(kernel);
        refineBody(kernel, inputs);
        eraseSuperseded();
    }

    private void refineBody(Operation function, List<Type> inputs) {
        Region body = Signatures.body(function);
        for (int i = inputs.size() - 1; i >= 0; i--) {
            Casts.retype(body.entry().argument(i), inputs.get(i));
        }
        Signatures.set(function, inputs, Signatures.of(function).results());
        new BodyRefiner(function.context(), rules, this).refine(body);
    }

    /** Returns whether the call now goes to another function. */
    boolean refineCall(Operation op) {
        Call call = requireNonNull(op.as(Call.class));
        SymbolRefAttr name = call.callee(op);
        Operation callee = name == null ? null : symbols.lookup(op, name);
        if (callee == null
                || !Signatures.isRefinable(callee)
                || !call.arguments(op).equals(op.operands())) {
            return false;
        }
        Operation original = originals.getOrDefault(callee, callee);
        List<Type> inputs = new ArrayList<>();
        op.operands().forEach(argument -> inputs.add(Casts.origin(argument).type()));
        if (inputs.equals(Value.types(op.operands())) || active.contains(original) || active.size() > MAX_DEPTH) {
            return false;
        }
        Operation copy = copyFor(original, inputs);
        List<Type> results = Signatures.of(copy).results();
        for (int i = 0; i < results.size(); i++) {
            if (!Precision.implies(results.get(i), op.result(i).type())) {
                return false;
            }
        }
        Signatures.redirect(op, copy);
        for (int i = 0; i < op.operandCount(); i++) {
            op.setOperand(i, Casts.origin(op.operand(i)));
        }
        for (int i = results.size() - 1; i >= 0; i--) {
            Casts.retype(op.result(i), results.get(i));
        }
        return true;
    }

    private Operation copyFor(Operation original, List<Type> inputs) {
        Map<List<Type>, Operation> known = copies.computeIfAbsent(original, unused -> new HashMap<>());
        Operation copy = known.get(inputs);
        if (copy == null) {
            copy = Signatures.copy(original, symbols);
            known.put(inputs, copy);
            originals.put(copy, original);
            active.add(original);
            refineBody(copy, inputs);
            refineResults(copy);
            active.remove(original);
        }
        return copy;
    }

    private static void refineResults(Operation function) {
        FunctionType type = Signatures.of(function);
        List<Operation> exits = Bodies.exits(Signatures.body(function));
        List<Type> results = new ArrayList<>(type.results());
        for (int i = 0; i < results.size() && !exits.isEmpty(); i++) {
            Type joined = Casts.origin(exits.get(0).operand(i)).type();
            for (Operation exit : exits) {
                joined = joined == null
                        ? null
                        : Precision.join(joined, Casts.origin(exit.operand(i)).type());
            }
            if (joined != null && Precision.isMorePrecise(joined, results.get(i))) {
                results.set(i, joined);
                for (Operation exit : exits) {
                    Casts.pass(exit.use(i), joined);
                }
            }
        }
        Signatures.set(function, type.inputs(), results);
        Casts.eraseUnused(Signatures.body(function));
    }

    /** Erases the copies, and the private functions that were copied, that nothing calls any more. */
    private void eraseSuperseded() {
        Set<Operation> candidates = new LinkedHashSet<>(originals.keySet());
        originals.values().stream().filter(SymbolTable::isPrivate).forEach(candidates::add);
        Deque<Operation> live = new ArrayDeque<>();
        Set<Operation> dead = new LinkedHashSet<>(candidates);
        for (live.add(root); !live.isEmpty(); ) {
            markReferences(live.remove(), candidates, dead, live);
        }
        for (Operation function : dead) {
            symbols.table(requireNonNull(function.parentOp())).erase(function);
        }
    }

    private void markReferences(Operation op, Set<Operation> candidates, Set<Operation> dead, Deque<Operation> live) {
        SymbolTable.forEachReference(op, reference -> {
            Operation target = symbols.lookup(op, reference);
            if (target != null && dead.remove(target)) {
                live.add(target);
            }
        });
        for (Region region : op.regions()) {
            for (Block block : region) {
                for (Operation inner : block) {
                    if (!candidates.contains(inner)) {
                        markReferences(inner, candidates, dead, live);
                    }
                }
            }
        }
    }
}
