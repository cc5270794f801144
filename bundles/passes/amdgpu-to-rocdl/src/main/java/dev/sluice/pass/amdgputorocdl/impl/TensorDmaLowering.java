package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.amdgpu.AmdgpuOps;
import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.dialect.amdgpu.DmaTile;
import dev.sluice.dialect.amdgpu.MakeDmaBaseOp;
import dev.sluice.dialect.amdgpu.TdmBaseType;
import dev.sluice.dialect.amdgpu.TdmDescriptorType;
import dev.sluice.dialect.amdgpu.TdmGatherBaseType;
import dev.sluice.dialect.amdgpu.TensorTransferOp;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.rocdl.RocdlBuilder;
import dev.sluice.dialect.rocdl.TensorCopyOp;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.builtin.BuiltinOps;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Rules;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.convert.TypeConversion;
import dev.sluice.transform.convert.TypeConverter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers tensor DMA. A base becomes the first group of a descriptor's words, and a descriptor all four groups. */
final class TensorDmaLowering implements TypeConversion {
    // Where fields start in group 0.
    private static final int VALID = 0;
    private static final int GATHERS = 30;
    private static final int WIDE_ROW_INDICES = 31;
    private static final int LDS_ADDRESS = 32;
    private static final int GLOBAL_ADDRESS = 64;
    private static final int KIND = 126;

    private static final int GLOBAL_ADDRESS_BITS = 57;
    private static final int IMAGE_KIND = 2;
    private static final int DEFAULT_CACHE_POLICY = 0;

    private TensorDmaLowering() {}

    static void addTo(Rules rules) {
        rules.types(new TensorDmaLowering())
                .add(
                        List.of(
                                AmdgpuOps.MAKE_DMA_BASE,
                                AmdgpuOps.MAKE_GATHER_DMA_BASE,
                                AmdgpuOps.MAKE_DMA_DESCRIPTOR,
                                AmdgpuOps.MAKE_GATHER_DMA_DESCRIPTOR,
                                AmdgpuOps.TENSOR_LOAD_TO_LDS,
                                AmdgpuOps.TENSOR_STORE_FROM_LDS),
                        TensorDmaLowering::lower);
    }

    @Override
    public @Nullable Type convert(Type type, TypeConverter types) {
        if (TdmBaseType.is(type) || TdmGatherBaseType.is(type)) {
            return groupTypes(types.context()).get(0);
        }
        return TdmDescriptorType.is(type) ? StructType.of(types.context(), groupTypes(types.context())) : null;
    }

    private static List<Type> groupTypes(Context context) {
        Type group = VectorType.of(context.types().i32(), DmaEncoder.GROUP_WORDS);
        return List.of(group, VectorType.of(context.types().i32(), DmaEncoder.SHAPE_WORDS), group, group);
    }

    private static boolean lower(Operation op, Conversion conversion) {
        Chipset chip = Chipset.at(op, conversion.settings().get(Setting.CHIP));
        if (!chip.isAtLeast(Chipset.GFX1250)) {
            return conversion.decline(chip.lacks("gfx1250 or a later chip"));
        }
        switch (op.name()) {
            case AmdgpuOps.MAKE_DMA_BASE, AmdgpuOps.MAKE_GATHER_DMA_BASE -> lowerBase(op, conversion);
            case AmdgpuOps.TENSOR_LOAD_TO_LDS -> lowerTransfer(op, TensorCopyOp.Variant.TENSOR_LOAD_TO_LDS, conversion);
            case AmdgpuOps.TENSOR_STORE_FROM_LDS ->
                lowerTransfer(op, TensorCopyOp.Variant.TENSOR_STORE_FROM_LDS, conversion);
            default -> lowerDescriptor(op, conversion);
        }
        return true;
    }

