package dev.sluice.ir.attribute;

import dev.sluice.ir.Context;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.affine.IntegerSet;
import dev.sluice.ir.type.Type;

/** Converts between builtin attributes and plain Java values, for generated views and builders. */
public final class HostValues {
    private HostValues() {}

    public static Attribute wrapBool(Context context, boolean value) {
        return IntegerAttr.ofBool(context, value);
    }

    public static boolean unwrapBool(Attribute attribute) {
        return !((IntegerAttr) attribute).isZero();
    }

    /** {@code type} is the one that the attribute's rule names. */
    public static Attribute wrapInt(Type type, int value) {
        return IntegerAttr.of(type, value);
    }

    public static int unwrapInt(Attribute attribute) {
        return (int) ((IntegerAttr) attribute).value();
    }

    public static Attribute wrapLong(Type type, long value) {
        return IntegerAttr.of(type, value);
    }

    public static long unwrapLong(Attribute attribute) {
        return ((IntegerAttr) attribute).value();
    }

    public static Attribute wrapDouble(Type type, double value) {
        return FloatAttr.of(type, value);
    }

    public static double unwrapDouble(Attribute attribute) {
        return ((FloatAttr) attribute).value();
    }

    public static Attribute wrapString(Context context, String value) {
        return StringAttr.of(context, value);
    }

    public static String unwrapString(Attribute attribute) {
        return ((StringAttr) attribute).value();
    }

    public static Attribute wrapReference(Context context, String name) {
        return SymbolRefAttr.of(context, name);
    }

    public static String unwrapReference(Attribute attribute) {
        return ((SymbolRefAttr) attribute).root();
    }

    public static Attribute wrapBools(Context context, boolean[] values) {
        return DenseArrayAttr.ofBools(context, values);
    }

    public static boolean[] unwrapBools(Attribute attribute) {
        return ((DenseArrayAttr) attribute).toBools();
    }

    public static Attribute wrapInts(Context context, int[] values) {
        return DenseArrayAttr.ofI32(context, values);
    }

    public static int[] unwrapInts(Attribute attribute) {
        return ((DenseArrayAttr) attribute).toInts();
    }

    public static Attribute wrapLongs(Context context, long[] values) {
        return DenseArrayAttr.ofI64(context, values);
    }

    public static long[] unwrapLongs(Attribute attribute) {
        return ((DenseArrayAttr) attribute).toLongs();
    }

    public static Attribute wrapMap(Context context, AffineMap map) {
        return AffineMapAttr.of(context, map);
    }

    public static AffineMap unwrapMap(Attribute attribute) {
        return ((AffineMapAttr) attribute).value();
    }

    public static Attribute wrapSet(Context context, IntegerSet set) {
        return IntegerSetAttr.of(context, set);
    }

    public static IntegerSet unwrapSet(Attribute attribute) {
        return ((IntegerSetAttr) attribute).value();
    }
}
