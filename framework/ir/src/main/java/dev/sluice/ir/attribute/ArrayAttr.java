package dev.sluice.ir.attribute;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** A list of attributes. */
public final class ArrayAttr extends Attribute {
    private final List<Attribute> elements;

    private ArrayAttr(Context context, List<Attribute> elements) {
        super(context, elements.hashCode());
        this.elements = elements;
    }

    public static ArrayAttr of(Context context, List<? extends Attribute> elements) {
        return context.intern(new ArrayAttr(context, List.copyOf(elements)));
    }

    /** The array of what {@code wrap} gives for each value. */
    public static <T> ArrayAttr mapping(Context context, List<T> values, Function<T, Attribute> wrap) {
        List<Attribute> wrapped = new ArrayList<>(values.size());
        for (T value : values) {
            wrapped.add(wrap.apply(value));
        }
        return of(context, wrapped);
    }

    /** What {@code unwrap} gives for each element. */
    public <T> List<T> map(Function<Attribute, T> unwrap) {
        List<T> values = new ArrayList<>(size());
        for (Attribute element : elements()) {
            values.add(unwrap.apply(element));
        }
        return values;
    }

    public int size() {
        return elements.size();
    }

    public Attribute get(int index) {
        return elements.get(index);
    }

    public List<Attribute> elements() {
        return elements;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof ArrayAttr that && elements.equals(that.elements);
    }
}
