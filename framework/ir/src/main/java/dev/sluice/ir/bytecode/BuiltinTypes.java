package dev.sluice.ir.bytecode;

import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.ComplexType;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.NoneType;
import dev.sluice.ir.type.TensorType;
import dev.sluice.ir.type.TupleType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.UnrankedMemRefType;
import dev.sluice.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** Decodes the builtin dialect's types. */
final class BuiltinTypes {
    private final Context context;
    private final ItemReader items;

    BuiltinTypes(Context context, ItemReader items) {
        this.context = context;
        this.items = items;
    }

    Type read(ByteReader in) {
        int code = in.readInt();
        return switch (code) {
            case Codes.INTEGER_TYPE -> integer(in);
            case Codes.INDEX_TYPE -> IndexType.of(context);
            case Codes.FUNCTION_TYPE -> FunctionType.of(context, items.types(in), items.types(in));
            case Codes.BF16_TYPE -> FloatType.of(context, FloatFormat.BF16);
            case Codes.F16_TYPE -> FloatType.of(context, FloatFormat.F16);
            case Codes.F32_TYPE -> FloatType.of(context, FloatFormat.F32);
            case Codes.F64_TYPE -> FloatType.of(context, FloatFormat.F64);
            case Codes.F80_TYPE -> FloatType.of(context, FloatFormat.F80);
            case Codes.F128_TYPE -> FloatType.of(context, FloatFormat.F128);
            case Codes.COMPLEX_TYPE -> ComplexType.of(items.type(in));
            case Codes.MEMREF_TYPE -> memref(in, null);
            case Codes.MEMREF_TYPE_WITH_SPACE -> memref(in, items.attribute(in));
            case Codes.NONE_TYPE -> NoneType.of(context);
            case Codes.TENSOR_TYPE -> tensor(in, null);
            case Codes.TENSOR_TYPE_WITH_ENCODING -> tensor(in, items.attribute(in));
            case Codes.TUPLE_TYPE -> TupleType.of(context, items.types(in));
            case Codes.UNRANKED_MEMREF_TYPE -> UnrankedMemRefType.of(items.type(in), null);
            case Codes.UNRANKED_MEMREF_TYPE_WITH_SPACE -> {
                Attribute space = items.attribute(in);
                yield UnrankedMemRefType.of(items.type(in), space);
            }
            case Codes.UNRANKED_TENSOR_TYPE -> TensorType.unranked(items.type(in));
            case Codes.VECTOR_TYPE -> {
                long[] shape = shape(in);
                yield VectorType.of(items.type(in), shape);
            }
            case Codes.SCALABLE_VECTOR_TYPE -> scalableVector(in);
            default -> throw in.damaged("no builtin type has the code " + code);
        };
    }

    private Type integer(ByteReader in) {
        long packed = in.readNumber();
        IntegerType.Signedness signedness =
                switch ((int) (packed & 3)) {
                    case 0 -> IntegerType.Signedness.SIGNLESS;
                    case 1 -> IntegerType.Signedness.SIGNED;
                    case 2 -> IntegerType.Signedness.UNSIGNED;
                    default -> throw in.damaged("an integer type has no valid signedness");
                };
        return IntegerType.of(context, in.index(packed >>> 2, IntegerType.MAX_WIDTH + 1, "a width"), signedness);
    }

    private Type memref(ByteReader in, @Nullable Attribute space) {
        long[] shape = shape(in);
        return MemRefType.of(items.type(in), shape, items.attribute(in), space);
    }

    private Type tensor(ByteReader in, @Nullable Attribute encoding) {
        long[] shape = shape(in);
        return TensorType.of(items.type(in), shape, encoding);
    }

    private Type scalableVector(ByteReader in) {
        boolean[] scalable = new boolean[in.readCount()];
        for (int i = 0; i < scalable.length; i++) {
            scalable[i] = in.readByte() != 0;
        }
        long[] shape = shape(in);
        if (shape.length != scalable.length) {
            throw in.damaged("a vector type has " + scalable.length + " flags for " + shape.length + " dimensions");
        }
        return VectorType.of(items.type(in), shape, scalable);
    }

    private static long[] shape(ByteReader in) {
        long[] shape = new long[in.readCount()];
        for (int i = 0; i < shape.length; i++) {
            shape[i] = in.readSigned();
        }
        return shape;
    }
}
