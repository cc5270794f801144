package dev.sluice.ir.analysis;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.diagnostic.DiagnosticException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The symbols defined directly within one operation, by name. It sees only changes that are made through it. */
public final class SymbolTable {
    public static final String NAME = "sym_name";
    public static final String VISIBILITY = "sym_visibility";

    private final Operation owner;
    private final Map<String, Operation> symbols = new HashMap<>();
    private int nextSuffix;

    /** Throws a {@link DiagnosticException} if two symbols share a name. */
    public SymbolTable(Operation owner) {
        this.owner = owner;
        for (Block block : owner.region(0)) {
            for (Operation op = block.first(); op != null; op = op.next()) {
                String name = nameOf(op);
                Operation earlier = name == null ? null : symbols.putIfAbsent(name, op);
                if (earlier != null) {
                    throw DiagnosticException.at(op.location(), "the symbol '" + name + "' is defined twice")
                            .withNote(earlier.location(), "first defined here");
                }
            }
        }
    }

    public Operation owner() {
        return owner;
    }

    public @Nullable Operation lookup(String name) {
        return symbols.get(name);
    }

    /** {@code stem} if that is free, and otherwise {@code stem} with a suffix that makes it so. */
    public String uniqueName(String stem) {
        String name = stem;
        while (symbols.containsKey(name)) {
            name = stem + "_" + nextSuffix++;
        }
        return name;
    }

    /** Registers a symbol, renaming it if its name is taken and appending it if it is detached. Returns its name. */
    public String insert(Operation symbol) {
        String name = uniqueName(requireNonNull(nameOf(symbol), "the operation has no symbol name"));
        symbol.setAttribute(NAME, StringAttr.of(symbol.context(), name));
        if (!symbol.isAttached()) {
            Block body = owner.region(0).entry();
            Operation last = body.last();
            body.insertBefore(last != null && last.has(Trait.TERMINATOR) ? last : null, symbol);
        }
        symbols.put(name, symbol);
        return name;
    }

    public void erase(Operation symbol) {
        symbols.remove(nameOf(symbol));
        symbol.erase();
    }

    /** The name of the symbol that an operation defines, if it defines one. */
    public static @Nullable String nameOf(Operation op) {
        return (op.has(Trait.SYMBOL) || op.hasDiscardable()) && op.attribute(NAME) instanceof StringAttr name
                ? name.value()
                : null;
    }

    /** {@code public}, {@code private} or {@code nested}. */
    public static String visibilityOf(Operation op) {
        return op.attribute(VISIBILITY) instanceof StringAttr visibility ? visibility.value() : "public";
    }

    public static boolean isPrivate(Operation op) {
        return visibilityOf(op).equals("private");
    }

    /** Visits the references in the attributes of {@code op} itself, however deeply they are nested in those. */
    public static void forEachReference(Operation op, Consumer<SymbolRefAttr> visitor) {
        for (int slot = 0; slot < op.slotCount(); slot++) {
            visit(op.slot(slot), visitor);
        }
        if (op.hasDiscardable()) {
            visit(op.discardable(), visitor);
        }
    }

    private static void visit(@Nullable Attribute attribute, Consumer<SymbolRefAttr> visitor) {
        if (attribute instanceof SymbolRefAttr reference) {
            visitor.accept(reference);
        } else if (attribute instanceof ArrayAttr array) {
            for (Attribute element : array.elements()) {
                visit(element, visitor);
            }
        } else if (attribute instanceof DictionaryAttr dictionary) {
            for (NamedAttribute entry : dictionary.entries()) {
                visit(entry.value(), visitor);
            }
        } else if (attribute instanceof DialectAttr parametric) {
            for (int slot = 0; slot < parametric.definition().slots().count(); slot++) {
                visit(parametric.slot(slot), visitor);
            }
        }
    }
}
