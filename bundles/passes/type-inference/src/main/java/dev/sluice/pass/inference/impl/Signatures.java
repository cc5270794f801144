package dev.sluice.pass.inference.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.function.Functions;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.interfaces.Call;
import dev.sluice.transform.interfaces.Callable;
import java.util.ArrayList;
import java.util.List;

/** Reads and writes the types of functions whose shapes can be refined. */
final class Signatures {
    private Signatures() {}

    /** Whether {@code op} is a function with a body and a builtin function type. */
    static boolean isRefinable(Operation op) {
        Callable function = op.as(Callable.class);
        return function != null
                && !function.body(op).isEmpty()
                && op.attribute(Functions.TYPE) instanceof TypeAttr held
                && held.value() instanceof FunctionType;
    }

    static FunctionType of(Operation function) {
        return (FunctionType) ((TypeAttr) requireNonNull(function.attribute(Functions.TYPE))).value();
    }

    static Region body(Operation function) {
        return requireNonNull(function.as(Callable.class)).body(function);
    }

    static void set(Operation function, List<Type> inputs, List<Type> results) {
        requireNonNull(function.as(Callable.class)).setTypes(function, inputs, results);
    }

    /** Adds a private copy after a function. */
    static Operation copy(Operation function, Symbols symbols) {
        Operation copy = function.copy();
        copy.setAttribute(SymbolTable.VISIBILITY, StringAttr.of(function.context(), "private"));
        // The table must be indexed before it holds the name twice.
        SymbolTable table = symbols.table(requireNonNull(function.parentOp()));
        function.block().insertBefore(function.next(), copy);
        table.insert(copy);
        return copy;
    }

    /** Has a call name {@code callee}, which is in the same table as the function that it names now. */
    static void redirect(Operation call, Operation callee) {
        SymbolRefAttr old = requireNonNull(requireNonNull(call.as(Call.class)).callee(call));
        List<String> path = new ArrayList<>(List.of(old.root()));
        path.addAll(old.nested());
        path.set(path.size() - 1, requireNonNull(SymbolTable.nameOf(callee)));
        for (int slot = 0; slot < call.slotCount(); slot++) {
            if (call.slot(slot) == old) {
                call.setSlot(slot, SymbolRefAttr.of(call.context(), path.get(0), path.subList(1, path.size())));
            }
        }
    }
}
