package dev.sluice.ir.attribute;

import dev.sluice.ir.Interned;
import dev.sluice.ir.type.ShapedType;
import java.util.Collections;
import java.util.List;

/** A constant tensor whose elements, not being numbers, are strings. If all are equal, one is stored. */
public final class DenseStringsAttr extends Attribute {
    private final ShapedType type;
    private final List<StringAttr> strings;

    private DenseStringsAttr(ShapedType type, List<StringAttr> strings) {
        super(type.context(), 31 * strings.hashCode() + type.hashCode());
        this.type = type;
        this.strings = strings;
    }

    /** One string for each element, or one for all. */
    public static DenseStringsAttr of(ShapedType type, List<StringAttr> strings) {
        if (!type.hasStaticShape() || (strings.size() != 1 && strings.size() != type.elementCount())) {
            throw new IllegalArgumentException(strings.size() + " strings do not fill " + type);
        }
        boolean repeats = strings.size() > 1 && Collections.frequency(strings, strings.get(0)) == strings.size();
        return type.context()
                .intern(new DenseStringsAttr(type, List.copyOf(repeats ? strings.subList(0, 1) : strings)));
    }

    @Override
    public ShapedType type() {
        return type;
    }

    public boolean isSplat() {
        return strings.size() == 1;
    }

    public StringAttr get(int index) {
        return strings.get(isSplat() ? 0 : index);
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof DenseStringsAttr that && type == that.type && strings.equals(that.strings);
    }
}
