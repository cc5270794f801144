package dev.sluice.pass.llvmcommon;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.llvm.VoidType;
import dev.sluice.ir.Block;
import dev.sluice.ir.BlockArgument;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.UnrankedMemRefType;
import dev.sluice.transform.convert.ArgumentExpansion;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Settings;
import dev.sluice.transform.convert.TypeConverter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How functions take and give memrefs. Other values travel with their converted types, and several results as one
 * struct. Ask {@link #whyNot} before any other method.
 */
public enum CallingConvention {
    /** An argument is the parts of its descriptor, and a result is the descriptor. */
    DESCRIPTORS,
    /** A memref is one pointer, so its type must state all else. */
    BARE_POINTERS;

    public static CallingConvention of(Settings settings) {
        return settings.get(LlvmSettings.BARE_POINTERS) ? BARE_POINTERS : DESCRIPTORS;
    }

    /** Why a function of this type cannot be lowered, for {@link Conversion#decline}; or null if it can. */
    public @Nullable String whyNot(FunctionType type, TypeConverter types) {
        String reason = whyNot("argument", type.inputs(), types);
        return reason != null ? reason : whyNotResults(type.results(), types);
    }

    public @Nullable String whyNotResults(List<Type> results, TypeConverter types) {
        for (Type result : results) {
            if (result instanceof UnrankedMemRefType) {
                return "returning an unranked memref needs a heap; cast it to a ranked one";
            }
        }
        return whyNot("result", results, types);
    }

    private @Nullable String whyNot(String role, List<Type> list, TypeConverter types) {
        for (int i = 0; i < list.size(); i++) {
            Type type = list.get(i);
            String reason = types.whyNot(type);
            if (reason != null) {
                return role + " #" + i + ": " + reason;
            }
            boolean needsDescriptor = type instanceof UnrankedMemRefType
                    || (type instanceof MemRefType memref && !MemRefDescriptor.isStatic(memref));
            if (this == BARE_POINTERS && needsDescriptor) {
                return role + " #" + i + " has type '" + type
                        + "', but a bare pointer needs a static shape, offset and strides";
            }
        }
        return null;
    }

    // Types

    /** The {@code !llvm.func} type. */
    public Type signature(FunctionType type, boolean variadic, TypeConverter types) {
        List<Type> parameters = new ArrayList<>();
        for (Type input : type.inputs()) {
            parameters.addAll(parameterTypes(input, types));
        }
        Type result = resultType(type.results(), types);
        return LlvmFunctionType.of(result != null ? result : VoidType.of(types.context()), parameters, variadic);
    }

    /** The parameters that one argument becomes. */
    public List<Type> parameterTypes(Type argument, TypeConverter types) {
        if (argument instanceof UnrankedMemRefType) {
            return StructType.cast(types.convert(argument)).body();
        }
        return this == DESCRIPTORS && argument instanceof MemRefType memref
                ? MemRefDescriptor.partTypes(memref, types)
                : List.of(passedWhole(argument, types));
    }

    /** The one type that stands for all results; null if there are none. */
    public @Nullable Type resultType(List<Type> results, TypeConverter types) {
        List<Type> fields = new ArrayList<>();
        for (Type result : results) {
            fields.add(passedWhole(result, types));
        }
        if (fields.size() > 1) {
            return StructType.of(types.context(), fields);
        }
        return fields.isEmpty() ? null : fields.get(0);
    }

    private Type passedWhole(Type type, TypeConverter types) {
        return this == BARE_POINTERS && type instanceof MemRefType memref
                ? LlvmTypeRules.pointerInto(memref, types)
                : types.convert(type);
    }

    // Values

    /** Gives an entry block the converted parameters. The insertion point ends up after what packs the memrefs. */
    public void convertEntry(Block entry, Conversion conversion) {
        conversion.convertArguments(entry, new ArgumentExpansion() {
            @Override
            public @Nullable List<Type> parts(BlockArgument argument, Conversion converting) {
                Type type = argument.type();
                return type instanceof MemRefType || type instanceof UnrankedMemRefType
                        ? parameterTypes(type, converting.typeConverter())
                        : null;
            }

            @Override
            public Value pack(Type sourceType, List<Value> parts, Conversion converting) {
                if (!(sourceType instanceof MemRefType memref)) {
                    return UnrankedDescriptor.pack(converting, sourceType, parts.get(0), parts.get(1));
                }
                return parts.size() == 1
                        ? received(memref, parts.get(0), converting)
                        : MemRefDescriptor.pack(converting, memref, parts).value();
            }
        });
    }

    /** What a call passes for operands that still have their source types. */
    public List<Value> callOperands(List<? extends Value> operands, Conversion conversion) {
        List<Value> passed = new ArrayList<>();
        for (Value operand : operands) {
            if (operand.type() instanceof UnrankedMemRefType) {
                passed.add(UnrankedDescriptor.rank(conversion, operand));
                passed.add(UnrankedDescriptor.pointer(conversion, operand));
            } else if (!(operand.type() instanceof MemRefType)) {
                passed.add(conversion.converted(operand));
            } else if (this == BARE_POINTERS) {
                passed.add(MemRefDescriptor.of(conversion, operand).aligned());
            } else {
                passed.addAll(MemRefDescriptor.of(conversion, operand).unpack());
            }
        }
        return passed;
    }

    /** The replacements for the results of a source call, from the {@code llvm.call} that stands for it. */
    public List<Value> callResults(Operation call, List<Type> sourceTypes, Conversion conversion) {
        List<Value> results = new ArrayList<>();
        for (int i = 0; i < sourceTypes.size(); i++) {
            Value field = sourceTypes.size() == 1
                    ? call.result()
                    : new LlvmBuilder(conversion).extractvalue(call.result(), new long[] {i});
            results.add(received(sourceTypes.get(i), field, conversion));
        }
        return results;
    }

    private Value received(Type sourceType, Value value, Conversion conversion) {
        return this == BARE_POINTERS && sourceType instanceof MemRefType memref
                ? MemRefDescriptor.ofPointer(conversion, memref, value).value()
                : value;
    }

    /** The operand of {@code llvm.return}, for operands that still have their source types; null if there are none. */
    public @Nullable Value returnOperand(List<? extends Value> operands, Conversion conversion) {
        if (operands.size() <= 1) {
            return operands.isEmpty() ? null : returned(operands.get(0), conversion);
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value struct = llvm.mlirPoison(requireNonNull(resultType(Value.types(operands), conversion.typeConverter())));
        for (int i = 0; i < operands.size(); i++) {
            struct = llvm.insertvalue(struct, returned(operands.get(i), conversion), new long[] {i});
        }
        return struct;
    }

    private Value returned(Value operand, Conversion conversion) {
        if (this == DESCRIPTORS || !(operand.type() instanceof MemRefType)) {
            return conversion.converted(operand);
        }
        // MLIR returns the allocated pointer, which for a global is no address at all. Only the passes that copy its
        // output, and so do not fold, do the same.
        MemRefDescriptor descriptor = MemRefDescriptor.of(conversion, operand);
        return conversion.folds() ? descriptor.aligned() : descriptor.allocated();
    }
}
