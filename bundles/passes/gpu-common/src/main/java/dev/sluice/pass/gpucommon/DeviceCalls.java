package dev.sluice.pass.gpucommon;

import dev.sluice.dialect.gpu.PrintfOp;
import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.GepNoWrapFlags;
import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LinkageAttr;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmGlobalOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.llvmcommon.ModuleSymbols;
import dev.sluice.transform.convert.Conversion;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What calls to a device's runtime take: constant text, stack slots, and the arguments of {@code printf}. */
public final class DeviceCalls {
    private final Conversion conversion;
    private final Symbols symbols = new Symbols();
    private final Map<List<Object>, String> names = new HashMap<>();
    private final Map<List<Object>, Integer> counts = new HashMap<>();

    private DeviceCalls(Conversion conversion) {
        this.conversion = conversion;
    }

    /** The address of some text with a zero after it. Equal texts of one stem share a global. */
    public static Value text(Conversion conversion, Operation user, String stem, byte[] text, int addressSpace) {
        Context context = conversion.context();
        StringAttr terminated = StringAttr.ofBytes(context, Arrays.copyOf(text, text.length + 1));
        Type array = ArrayType.of(context.types().i8(), terminated.byteCount());
        DeviceCalls calls = conversion.scratch(DeviceCalls.class, DeviceCalls::new);
        Operation module = Objects.requireNonNull(user.enclosing(Trait.SYMBOL_TABLE));
        String name = calls.names.computeIfAbsent(
                List.of(module, stem, terminated),
                unused -> calls.declare(user, calls.freeName(module, stem), array, terminated, addressSpace));
        Value address = new LlvmBuilder(conversion).mlirAddressof(PointerType.of(context, addressSpace), name);
        return GepIndex.gep(conversion, address, array, GepNoWrapFlags.NONE, GepIndex.of(0), GepIndex.of(0));
    }

    private String freeName(Operation module, String stem) {
        String name;
        do {
            name = stem + "_" + (counts.merge(List.of(module, stem), 1, Integer::sum) - 1);
        } while (symbols.table(module).lookup(name) != null);
        return name;
    }

    private String declare(Operation user, String name, Type array, StringAttr value, int addressSpace) {
        Context context = conversion.context();
        OpDraft global = conversion
                .draft(LlvmOps.MLIR_GLOBAL)
                .attribute(SymbolTable.NAME, StringAttr.of(context, name))
                .attribute("global_type", TypeAttr.of(array))
                .attribute("linkage", LinkageAttr.of(context, Linkage.INTERNAL))
                .attribute("constant", UnitAttr.of(context))
                .attribute("value", value)
                .attribute("addr_space", IntegerAttr.of(context.types().i32(), addressSpace));
        return LlvmGlobalOp.cast(ModuleSymbols.of(conversion).add(user, global)).symName();
    }

    /** A slot at the start of the function, so that a loop does not grow the stack. */
    public static Value stackSlot(Conversion conversion, Operation user, Type type) {
        Builder.InsertionPoint resume = conversion.insertionPoint();
        Operation scope = user.enclosing(Trait.ALLOCATION_SCOPE);
        if (scope != null && user.block() != scope.region(0).entry()) {
            conversion.atStart(scope.region(0).entry());
        }
        Value one = LlvmConstants.integer(conversion, conversion.types().i32(), 1);
        Value slot = new LlvmBuilder(conversion).alloca(PointerType.of(conversion.context(), 0), one, type);
        conversion.moveTo(resume);
        return slot;
    }

    /** Why C's {@code printf} cannot take the operands, or null if it can. */
    public static @Nullable String whyNotPrintable(PrintfOp printf, Conversion conversion) {
        for (Value argument : printf.args()) {
            Type type = conversion.convertedType(argument.type());
            if (type.width() > Long.SIZE || argument.type() instanceof FloatType != type instanceof FloatType) {
                return "no format can print a value of type " + argument.type();
            }
        }
        return null;
    }

    /** An argument as C passes it: a float as {@code f64}, and an integer in 32 or 64 bits. */
    public static Value promoted(Conversion conversion, Value argument) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value value = conversion.converted(argument);
        int width = value.type().width();
        if (value.type() instanceof FloatType) {
            return width == Long.SIZE ? value : llvm.fpext(conversion.types().f64(), value);
        }
        if (width == Integer.SIZE || width == Long.SIZE || conversion.settings().get(DeviceSettings.AS_UPSTREAM)) {
            return value;
        }
        Type wide = width < Integer.SIZE
                ? conversion.types().i32()
                : conversion.types().i64();
        boolean isUnsigned = width == 1 || (argument.type() instanceof IntegerType integer && integer.isUnsigned());
        return isUnsigned ? llvm.zext(wide, value) : llvm.sext(wide, value);
    }
}