    private static void lowerBase(Operation op, Conversion conversion) {
        DmaWords words = new DmaWords(conversion, DmaEncoder.GROUP_WORDS);
        words.put(VALID, 1);
        TdmGatherBaseType gather = TdmGatherBaseType.match(op.result().type());
        if (gather != null) {
            words.put(GATHERS, 1);
            if (gather.indexType().isInteger(Integer.SIZE)) {
                words.put(WIDE_ROW_INDICES, 1);
            }
        }
        words.put(
                LDS_ADDRESS,
                address(op, MakeDmaBaseOp.LDS_GROUP, conversion.types().i32(), conversion));
        Value global =
                address(op, MakeDmaBaseOp.GLOBAL_GROUP, conversion.types().i64(), conversion);
        words.putLow(GLOBAL_ADDRESS, global, GLOBAL_ADDRESS_BITS);
        words.put(KIND, IMAGE_KIND);
        conversion.replace(op, words.vector());
    }

    /** Both operations that make a base have a memref's indices in the group behind it. */
    private static Value address(Operation op, int memrefGroup, Type integer, Conversion conversion) {
        MemRefDescriptor memref =
                MemRefDescriptor.of(conversion, op.operandGroup(memrefGroup).get(0));
        return new LlvmBuilder(conversion).ptrtoint(integer, memref.address(op.operandGroup(memrefGroup + 1)));
    }

    private static void lowerDescriptor(Operation op, Conversion conversion) {
        DmaTile tile = DmaTile.of(op);
        if (conversion.folds()) {
            DmaLimits.check(tile);
        }
        List<Value> groups = new DmaEncoder(tile, conversion).groups();
        Type type = op.result().type();
        if (!isInLlvmFunction(op) || isOnlyTransferred(op.result())) {
            conversion.replace(op, cast(groups, List.of(type), conversion).get(0));
            return;
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value struct = llvm.mlirPoison(conversion.convertedType(type));
        for (int i = 0; i < groups.size(); i++) {
            struct = llvm.insertvalue(struct, groups.get(i), new long[] {i});
        }
        conversion.replace(op, struct);
    }

    /** There, branches and calls pass a descriptor as one struct. Elsewhere it keeps its type, as with MLIR's pass. */
    private static boolean isInLlvmFunction(Operation op) {
        return op.enclosing(LlvmOps.FUNC) != null;
    }

    private static boolean isOnlyTransferred(Value descriptor) {
        for (Use use = descriptor.firstUse(); use != null; use = use.next()) {
            if (!TensorTransferOp.is(use.owner())) {
                return false;
            }
        }
        return true;
    }

    private static void lowerTransfer(Operation op, TensorCopyOp.Variant copy, Conversion conversion) {
        List<Value> groups = groupsOf(op, conversion);
        new RocdlBuilder(conversion)
                .tensorCopy(copy, groups.get(0), groups.get(1), groups.get(2), groups.get(3), DEFAULT_CACHE_POLICY);
        conversion.erase(op);
    }

    private static List<Value> groupsOf(Operation transfer, Conversion conversion) {
        Value descriptor = transfer.operand(0);
        List<Type> types = groupTypes(transfer.context());
        Operation cast = descriptor.definedBy(BuiltinOps.UNREALIZED_CONVERSION_CAST);
        if (cast != null && Value.types(cast.operands()).equals(types)) {
            return cast.operands();
        }
        if (!isInLlvmFunction(transfer)) {
            return cast(List.of(descriptor), types, conversion);
        }
        Value struct = conversion.converted(descriptor);
        List<Value> groups = new ArrayList<>();
        for (int i = 0; i < types.size(); i++) {
            groups.add(new LlvmBuilder(conversion).extractvalue(struct, new long[] {i}));
        }
        return groups;
    }

    private static List<Value> cast(List<Value> values, List<Type> types, Conversion conversion) {
        OpKind cast = conversion.context().definitions().op(BuiltinOps.UNREALIZED_CONVERSION_CAST);
        return conversion
                .create(conversion.draft(cast).operands(values).results(types))
                .results();
    }
}
