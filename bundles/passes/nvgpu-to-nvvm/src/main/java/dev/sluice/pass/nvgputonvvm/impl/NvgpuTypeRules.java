package dev.sluice.pass.nvgputonvvm.impl;

import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.nvgpu.DeviceAsyncTokenType;
import dev.sluice.dialect.nvgpu.MBarrierGroupType;
import dev.sluice.dialect.nvgpu.MBarrierTokenType;
import dev.sluice.dialect.nvgpu.TensorMapDescriptorType;
import dev.sluice.dialect.nvgpu.WarpgroupAccumulatorType;
import dev.sluice.dialect.nvgpu.WarpgroupMatrixDescriptorType;
import dev.sluice.ir.Context;
import dev.sluice.ir.type.DialectType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.TypeConversion;
import dev.sluice.transform.convert.TypeConverter;
import org.jspecify.annotations.Nullable;

/** Converts the types of the nvgpu dialect. */
final class NvgpuTypeRules implements TypeConversion {
    static final NvgpuTypeRules INSTANCE = new NvgpuTypeRules();

    private NvgpuTypeRules() {}

    @Override
    public @Nullable Type convert(Type type, TypeConverter types) {
        if (!(type instanceof DialectType)) {
            return null;
        }
        Context context = types.context();
        if (DeviceAsyncTokenType.is(type)) {
            return context.types().i32();
        }
        if (MBarrierTokenType.is(type) || WarpgroupMatrixDescriptorType.is(type)) {
            return context.types().i64();
        }
        if (TensorMapDescriptorType.is(type)) {
            return PointerType.of(context);
        }
        if (MBarrierGroupType.is(type)) {
            return types.convert(Barriers.storage(type));
        }
        return WarpgroupAccumulatorType.is(type) ? Accumulators.registers(type, types.settings()) : null;
    }
}
