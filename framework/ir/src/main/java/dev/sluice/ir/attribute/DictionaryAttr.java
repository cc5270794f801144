package dev.sluice.ir.attribute;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Attributes under distinct names, sorted by name. */
public final class DictionaryAttr extends Attribute {
    private final List<NamedAttribute> entries;

    private DictionaryAttr(Context context, List<NamedAttribute> entries) {
        super(context, entries.hashCode() + 1);
        this.entries = entries;
    }

    /** Of several entries with one name, the last wins. */
    public static DictionaryAttr of(Context context, List<NamedAttribute> entries) {
        NamedAttribute[] sorted = entries.toArray(new NamedAttribute[0]);
        Arrays.sort(sorted);
        int count = 0;
        for (int i = 0; i < sorted.length; i++) {
            if (i + 1 == sorted.length || !sorted[i].name().equals(sorted[i + 1].name())) {
                sorted[count++] = sorted[i];
            }
        }
        return context.intern(new DictionaryAttr(context, List.of(Arrays.copyOf(sorted, count))));
    }

    public static DictionaryAttr empty(Context context) {
        return context.intern(new DictionaryAttr(context, List.of()));
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }

    public @Nullable Attribute get(String name) {
        int low = 0;
        int high = entries.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            int order = entries.get(middle).name().compareTo(name);
            if (order == 0) {
                return entries.get(middle).value();
            } else if (order < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return null;
    }

    /** This dictionary with one entry set, or removed if the value is null. */
    public DictionaryAttr with(String name, @Nullable Attribute value) {
        Attribute old = get(name);
        if (old == value) {
            return this;
        }
        List<NamedAttribute> changed = new ArrayList<>(entries);
        if (value != null) {
            changed.add(new NamedAttribute(name, value));
        } else if (old != null) {
            changed.remove(new NamedAttribute(name, old));
        }
        return of(context(), changed);
    }

    public List<NamedAttribute> entries() {
        return entries;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof DictionaryAttr that && entries.equals(that.entries);
    }
}
