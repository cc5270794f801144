package dev.sluice.ir.attribute;

import dev.sluice.ir.Context;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Interned;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** Constant data. Attributes are interned, so {@code ==} compares them. */
public abstract sealed class Attribute extends Interned implements Foldable
        permits UnitAttr,
                IntegerAttr,
                FloatAttr,
                StringAttr,
                TypeAttr,
                ArrayAttr,
                DictionaryAttr,
                SymbolRefAttr,
                DenseArrayAttr,
                DenseElementsAttr,
                StridedLayoutAttr,
                AffineMapAttr,
                IntegerSetAttr,
                OpaqueAttr,
                DenseStringsAttr,
                SparseElementsAttr,
                DenseResourceAttr,
                DistinctAttr,
                Location,
                DialectAttr {
    Attribute(Context context, int contentHash) {
        super(context, contentHash);
    }

    /** The type of a number, of dense elements, or of another attribute that was given one. */
    public @Nullable Type type() {
        return null;
    }

    @Override
    public final String toString() {
        return IrText.print(this);
    }
}
