package dev.sluice.ir.attribute;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import java.util.List;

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
