package dev.sluice.pass.gputorocdl.impl;

import dev.sluice.dialect.gpu.Dimension;
import dev.sluice.dialect.gpu.Targets;
import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.GepNoWrapFlags;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmCalls;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.rocdl.RocdlTargetAttr;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.transform.convert.Conversion;
import org.jspecify.annotations.Nullable;

/**
 * Reads the sizes of a launch from where the runtime puts them, so that no device library is needed. All workgroups of
 * a launch in the gpu dialect are full, so the remainders that OpenCL allows are not read.
 */
final class LaunchSizes {
    private static final int CONSTANT_MEMORY = 4;

    // Offsets for x, in the implicit kernel arguments of code objects from version 5 on. Those for y and z follow.
    private static final int HIDDEN_BLOCK_COUNT = 0;
    private static final int HIDDEN_GROUP_SIZE = 12;

    // The same, in the dispatch packet, which serves version 4. It counts the grid in work-items.
    private static final int PACKET_GROUP_SIZE = 4;
    private static final int PACKET_GRID_SIZE = 12;

    private LaunchSizes() {}

    static Value blockSize(Conversion conversion, Operation at, Dimension axis, @Nullable Attribute range) {
        boolean inPacket = usesPacket(at);
        int offset = inPacket ? PACKET_GROUP_SIZE : HIDDEN_GROUP_SIZE;
        Value size = read(conversion, inPacket, offset, conversion.types().i16(), axis);
        return new LlvmBuilder(conversion).zext(conversion.types().i32(), size);
    }

    static Value gridSize(Conversion conversion, Operation at, Dimension axis, @Nullable Attribute range) {
        if (!usesPacket(at)) {
            return read(
                    conversion, false, HIDDEN_BLOCK_COUNT, conversion.types().i32(), axis);
        }
        Value workItems =
                read(conversion, true, PACKET_GRID_SIZE, conversion.types().i32(), axis);
        return new LlvmBuilder(conversion).udiv(workItems, blockSize(conversion, at, axis, null));
    }

    private static boolean usesPacket(Operation at) {
        DialectAttr target = Targets.current(at, "rocdl");
        return target != null && RocdlTargetAttr.cast(target).abi().equals("400");
    }

    private static Value read(Conversion conversion, boolean inPacket, int offset, IntegerType type, Dimension axis) {
        Context context = conversion.context();
        String intrinsic = inPacket ? "llvm.amdgcn.dispatch.ptr" : "llvm.amdgcn.implicitarg.ptr";
        Value base = LlvmCalls.intrinsic(conversion, intrinsic, PointerType.of(context, CONSTANT_MEMORY))
                .result();
        int bytes = type.width() / Byte.SIZE;
        Value field = GepIndex.gep(
                conversion,
                base,
                conversion.types().i8(),
                GepNoWrapFlags.INBOUNDS,
                GepIndex.of(offset + bytes * (int) axis.value()));
        return conversion.value(conversion
                .draft(LlvmOps.LOAD)
                .operand(field)
                .attribute("invariant", UnitAttr.of(context))
                .result(type));
    }
}
