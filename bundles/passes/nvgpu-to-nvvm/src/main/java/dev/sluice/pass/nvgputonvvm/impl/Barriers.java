package dev.sluice.pass.nvgputonvvm.impl;

import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.memref.GlobalOp;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.nvgpu.MBarrierArriveExpectTxOp;
import dev.sluice.dialect.nvgpu.MBarrierArriveNoCompleteOp;
import dev.sluice.dialect.nvgpu.MBarrierArriveOp;
import dev.sluice.dialect.nvgpu.MBarrierGetOp;
import dev.sluice.dialect.nvgpu.MBarrierGroupType;
import dev.sluice.dialect.nvgpu.MBarrierInitOp;
import dev.sluice.dialect.nvgpu.MBarrierTestWaitOp;
import dev.sluice.dialect.nvgpu.MBarrierTryWaitParityOp;
import dev.sluice.dialect.nvgpu.SharedMemory;
import dev.sluice.dialect.nvvm.NvvmBuilder;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.type.CommonTypes;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.gpucommon.DeviceSettings;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.pass.llvmcommon.ModuleSymbols;
import dev.sluice.transform.convert.Conversion;
import java.util.List;

/** Lowers groups of barriers, which are memrefs with 64 bits for each. */
final class Barriers {
    private Barriers() {}

    static MemRefType storage(Type groupType) {
        MBarrierGroupType group = MBarrierGroupType.cast(groupType);
        CommonTypes types = groupType.context().types();
        MemRefType words = MemRefType.of(types.i64(), group.numBarriers());
        return SharedMemory.is(group.memorySpace())
                ? words.withMemorySpace(IntegerAttr.of(types.i64(), SharedMemory.ADDRESS_SPACE))
                : words;
    }

    static Value address(Conversion conversion, Value group, Value index) {
        return MemRefDescriptor.of(conversion, storage(group.type()), conversion.converted(group))
                .address(List.of(index));
    }

    static boolean create(Operation op, Conversion conversion) {
        MemRefType type = storage(op.result().type());
        if (!SharedMemory.holds(type) && !conversion.settings().get(DeviceSettings.AS_UPSTREAM)) {
            return conversion.decline("barriers work only in shared memory; give the group memorySpace = 3");
        }
        Context context = conversion.context();
        OpDraft global = conversion
                .draft(MemrefOps.GLOBAL)
                .attribute(SymbolTable.NAME, StringAttr.of(context, "__mbarrier"))
                .attribute("sym_visibility", StringAttr.of(context, "private"))
                .attribute("type", TypeAttr.of(type))
                .attribute("alignment", IntegerAttr.of(conversion.types().i64(), Long.BYTES));
        String name =
                GlobalOp.cast(ModuleSymbols.of(conversion).add(op, global)).symName();
        conversion.replace(op, conversion.converted(new MemrefBuilder(conversion).getGlobal(type, name)));
        return true;
    }

    static boolean get(MBarrierGetOp op, Conversion conversion) {
        Value barrier = address(conversion, op.barriers(), op.mbarId());
        conversion.replace(
                op.operation(),
                new LlvmBuilder(conversion).ptrtoint(op.mbarrierPointer().type(), barrier));
        return true;
    }

    static boolean init(MBarrierInitOp op, Conversion conversion) {
        Value barrier = address(conversion, op.barriers(), op.mbarId());
        new NvvmBuilder(conversion).mbarrierInit(barrier, Integers.narrow(conversion, op.count()), op.predicate());
        conversion.erase(op.operation());
        return true;
    }

    static boolean arrive(MBarrierArriveOp op, Conversion conversion) {
        Value barrier = address(conversion, op.barriers(), op.mbarId());
        OpDraft arrival =
                conversion.draft(NvvmOps.MBARRIER_ARRIVE).operand(barrier).operand(null);
        conversion.replace(
                op.operation(),
                conversion.value(arrival.result(conversion.types().i64())));
        return true;
    }

    static boolean arriveEarly(MBarrierArriveNoCompleteOp op, Conversion conversion) {
        Value barrier = address(conversion, op.barriers(), op.mbarId());
        Value count = Integers.narrow(conversion, op.count());
        conversion.replace(op.operation(), new NvvmBuilder(conversion).mbarrierArriveNocomplete(barrier, count));
        return true;
    }

    static boolean arriveExpecting(MBarrierArriveExpectTxOp op, Conversion conversion) {
        Value barrier = address(conversion, op.barriers(), op.mbarId());
        Value bytes = Integers.narrow(conversion, op.txcount());
        conversion.create(conversion
                .draft(NvvmOps.MBARRIER_ARRIVE_EXPECT_TX)
                .operand(barrier)
                .operand(bytes)
                .operand(op.predicate())
                .result(null));
        conversion.erase(op.operation());
        return true;
    }

    static boolean test(MBarrierTestWaitOp op, Conversion conversion) {
        Value barrier = address(conversion, op.barriers(), op.mbarId());
        Value phase = conversion.converted(op.token());
        conversion.replace(op.operation(), new NvvmBuilder(conversion).mbarrierTestWait(barrier, phase));
        return true;
    }

    static boolean await(MBarrierTryWaitParityOp op, Conversion conversion) {
        Value barrier = address(conversion, op.barriers(), op.mbarId());
        Value ticks = Integers.narrow(conversion, op.ticks());
        Value parity = new LlvmBuilder(conversion).zext(conversion.types().i32(), op.phaseParity());
        new NvvmBuilder(conversion).mbarrierTryWaitParity(barrier, parity, ticks);
        conversion.erase(op.operation());
        return true;
    }
}
