package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.LabelType;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.MetadataType;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.llvm.VoidType;
import dev.sluice.ir.type.Type;

/** Keeps types that LLVM lacks out of the dialect's own, so that no operation has to look inside those. */
final class TypeChecks {
    private TypeChecks() {}

    static void array(ArrayType array) {
        requireStorable(array.elementType(), "an element of an LLVM array");
    }

    static void struct(StructType struct) {
        if (struct.opaque()
                && (struct.identifier() == null
                        || struct.packed()
                        || !struct.body().isEmpty())) {
            throw new IllegalArgumentException("an opaque struct has an identifier and nothing else");
        }
        for (Type field : struct.body()) {
            requireStorable(field, "a field of an LLVM struct");
        }
    }

    static void function(LlvmFunctionType function) {
        if (LabelType.is(function.returnType()) || MetadataType.is(function.returnType())) {
            throw new IllegalArgumentException(function.returnType() + " cannot be the result of an LLVM function");
        }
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

    private static void requireStorable(Type type, String role) {
        if (!LlvmTypes.isStorable(type)) {
            throw new IllegalArgumentException(type + " cannot be " + role);
        }
    }
}
