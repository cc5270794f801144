package dev.sluice.ir.text;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Block;
import dev.sluice.ir.Interned;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds what gets an alias, in the order that decides the names. That depends on what custom syntax prints, so it runs
 * the syntax, but only of the few operations that mention something whose spelling is not fixed.
 */
final class AliasCollector extends BaseOpPrinter {
    private final TextPrinter probe = new TextPrinter(new Aliases());
    private final Map<Interned, Boolean> probed = new HashMap<>();
    private final Map<Interned, Item> items = new HashMap<>();
    private final List<Item> aliased = new ArrayList<>();
    private @Nullable Item visiting;
    private boolean dependsOnOrder;

    /** A type or attribute that has an alias, or holds one that does. */
    static final class Item implements Comparable<Item> {
        final Interned value;
        final @Nullable String stem;
        final List<Item> parts = new ArrayList<>(0);
        /** Greater than that of every alias within, which is therefore defined earlier. */
        int depth;
        /** Whether only the locations of operations use it, so that it may be defined after them. */
        boolean trailing;

        Item(Interned value, boolean trailing) {
            this.value = value;
            this.stem = Aliases.stem(value);
            this.depth = stem != null ? 1 : 0;
            this.trailing = trailing;
        }

        void defineFirst() {
            if (trailing) {
                trailing = false;
                for (Item part : parts) {
                    part.defineFirst();
                }
            }
        }

        @Override
        public int compareTo(Item other) {
            if (depth != other.depth) {
                return Integer.compare(depth, other.depth);
            }
            int typesFirst = Boolean.compare(other.value instanceof Type, value instanceof Type);
            return typesFirst != 0 ? typesFirst : requireNonNull(stem).compareTo(requireNonNull(other.stem));
        }
    }

    AliasCollector(PrintOptions options) {
        super(new Aliases(), options);
    }

    /** Defines the aliases for an operation in {@code target}, and returns them in the order of their definitions. */
    List<Item> collect(Operation root, Aliases target) {
        visitOperation(root);
        dependsOnOrder |= !aliases.blobs().isEmpty();
        Collections.sort(aliased);
        Map<String, Integer> counts = new HashMap<>();
        for (Item item : aliased) {
            String stem = requireNonNull(item.stem);
            int number = counts.getOrDefault(stem, 0);
            counts.put(stem, number + 1);
            String separator = Chars.isDigit(stem.charAt(stem.length() - 1)) ? "_" : "";
            String sigil = item.value instanceof Type ? "!" : "#";
            target.define(item.value, sigil + stem + (number == 0 ? "" : separator + number));
        }
        return aliased;
    }

    /** See {@link Aliases#dependsOnOrder}. */
    boolean dependsOnOrder() {
        return dependsOnOrder;
    }

    private void visitOperation(Operation op) {
        if (options.debugInfo()) {
            visit(op.location(), true);
        } else if (hasOneOrder(op) && mentionsOnlyFixed(op)) {
            visitRegions(op);
            return;
        }
        if (usesCustomSyntax(op)) {
            op.kind().definition().print(this, op);
        } else {
            visitRegions(op);
            printTypesOf(op.operands()).printTypesOf(op.results()).printAttributes(op);
        }
        out.truncate(0);
    }

    /** Custom syntax may print several regions in any order. */
    private static boolean hasOneOrder(Operation op) {
        return op.regionCount() < 2 || (op.regionCount() == 2 && op.region(1).isEmpty());
    }

    private void visitRegions(Operation op) {
        for (int i = 0; i < op.regionCount(); i++) {
            printRegion(op.region(i), true, true);
        }
    }

    private boolean mentionsOnlyFixed(Operation op) {
        for (int i = op.slotCount() - 1; i >= 0; i--) {
            Attribute value = op.slot(i);
            if (value != null && !isFixed(value)) {
                return false;
            }
        }
        for (int i = op.resultCount() - 1; i >= 0; i--) {
            if (!isFixed(op.result(i).type())) {
                return false;
            }
        }
        for (int i = op.operandCount() - 1; i >= 0; i--) {
            if (!isFixed(op.operand(i).type())) {
                return false;
            }
        }
        for (int i = op.regionCount() - 1; i >= 0; i--) {
            Block entry = op.region(i).first();
            for (int j = 0; entry != null && j < entry.argumentCount(); j++) {
                if (!isFixed(entry.argument(j).type())) {
                    return false;
                }
            }
        }
        return !op.hasDiscardable() || isFixed(op.discardable());
    }

    private boolean isFixed(Interned item) {
        return item.cachedSpelling() != null || probeFixed(item);
    }

    private boolean probeFixed(Interned item) {
        if (Aliases.affects(item)) {
            return false;
        }
        // These may be megabytes long, and hold nothing but a type.
        if (item instanceof DenseElementsAttr || item instanceof StringAttr) {
            Type type = ((Attribute) item).type();
            return type == null || isFixed(type);
        }
        Boolean fixed = probed.get(item);
        if (fixed == null) {
            fixed = probe.hasFixedSpelling(item);
            if (item.cachedSpelling() == null) {
                probed.put(item, fixed);
            }
        }
        return fixed;
    }

    @Override
    void printUncached(Interned item) {
        // Within an item that is not fixed, probing every part as well would take quadratic time.
        if (visiting != null || !probeFixed(item)) {
            visit(item, visiting != null && visiting.trailing);
        }
    }

    @Override
    void printInnerLocation(Location location) {
        printUncached(location);
    }

    private void visit(Interned value, boolean trailing) {
        Item outer = visiting;
        Item item = items.get(value);
        if (item == null) {
            item = new Item(value, trailing);
            items.put(value, item);
            dependsOnOrder |= Aliases.dependsOnOrder(value);
            if (item.stem != null) {
                aliased.add(item);
            }
            visiting = item;
            int start = out.size();
            printInFull(value);
            out.truncate(start);
            visiting = outer;
        } else if (!trailing) {
            item.defineFirst();
        }
        if (outer != null && item.depth > 0) {
            outer.parts.add(item);
            outer.depth = Math.max(outer.depth, item.depth + 1);
        }
    }

    @Override
    public OpPrinter printRegion(Region region, boolean entryArguments, boolean terminators) {
        for (Block block = region.first(); block != null; block = block.next()) {
            for (int i = 0; (entryArguments || !block.isEntry()) && i < block.argumentCount(); i++) {
                printArgument(block.argument(i), null);
            }
            out.truncate(0);
            Operation end = printedEnd(block, terminators || !block.isEntry());
            for (Operation op = block.first(); op != null && op != end; op = op.next()) {
                visitOperation(op);
            }
        }
        return this;
    }

    /** The attributes of an argument use aliases, but in MLIR they do not give rise to any. */
    @Override
    public OpPrinter printArgument(Value argument, @Nullable DictionaryAttr attributes) {
        printItem(argument.type());
        if (options.debugInfo()) {
            visit(argument.location(), false);
        }
        return this;
    }

    @Override
    public OpPrinter print(Value value) {
        return this;
    }

    @Override
    public OpPrinter print(Block successor) {
        return this;
    }

    @Override
    public OpPrinter newline() {
        return this;
    }
}
