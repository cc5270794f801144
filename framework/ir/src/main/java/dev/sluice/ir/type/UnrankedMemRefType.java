package dev.sluice.ir.type;

import dev.sluice.ir.Interned;
import dev.sluice.ir.attribute.Attribute;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A buffer whose rank is known only at run time. The default memory space is null. */
public final class UnrankedMemRefType extends ShapedType {
    private final @Nullable Attribute memorySpace;

    private UnrankedMemRefType(Type element, @Nullable Attribute memorySpace) {
        super(element, null, Objects.hashCode(memorySpace));
        this.memorySpace = memorySpace;
    }

    public static UnrankedMemRefType of(Type element, @Nullable Attribute memorySpace) {
        return element.context()
                .intern(new UnrankedMemRefType(
                        MemRefType.checkedElement(element), MemRefType.checkedSpace(memorySpace)));
    }

    @Override
    public UnrankedMemRefType withElement(Type other) {
        return of(other, memorySpace);
    }

    @Override
    public MemRefType withShape(long... other) {
        return MemRefType.of(element(), other, null, memorySpace);
    }

    public @Nullable Attribute memorySpace() {
        return memorySpace;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof UnrankedMemRefType that
                && hasShapeAndElementOf(that)
                && memorySpace == that.memorySpace;
    }
}
