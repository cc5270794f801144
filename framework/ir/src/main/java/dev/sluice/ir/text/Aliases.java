package dev.sluice.ir.text;

import dev.sluice.ir.Interned;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.DenseResourceAttr;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.attribute.DistinctAttr;
import dev.sluice.ir.attribute.IntegerSetAttr;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.DialectType;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What one printed document calls its types and attributes: aliases, distinct numbers and resource keys. */
final class Aliases {
    private final Map<Interned, String> names = new HashMap<>();
    private final Map<DistinctAttr, Integer> distinctNumbers = new HashMap<>();
    private final Map<String, StringAttr> blobs = new LinkedHashMap<>();

    /** The name from which the aliases of such a type or attribute are made, or null if it gets none. */
    static @Nullable String stem(Interned item) {
        if (item instanceof DialectAttr attribute) {
            return attribute.definition().alias();
        } else if (item instanceof DialectType type) {
            return type.definition().alias();
        } else if (item instanceof AffineMapAttr) {
            return "map";
        } else if (item instanceof IntegerSetAttr) {
            return "set";
        } else if (item instanceof DistinctAttr distinct) {
            return distinct.referenced() instanceof UnitAttr ? null : "distinct";
        }
        return item instanceof Location ? "loc" : null;
    }

    /** Whether the item itself may be spelt differently from one document to the next. */
    static boolean affects(Interned item) {
        return dependsOnOrder(item) || stem(item) != null;
    }

    /** Whether it is numbered or named as it is printed, so that a document which has it needs a single thread. */
    static boolean dependsOnOrder(Interned item) {
        return item instanceof DistinctAttr || item instanceof DenseResourceAttr;
    }

    void define(Interned item, String name) {
        names.put(item, name);
    }

    /** The alias, with its {@code #} or {@code !}. */
    @Nullable
    String nameOf(Interned item) {
        return names.get(item);
    }

    /** The name of a resource, with a suffix if IR from another file has other bytes under it. */
    String keyOf(DenseResourceAttr resource) {
        StringAttr blob = resource.blob();
        String key = resource.name();
        if (blob != null) {
            for (int suffix = 1; blobs.getOrDefault(key, blob) != blob; suffix++) {
                key = resource.name() + '_' + suffix;
            }
            blobs.put(key, blob);
        }
        return key;
    }

    /** The blobs of the resources printed so far, by key. */
    Map<String, StringAttr> blobs() {
        return blobs;
    }

    int numberOf(DistinctAttr attribute) {
        Integer known = distinctNumbers.putIfAbsent(attribute, distinctNumbers.size());
        return known != null ? known : distinctNumbers.size() - 1;
    }
}
