package dev.sluice.ir.analysis;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.attribute.SymbolRefAttr;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Resolves references to symbols, indexing each table once. */
public final class Symbols {
    private final Map<Operation, SymbolTable> tables = new IdentityHashMap<>(4);

    /** The table of an operation that has the {@link Trait#SYMBOL_TABLE} trait. */
    public SymbolTable table(Operation owner) {
        SymbolTable table = tables.get(owner);
        if (table == null) {
            table = new SymbolTable(owner);
            tables.put(owner, table);
        }
        return table;
    }

    /** The symbol that a reference made by {@code from} names, in the nearest table around that. */
    public @Nullable Operation lookup(Operation from, SymbolRefAttr reference) {
        Operation owner = from.enclosing(Trait.SYMBOL_TABLE);
        return owner == null ? null : lookupIn(owner, reference);
    }

    /** As {@link #lookup(Operation, SymbolRefAttr)}, for a reference that is not nested. */
    public @Nullable Operation lookup(Operation from, String name) {
        Operation owner = from.enclosing(Trait.SYMBOL_TABLE);
        return owner == null ? null : table(owner).lookup(name);
    }

    /** The symbol that a reference names, starting in the table of {@code owner}. */
    public @Nullable Operation lookupIn(Operation owner, SymbolRefAttr reference) {
        Operation symbol = table(owner).lookup(reference.root());
        for (String nested : reference.nested()) {
            symbol = symbol != null && symbol.has(Trait.SYMBOL_TABLE)
                    ? table(symbol).lookup(nested)
                    : null;
        }
        return symbol;
    }
}
