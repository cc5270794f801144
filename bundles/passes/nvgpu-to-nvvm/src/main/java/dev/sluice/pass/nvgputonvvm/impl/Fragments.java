package dev.sluice.pass.nvgputonvvm.impl;

import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import dev.sluice.pass.llvmcommon.Elementwise;
import dev.sluice.transform.convert.Conversion;
import java.util.ArrayList;
import java.util.List;

/** Moves a thread's share of a matrix between a vector of rows and an instruction's registers. */
final class Fragments {
    private Fragments() {}

    /** The registers of a factor: a pair of f16, a double, or else 32 bits. */
    static List<Value> factor(Conversion conversion, Value fragment) {
        Type element = fragment.type().elementOrSelf();
        if (element == conversion.types().f16() || element == conversion.types().f64()) {
            return sums(conversion, fragment);
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        List<Value> registers = new ArrayList<>();
        for (Value row : rows(conversion, fragment)) {
            registers.add(llvm.bitcast(conversion.types().i32(), row));
        }
        return registers;
    }

    /** The registers of an accumulator: a pair of f16, or else one element. */
    static List<Value> sums(Conversion conversion, Value fragment) {
        VectorType type = (VectorType) fragment.type();
        List<Value> rows = rows(conversion, fragment);
        if (type.element() == conversion.types().f16()) {
            return rows;
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        List<Value> registers = new ArrayList<>();
        for (Value row : rows) {
            for (long i = 0; i < type.dim(1); i++) {
                registers.add(llvm.extractelement(row, Integers.i64(conversion, i)));
            }
        }
        return registers;
    }

    private static List<Value> rows(Conversion conversion, Value fragment) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value array = conversion.converted(fragment);
        List<Value> rows = new ArrayList<>();
        for (long i = 0; i < ((VectorType) fragment.type()).dim(0); i++) {
            rows.add(llvm.extractvalue(array, new long[] {i}));
        }
        return rows;
    }

    /** The inverse of {@link #sums}, for registers in a struct. */
    static Value ofSums(Conversion conversion, VectorType type, Value struct) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Type arrayType = conversion.convertedType(type);
        Value array = llvm.mlirPoison(arrayType);
        for (long i = 0; i < type.dim(0); i++) {
            Value row;
            if (type.element() == conversion.types().f16()) {
                row = llvm.extractvalue(struct, new long[] {i});
            } else {
                row = llvm.mlirPoison(Elementwise.rowType(arrayType));
                for (long j = 0; j < type.dim(1); j++) {
                    Value sum = llvm.extractvalue(struct, new long[] {i * type.dim(1) + j});
                    row = llvm.insertelement(row, sum, Integers.i32(conversion, j));
                }
            }
            array = llvm.insertvalue(array, row, new long[] {i});
        }
        return array;
    }
}
