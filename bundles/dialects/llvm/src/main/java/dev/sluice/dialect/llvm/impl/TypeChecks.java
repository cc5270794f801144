package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.llvm.VoidType;
import dev.sluice.ir.type.Type;

/** Keeps types that LLVM lacks out of the dialect's own, so that no operation has to look inside those. */
final class TypeChecks {
    private TypeChecks() {}

    static void array(ArrayType array) {
        requireFirstClass(array.elementType(), "an element of an LLVM array");
    }

    static void struct(StructType struct) {
        for (Type field : struct.body()) {
            requireFirstClass(field, "a field of an LLVM struct");
        }
    }

    static void function(LlvmFunctionType function) {
        if (!VoidType.is(function.returnType()) && !function.returnType().isPlaceholder()) {
            requireFirstClass(function.returnType(), "the result of an LLVM function");
        }
        for (Type param : function.params()) {
            if (!param.isPlaceholder()) {
                requireFirstClass(param, "an argument of an LLVM function");
            }
        }
    }

    private static void requireFirstClass(Type type, String role) {
        if (!LlvmTypes.isFirstClass(type)) {
            throw new IllegalArgumentException(type + " cannot be " + role);
        }
    }
}
