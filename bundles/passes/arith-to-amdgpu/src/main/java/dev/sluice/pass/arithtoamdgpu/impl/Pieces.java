package dev.sluice.pass.arithtoamdgpu.impl;

import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;

/** Takes vectors of floats apart and puts them together. */
final class Pieces {
    private final ArithBuilder arith;
    private final VectorBuilder vector;

    Pieces(Builder builder) {
        this.arith = new ArithBuilder(builder);
        this.vector = new VectorBuilder(builder);
    }

    /** Whether a conversion rounds in the usual way, and works on a scalar or a vector of fixed length. */
    static boolean isPlain(Operation op) {
        Type type = op.result().type();
        return op.attribute("roundingmode") == null
                && (type instanceof FloatType || (type instanceof VectorType shape && !shape.isScalable()));
    }

    Value constant(Type type, double value) {
        Attribute element = FloatAttr.of(type.elementOrSelf(), value);
        return arith.constant(type instanceof VectorType shape ? DenseElementsAttr.splat(shape, element) : element);
    }

    Value zeros(Type element, long count) {
        return constant(VectorType.of(element, count), 0);
    }

    /** Widens or narrows to other elements. */
    Value converted(Value value, Type element) {
        Type from = value.type().elementOrSelf();
        Type type = value.type().withElement(element);
        return from == element
                ? value
                : from.width() < element.width() ? arith.extf(type, value) : arith.truncf(type, value);
    }

    Value shaped(Value value, Type type) {
        return value.type() == type ? value : vector.shapeCast(type, value);
    }

    Value flat(Value value) {
        return shaped(value, VectorType.of(value.type().elementOrSelf(), Numbers.count(value.type())));
    }

    Value element(Value source, long... position) {
        return vector.extract(source, List.of(), position);
    }

    Value withElement(Value target, Value element, long... position) {
        return vector.insert(element, target, List.of(), position);
    }

    /** At most {@code most} elements of a 1-D vector. */
    Value slice(Value source, long start, long most) {
        long count = Math.min(most, Numbers.count(source.type()) - start);
        return vector.extractStridedSlice(source, List.of(start), List.of(count), List.of(1L));
    }

    /** Puts as much of {@code piece} as fits into a 1-D vector. */
    Value withSlice(Value target, Value piece, long start) {
        Value fitting = slice(piece, 0, Numbers.count(target.type()) - start);
        return vector.insertStridedSlice(fitting, target, List.of(start), List.of(1L));
    }
}
