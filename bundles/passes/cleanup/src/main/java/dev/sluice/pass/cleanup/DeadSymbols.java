package dev.sluice.pass.cleanup;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.SymbolRefAttr;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Erases the symbols that are hidden from outside and that nothing live refers to, in nested tables too. */
final class DeadSymbols {
    private final Symbols symbols = new Symbols();
    private final Set<Operation> live = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Operation> hiddenTables = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Deque<Operation> pending = new ArrayDeque<>();
    private final List<Operation> candidates = new ArrayList<>();
    private final Operation root;

    private DeadSymbols(Operation root) {
        this.root = root;
    }

    static boolean erase(Operation root) {
        if (!root.has(Trait.SYMBOL_TABLE)) {
            throw root.error("is no symbol table, so symbol-dce cannot run on it");
        }
        DeadSymbols analysis = new DeadSymbols(root);
        analysis.enterTable(root, root.parentOp() == null);
        while (!analysis.pending.isEmpty()) {
            analysis.follow(analysis.pending.remove());
        }
        boolean changed = false;
        for (Operation candidate : analysis.candidates) {
            if (!analysis.live.contains(candidate)) {
                candidate.erase();
                changed = true;
            }
        }
        return changed;
    }

    private void enterTable(Operation table, boolean withinHidden) {
        boolean hidden = withinHidden || SymbolTable.nameOf(table) == null || SymbolTable.isPrivate(table);
        if (hidden) {
            hiddenTables.add(table);
        }
        for (Block block : table.region(0)) {
            for (Operation op : block) {
                String visibility = op.has(Trait.SYMBOL) && op.isUnused() ? SymbolTable.visibilityOf(op) : "public";
                if (visibility.equals("private") || (hidden && visibility.equals("nested"))) {
                    candidates.add(op);
                } else {
                    keep(op);
                }
            }
        }
    }

    private void keep(Operation op) {
        if (live.add(op)) {
            pending.add(op);
        }
    }

    private void follow(Operation op) {
        SymbolTable.forEachReference(op, reference -> keepPath(op, reference));
        if (op.has(Trait.SYMBOL_TABLE)) {
            enterTable(op, hiddenTables.contains(op.enclosing(Trait.SYMBOL_TABLE)));
            return;
        }
        for (int i = 0; i < op.regionCount(); i++) {
            for (Block block : op.region(i)) {
                for (Operation nested : block) {
                    follow(nested);
                }
            }
        }
    }

    private void keepPath(Operation from, SymbolRefAttr reference) {
        Operation symbol = symbols.lookup(from, reference.root());
        for (int depth = 0; symbol != null && root.contains(symbol); depth++) {
            keep(symbol);
            boolean goesOn = depth < reference.nested().size() && symbol.has(Trait.SYMBOL_TABLE);
            symbol = goesOn ? symbols.table(symbol).lookup(reference.nested().get(depth)) : null;
        }
    }
}
