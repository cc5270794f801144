package dev.sluice.ir.attribute;

import dev.sluice.ir.Interned;
import dev.sluice.ir.type.ShapedType;
import org.jspecify.annotations.Nullable;

/** A constant tensor whose bytes are written under a name at the end of the file, unless they were elided. */
public final class DenseResourceAttr extends Attribute {
    private final ShapedType type;
    private final String name;
    private final @Nullable StringAttr blob;

    private DenseResourceAttr(ShapedType type, String name, @Nullable StringAttr blob) {
        super(type.context(), 31 * name.hashCode() + type.hashCode());
        this.type = type;
        this.name = name;
        this.blob = blob;
    }

    /** A blob is its alignment, in four little-endian bytes, and then the data. */
    public static DenseResourceAttr of(ShapedType type, String name, @Nullable StringAttr blob) {
        return type.context().intern(new DenseResourceAttr(type, name, blob));
    }

    @Override
    public ShapedType type() {
        return type;
    }

    public String name() {
        return name;
    }

    public @Nullable StringAttr blob() {
        return blob;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof DenseResourceAttr that
                && type == that.type
                && name.equals(that.name)
                && blob == that.blob;
    }
}
