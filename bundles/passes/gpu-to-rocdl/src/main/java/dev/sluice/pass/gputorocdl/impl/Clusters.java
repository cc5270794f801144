package dev.sluice.pass.gputorocdl.impl;

import dev.sluice.dialect.gpu.Dimension;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmCalls;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.rocdl.AmdChip;
import dev.sluice.dialect.rocdl.AmdFeature;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.pass.gpucommon.AxisRead;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;
import org.jspecify.annotations.Nullable;

/** Reads the position and size of clusters of workgroups, on the chips that have them. */
final class Clusters {
    private Clusters() {}

    static ConversionPattern checked(AxisRead read) {
        return (op, conversion) -> {
            AmdChip chip = Wavefronts.chip(conversion.settings());
            return (chip != null && !chip.has(AmdFeature.CLUSTERS))
                    ? conversion.decline(chip + " has no clusters of workgroups")
                    : read.apply(op, conversion);
        };
    }

    static Value workgroupId(Conversion conversion, Operation at, Dimension axis, @Nullable Attribute range) {
        return read(conversion, "llvm.amdgcn.cluster.workgroup.id.", axis);
    }

    static Value size(Conversion conversion, Operation at, Dimension axis, @Nullable Attribute range) {
        Value last = read(conversion, "llvm.amdgcn.cluster.workgroup.max.id.", axis);
        return new LlvmBuilder(conversion).add(last, LlvmConstants.integer(conversion, last.type(), 1));
    }

    static Value count(Conversion conversion, Operation at, Dimension axis, @Nullable Attribute range) {
        Value workgroups = LaunchSizes.gridSize(conversion, at, axis, null);
        return new LlvmBuilder(conversion).udiv(workgroups, size(conversion, at, axis, null));
    }

    private static Value read(Conversion conversion, String stem, Dimension axis) {
        return LlvmCalls.intrinsic(
                        conversion, stem + axis.keyword(), conversion.types().i32())
                .result();
    }
}
