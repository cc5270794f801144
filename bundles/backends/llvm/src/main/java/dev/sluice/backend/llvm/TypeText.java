package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.llvm.TargetType;
import dev.sluice.ir.type.DialectType;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** How LLVM spells types. */
final class TypeText {
    private final IdentityHashMap<Type, String> known = new IdentityHashMap<>();
    private final Set<String> structNames = new HashSet<>();
    private final StringBuilder definitions = new StringBuilder();

    /** Throws {@link UnexportableException} for a type that LLVM lacks. */
    String of(Type type) {
        String text = known.get(type);
        if (text == null) {
            text = spell(type);
            known.put(type, text);
        }
        return text;
    }

    private String spell(Type type) {
        if (!LlvmTypes.isCompatible(type)) {
            throw new UnexportableException("LLVM has no type like " + type);
        }
        if (type instanceof IntegerType) {
            return "i" + type.width();
        }
        if (type instanceof FloatType real) {
            return switch (real.format()) {
                case F16 -> "half";
                case BF16 -> "bfloat";
                case F32 -> "float";
                case F64 -> "double";
                case F80 -> "x86_fp80";
                default -> "fp128";
            };
        }
        if (type instanceof VectorType vector) {
            return (vector.isScalable() ? "<vscale x " : "<") + vector.dim(0) + " x " + of(vector.element()) + ">";
        }
        if (PointerType.is(type)) {
            return "ptr" + addressSpace(LlvmTypes.addressSpace(type));
        }
        if (ArrayType.is(type)) {
            return "[" + LlvmTypes.partCount(type) + " x "
                    + of(ArrayType.cast(type).elementType()) + "]";
        }
        if (StructType.is(type)) {
            return struct(StructType.cast(type));
        }
        if (TargetType.is(type)) {
            return target(TargetType.cast(type));
        }
        if (!LlvmFunctionType.is(type)) {
            // The rest have no parameters, and are named as in LLVM.
            return ((DialectType) type).definition().mnemonic();
        }
        LlvmFunctionType function = LlvmFunctionType.cast(type);
        String more = !function.varArg() ? "" : function.params().isEmpty() ? "..." : ", ...";
        return of(function.returnType()) + " (" + list(function.params()) + more + ")";
    }

    /** The definitions of the structs with identifiers that have been spelt so far. */
    String definitions() {
        return definitions.toString();
    }

    private String struct(StructType struct) {
        String fields = struct.opaque() ? "opaque" : bracket(struct.type(), list(struct.body()));
        String identifier = struct.identifier();
        if (identifier == null) {
            return fields;
        }
        // Structs that were read from different texts can share an identifier.
        String unique = identifier;
        while (unique.isEmpty() || !structNames.add(unique)) {
            unique += "." + structNames.size();
        }
        String name = "%" + Names.symbol(unique).substring(1);
        definitions.append('\n').append(name).append(" = type ").append(fields).append('\n');
        return name;
    }

    private String target(TargetType target) {
        StringJoiner text = new StringJoiner(", ", "target(", ")").add(Names.quoted(target.extTypeName()));
        for (Type type : target.typeParams()) {
            text.add(of(type));
        }
        for (int value : target.intParams()) {
            text.add(Integer.toUnsignedString(value));
        }
        return text.toString();
    }

    private String list(List<Type> types) {
        StringJoiner text = new StringJoiner(", ");
        for (Type type : types) {
            text.add(of(type));
        }
        return text.toString();
    }

    /** Puts the parts of a struct, array or vector between its brackets. */
    static String bracket(Type type, String parts) {
        if (StructType.is(type)) {
            return StructType.cast(type).packed() ? "<{ " + parts + " }>" : "{ " + parts + " }";
        }
        return type instanceof VectorType ? "<" + parts + ">" : "[" + parts + "]";
    }

    /** Empty for address space 0, and else with a space in front. */
    static String addressSpace(int space) {
        return space == 0 ? "" : " addrspace(" + Integer.toUnsignedString(space) + ")";
    }

    /** A type as it stands in the name of an intrinsic. */
    static String mangled(Type type) {
        if (type instanceof VectorType vector) {
            return (vector.isScalable() ? "nxv" : "v") + vector.dim(0) + mangled(vector.element());
        }
        if (ArrayType.is(type)) {
            return "a" + LlvmTypes.partCount(type)
                    + mangled(ArrayType.cast(type).elementType());
        }
        if (StructType.is(type)) {
            // Only results are structs, and LLVM counts their fields as results of their own.
            StringJoiner fields = new StringJoiner(".");
            for (Type field : StructType.cast(type).body()) {
                fields.add(mangled(field));
            }
            return fields.toString();
        }
        return PointerType.is(type) ? "p" + LlvmTypes.addressSpace(type) : type.toString();
    }
}
