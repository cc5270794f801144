package dev.sluice.ir.type;

import dev.sluice.ir.Context;

/** The most used types of a context, ready made. */
public final class CommonTypes {
    private final IntegerType i1;
    private final IntegerType i8;
    private final IntegerType i16;
    private final IntegerType i32;
    private final IntegerType i64;
    private final IndexType index;
    private final FloatType f16;
    private final FloatType bf16;
    private final FloatType f32;
    private final FloatType f64;

    public CommonTypes(Context context) {
        i1 = IntegerType.of(context, 1);
        i8 = IntegerType.of(context, 8);
        i16 = IntegerType.of(context, 16);
        i32 = IntegerType.of(context, 32);
        i64 = IntegerType.of(context, 64);
        index = IndexType.of(context);
        f16 = FloatType.of(context, FloatFormat.F16);
        bf16 = FloatType.of(context, FloatFormat.BF16);
        f32 = FloatType.of(context, FloatFormat.F32);
        f64 = FloatType.of(context, FloatFormat.F64);
    }

    public IntegerType i1() {
        return i1;
    }

    public IntegerType i8() {
        return i8;
    }

    public IntegerType i16() {
        return i16;
    }

    public IntegerType i32() {
        return i32;
    }

    public IntegerType i64() {
        return i64;
    }

    public IndexType index() {
        return index;
    }

    public FloatType f16() {
        return f16;
    }

    public FloatType bf16() {
        return bf16;
    }

    public FloatType f32() {
        return f32;
    }

    public FloatType f64() {
        return f64;
    }
}
