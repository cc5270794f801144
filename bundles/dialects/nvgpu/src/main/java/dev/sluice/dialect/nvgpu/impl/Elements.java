package dev.sluice.dialect.nvgpu.impl;

import dev.sluice.ir.Operation;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;

/** Facts about the elements of memrefs and vectors. */
final class Elements {
    private Elements() {}

    /** The bits in an element. It is an error at the operation if that is no integer or float. */
    static int width(Operation op, Type element) {
        if (!isNumber(element)) {
            throw op.error("needs integers or floats as elements, not " + element);
        }
        return element.width();
    }

    static boolean isNumber(Type element) {
        return (element instanceof IntegerType || element instanceof FloatType) && element.width() > 0;
    }

    static boolean is(Type element, FloatFormat format) {
        return element instanceof FloatType type && type.format() == format;
    }
}
