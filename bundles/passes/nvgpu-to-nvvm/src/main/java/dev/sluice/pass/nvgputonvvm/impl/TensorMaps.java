package dev.sluice.pass.nvgputonvvm.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.nvgpu.TensorMapDescriptorType;
import dev.sluice.dialect.nvgpu.TmaCreateDescriptorOp;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.pass.llvmcommon.ModuleSymbols;
import dev.sluice.pass.llvmcommon.UnrankedDescriptor;
import dev.sluice.transform.convert.Conversion;
import java.util.List;

/** Lowers the making of a tensor map to a call of MLIR's CUDA runtime library. */
final class TensorMaps {
    private static final String ENCODE = "mgpuTensorMapEncodeTiledMemref";
    private static final int MAX_RANK = 5;

    /** The names of CUDA's {@code CUtensorMapDataType}, each at its number. */
    private static final List<String> DATA_TYPES =
            List.of("ui8", "ui16", "ui32", "i32", "ui64", "i64", "f16", "f32", "f64", "bf16");

    private TensorMaps() {}

    static boolean create(TmaCreateDescriptorOp op, Conversion conversion) {
        Operation module = op.operation().enclosing(Trait.SYMBOL_TABLE);
        if (module != null && module.is(GpuOps.MODULE)) {
            return conversion.decline("only the host can make a tensor map; pass it to the kernel");
        }
        int dataType = dataType(op.tensorType().element());
        if (dataType < 0) {
            return conversion.decline(
                    "a tensor map cannot have elements of " + op.tensorType().element());
        }
        TensorMapDescriptorType map =
                TensorMapDescriptorType.cast(op.tensorMap().type());
        List<Value> arguments = List.of(
                Integers.widen(conversion, UnrankedDescriptor.rank(conversion, op.tensor())),
                UnrankedDescriptor.pointer(conversion, op.tensor()),
                Integers.smallI64(conversion, dataType),
                Integers.smallI64(conversion, map.interleave().value()),
                Integers.smallI64(conversion, map.swizzle().value()),
                Integers.smallI64(conversion, map.l2promo().value()),
                Integers.smallI64(conversion, map.oob().value()),
                onStack(conversion, op.boxDimensions()));
        Type pointer = PointerType.of(conversion.context());
        ModuleSymbols symbols = ModuleSymbols.of(conversion);
        LlvmFuncOp declared =
                symbols.declare(op.operation(), ENCODE, LlvmFunctionType.of(pointer, Value.types(arguments)));
        if (declared != null) {
            new Builder(conversion.context())
                    .atEnd(requireNonNull(module).region(0).entry())
                    .insert(declared.operation());
        }
        conversion.replace(
                op.operation(),
                symbols.call(op.operation(), ENCODE, pointer, arguments).result());
        return true;
    }

    /** Copies only move bits, so whatever CUDA has no name for goes as the unsigned integer of its width. */
    private static int dataType(Type element) {
        int named = DATA_TYPES.indexOf(element.toString());
        boolean hasWidth = element instanceof IntegerType || element instanceof FloatType;
        return named >= 0 || !hasWidth ? named : DATA_TYPES.indexOf("ui" + element.width());
    }

    private static Value onStack(Conversion conversion, List<Value> box) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Type pointer = PointerType.of(conversion.context());
        Value array = llvm.alloca(
                pointer,
                Integers.smallI64(conversion, MAX_RANK),
                conversion.types().i64());
        for (int i = 0; i < box.size(); i++) {
            // CUDA's hosts have 64-bit pointers, and mlir-opt steps by those.
            Value slot = LlvmValues.advance(conversion, array, pointer, GepIndex.of(Integers.smallI64(conversion, i)));
            llvm.store(Integers.widen(conversion, box.get(i)), slot);
        }
        return array;
    }
}
