package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.CmpIPredicate;
import dev.sluice.dialect.vector.ConstantMaskOp;
import dev.sluice.dialect.vector.CreateMaskOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.VectorType;
import dev.sluice.transform.convert.Conversion;
import java.util.ArrayList;
import java.util.List;

/** Computes masks and steps with constants and comparisons. */
final class MaskValues {
    private MaskValues() {}

    static Value step(Builder builder, VectorType type) {
        List<Attribute> indices = new ArrayList<>();
        for (int i = 0; i < type.elementCount(); i++) {
            indices.add(IntegerAttr.of(type.element(), i));
        }
        return new ArithBuilder(builder).constant(DenseElementsAttr.of(type, indices));
    }

    static Value constant(ConstantMaskOp op, Builder builder) {
        VectorType type = (VectorType) op.result().type();
        long[] shape = shapeOf(type);
        long[] bounds = op.maskDimSizes();
        List<Attribute> bits = new ArrayList<>();
        for (int i = 0; i < type.elementCount(); i++) {
            long[] position = Shapes.unflatten(shape, i);
            boolean inside = true;
            for (int dim = 0; dim < shape.length; dim++) {
                inside &= position[dim] < bounds[dim];
            }
            bits.add(IntegerAttr.ofBool(builder.context(), inside));
        }
        return new ArithBuilder(builder).constant(DenseElementsAttr.of(type, bits));
    }

    private static long[] shapeOf(VectorType type) {
        return type.rank() == 0 ? new long[] {1} : type.shape();
    }

    static Value byRows(CreateMaskOp op, Conversion conversion) {
        VectorType type = (VectorType) op.result().type();
        List<Value> bounds = op.bounds();
        Value full = row(conversion, bounds.get(bounds.size() - 1), Shapes.rowLength(type));
        long[] outer = Shapes.outer(type);
        return Rows.build(
                conversion,
                type,
                row -> outer.length == 0
                        ? full
                        : new ArithBuilder(conversion)
                                .select(
                                        isInside(conversion, Shapes.unflatten(outer, row), bounds),
                                        full,
                                        ArithConstants.zero(conversion, full.type())));
    }

    private static Value row(Conversion conversion, Value bound, int length) {
        ArithBuilder arith = new ArithBuilder(conversion);
        Value limit = bound;
        if (conversion.settings().get(VectorToRows.NARROW_MASK_INDICES)) {
            limit = arith.indexCast(
                    conversion.types().i32(), arith.minsi(bound, ArithConstants.index(conversion, Integer.MAX_VALUE)));
        }
        VectorType type = VectorType.of(limit.type(), length);
        return arith.cmpi(
                new VectorBuilder(conversion).broadcast(type, limit), step(conversion, type), CmpIPredicate.SGT);
    }

    static Value byElements(CreateMaskOp op, Builder builder) {
        VectorType type = (VectorType) op.result().type();
        long[] shape = shapeOf(type);
        return Rows.buildElements(builder, type, i -> isInside(builder, Shapes.unflatten(shape, i), op.bounds()));
    }

    /** Whether each index is below its bound. There is at least one. */
    private static Value isInside(Builder builder, long[] position, List<Value> bounds) {
        Value inside = isBelow(builder, position[0], bounds.get(0));
        for (int dim = 1; dim < position.length; dim++) {
            inside = new ArithBuilder(builder).andi(inside, isBelow(builder, position[dim], bounds.get(dim)));
        }
        return inside;
    }

    static Value isBelow(Builder builder, long index, Value bound) {
        return new ArithBuilder(builder).cmpi(bound, ArithConstants.index(builder, index), CmpIPredicate.SGT);
    }
}
