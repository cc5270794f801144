package dev.sluice.dialect.memref;

import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.ShapedType;
import org.jspecify.annotations.Nullable;

/** An index that is either a number or an SSA value. Two are equal if they are the same number or the same value. */
public final class MixedIndex {
    private final long number;
    private final @Nullable Value value;

    private MixedIndex(long number, @Nullable Value value) {
        this.number = number;
        this.value = value;
    }

    public static MixedIndex of(long number) {
        return new MixedIndex(number, null);
    }

    public static MixedIndex of(Value value) {
        return new MixedIndex(ShapedType.DYNAMIC, value);
    }

    /** The number, unless that is {@link ShapedType#DYNAMIC}; then the value. */
    public static MixedIndex of(long number, Value value) {
        return number == ShapedType.DYNAMIC ? of(value) : of(number);
    }

    public boolean isStatic() {
        return value == null;
    }

    /** The number, or {@link ShapedType#DYNAMIC} for a value. */
    public long number() {
        return number;
    }

    /** The value, or null for a number. */
    public @Nullable Value value() {
        return value;
    }

    /** A number in place of a constant value. */
    public MixedIndex folded() {
        IntegerAttr constant = value == null ? null : value.constantInteger();
        return constant == null || constant.value() == ShapedType.DYNAMIC ? this : of(constant.value());
    }

    /** What a folder returns for this index. */
    public Foldable toFoldable(Context context) {
        return value != null ? value : IntegerAttr.of(context.types().index(), number);
    }

    /** The value, or a new constant for the number. */
    public Value toValue(Builder builder) {
        return value != null ? value : ArithConstants.index(builder, number);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof MixedIndex that && number == that.number && value == that.value;
    }

    @Override
    public int hashCode() {
        return value != null ? value.hashCode() : Long.hashCode(number);
    }
}
