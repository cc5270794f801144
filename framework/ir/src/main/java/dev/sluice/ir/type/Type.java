package dev.sluice.ir.type;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import dev.sluice.ir.text.IrText;

/** The type of a value. Types are interned, so {@code ==} compares them. */
public abstract sealed class Type extends Interned
        permits IntegerType,
                IndexType,
                FloatType,
                NoneType,
                ComplexType,
                TupleType,
                FunctionType,
                ShapedType,
                OpaqueType,
                DialectType {
    Type(Context context, int contentHash) {
        super(context, contentHash);
    }

    /** The element type of a vector, tensor or memref, and otherwise this type. */
    public Type elementOrSelf() {
        return this;
    }

    /** The same shape with another element type; for a scalar, just that type. */
    public Type withElement(Type element) {
        return element;
    }

    /** Whether this is the signless integer type of a width. */
    public final boolean isInteger(int width) {
        return this instanceof IntegerType integer && integer.isSignless() && integer.width() == width;
    }

    /** Whether this stands for a type that is yet to be inferred. */
    public final boolean isPlaceholder() {
        return this instanceof DialectType type && type.definition().resolvingPass() != null;
    }

    /** The width of an integer or float type, and 0 for any other. */
    public int width() {
        return 0;
    }

    @Override
    public final String toString() {
        return IrText.print(this);
    }
}
