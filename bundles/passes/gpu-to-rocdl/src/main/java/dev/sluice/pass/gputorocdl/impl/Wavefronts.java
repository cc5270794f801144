package dev.sluice.pass.gputorocdl.impl;

import dev.sluice.dialect.gpu.RotateOp;
import dev.sluice.dialect.gpu.ShuffleOp;
import dev.sluice.dialect.gpu.SubgroupBroadcastOp;
import dev.sluice.dialect.gpu.SubgroupQueryOp;
import dev.sluice.dialect.gpu.Targets;
import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.rocdl.AmdChip;
import dev.sluice.dialect.rocdl.AmdFeature;
import dev.sluice.dialect.rocdl.RocdlBuilder;
import dev.sluice.dialect.rocdl.RocdlOps;
import dev.sluice.dialect.rocdl.RocdlTargetAttr;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.pass.gpucommon.AxisRead;
import dev.sluice.pass.gpucommon.DeviceSettings;
import dev.sluice.pass.gpucommon.Words;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.convert.Settings;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Lowers what the lanes of a wavefront know and do together. */
final class Wavefronts {
    private Wavefronts() {}

    /** The chip that the settings name, if they name a known one. */
    static @Nullable AmdChip chip(Settings settings) {
        return AmdChip.find(settings.get(Setting.CHIP));
    }

    /** The lanes of a wavefront, or 0 if the chip is not known. */
    static int size(Operation at, Settings settings) {
        AmdChip chip = chip(settings);
        DialectAttr target = Targets.current(at, "rocdl");
        return chip == null
                ? 0
                : chip.wavefrontSize(
                        target == null ? "" : RocdlTargetAttr.cast(target).features());
    }

    static boolean subgroupSize(Operation op, Conversion conversion) {
        int lanes = size(op, conversion.settings());
        if (lanes != 0 && !conversion.settings().get(DeviceSettings.AS_UPSTREAM)) {
            conversion.replace(
                    op,
                    LlvmConstants.integer(conversion, conversion.typeConverter().indexType(), lanes));
            return true;
        }
        Long bound = SubgroupQueryOp.cast(op).upperBound();
        AmdChip chip = chip(conversion.settings());
        int fewest = chip == null ? Integer.SIZE : chip.wavefrontSize();
        Attribute range = bound != null && bound >= fewest && bound < AxisRead.UNBOUNDED
                ? AxisRead.range(conversion.context(), fewest, bound + 1)
                : null;
        Value size = conversion.value(conversion
                .draft(RocdlOps.WAVEFRONTSIZE)
                .attribute("range", range)
                .result(conversion.types().i32()));
        conversion.replace(op, AxisRead.toIndex(conversion, size));
        return true;
    }

    static boolean laneId(Operation op, Conversion conversion) {
        conversion.replace(op, AxisRead.toIndex(conversion, lane(conversion)));
        return true;
    }

    /** A lane's position is the number of lanes below it. */
    private static Value lane(Conversion conversion) {
        Value all = word(conversion, -1);
        Value inLowHalf = countBelow(conversion, RocdlOps.MBCNT_LO, all, word(conversion, 0), Integer.SIZE);
        return countBelow(conversion, RocdlOps.MBCNT_HI, all, inLowHalf, Long.SIZE);
    }

    private static Value countBelow(Conversion conversion, String name, Value mask, Value start, int end) {
        Context context = conversion.context();
        // The low count is 32 in the upper half of a 64-lane wavefront, which upstream's range leaves out.
        boolean countsWholeHalf = end == Integer.SIZE && !conversion.settings().get(DeviceSettings.AS_UPSTREAM);
        DictionaryAttr facts = DictionaryAttr.of(
                context,
                List.of(
                        new NamedAttribute("llvm.noundef", UnitAttr.of(context)),
                        new NamedAttribute("llvm.range", AxisRead.range(context, 0, countsWholeHalf ? end + 1 : end))));
        return conversion.value(conversion
                .draft(name)
                .operand(mask)
                .operand(start)
                .attribute("res_attrs", ArrayAttr.of(context, List.of(facts)))
                .result(conversion.types().i32()));
    }

    /**
     * Lanes beyond the first {@code width} form further groups of that width. So a kernel that is written for 32 lanes
     * runs as two such groups in a wavefront of 64.
     */
    static boolean shuffle(Operation op, Conversion conversion) {
        ShuffleOp shuffle = ShuffleOp.cast(op);
        Settings settings = conversion.settings();
        AmdChip chip = chip(settings);
        if (chip != null && !chip.has(AmdFeature.PERMUTE)) {
            return conversion.decline("it needs gfx8 or later, and the chip is " + chip);
        }
        boolean asUpstream = settings.get(DeviceSettings.AS_UPSTREAM);
        IntegerAttr knownWidth = shuffle.width().constantInteger();
        int lanes = size(op, settings);
        if (!asUpstream && knownWidth != null && lanes != 0 && (knownWidth.value() < 1 || knownWidth.value() > lanes)) {
            return conversion.decline(
                    "its width is " + knownWidth.value() + ", and a wavefront has " + lanes + " lanes");
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value lane = lane(conversion);
        Value width = shuffle.width();
        Value groupMask = llvm.sub(word(conversion, 0), width);
        Value source;
        Value valid;
        if (asUpstream) {
            source = step(llvm, shuffle, lane);
            valid = llvm.icmp(source, llvm.and(llvm.add(lane, width), groupMask), ICmpPredicate.SLT);
        } else {
            Value first = llvm.and(lane, groupMask);
            if (knownWidth == null || Long.bitCount(knownWidth.value()) != 1) {
                first = llvm.select(llvm.icmp(lane, width, ICmpPredicate.ULT), word(conversion, 0), first);
            }
            Value inGroup = step(llvm, shuffle, llvm.xor(lane, first));
            valid = llvm.icmp(inGroup, width, ICmpPredicate.ULT);
            // Within a group whose width is a power of two, this is the sum that LLVM simplifies best.
            source = llvm.or(first, inGroup);
        }
        Value address = llvm.shl(llvm.select(valid, source, lane), word(conversion, 2));
        RocdlBuilder rocdl = new RocdlBuilder(conversion);
        Value moved = Words.moveEach(
                conversion, conversion.converted(shuffle.value()), word -> rocdl.dsBpermute(address, word));
        conversion.replace(op, List.of(moved, valid));
        return true;
    }

    /** As in a shuffle, lanes beyond the width rotate in groups of their own. */
    static boolean rotate(Operation op, Conversion conversion) {
        RotateOp rotate = RotateOp.cast(op);
        int lanes = size(op, conversion.settings());
        AmdChip chip = chip(conversion.settings());
        if (chip != null && !chip.has(AmdFeature.PERMUTE)) {
            return conversion.decline("it needs gfx8 or later, and the chip is " + chip);
        }
        if (lanes != 0 && rotate.width() > lanes) {
            return conversion.decline("its width is " + rotate.width() + ", and a wavefront has " + lanes + " lanes");
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value lane = lane(conversion);
        Value inGroup =
                llvm.and(llvm.add(lane, word(conversion, rotate.offset())), word(conversion, rotate.width() - 1));
        Value source = llvm.or(llvm.and(lane, word(conversion, -rotate.width())), inGroup);
        Value address = llvm.shl(source, word(conversion, 2));
        RocdlBuilder rocdl = new RocdlBuilder(conversion);
        Value moved = Words.moveEach(
                conversion, conversion.converted(rotate.value()), word -> rocdl.dsBpermute(address, word));
        conversion.replace(op, List.of(moved, llvm.icmp(lane, word(conversion, rotate.width()), ICmpPredicate.ULT)));
        return true;
    }

    static boolean broadcast(Operation op, Conversion conversion) {
        SubgroupBroadcastOp broadcast = SubgroupBroadcastOp.cast(op);
        boolean asUpstream = conversion.settings().get(DeviceSettings.AS_UPSTREAM);
        if (!asUpstream
                && !Words.canMove(conversion.convertedType(broadcast.src().type()))) {
            return conversion.decline(Words.IMMOVABLE);
        }
        RocdlBuilder rocdl = new RocdlBuilder(conversion);
        Value lane = broadcast.lane();
        UnaryOperator<Value> read = each -> lane == null ? rocdl.readfirstlane(each) : rocdl.readlane(each, lane);
        Value value = conversion.converted(broadcast.src());
        conversion.replace(op, asUpstream ? read.apply(value) : Words.moveEach(conversion, value, read));
        return true;
    }

    private static Value step(LlvmBuilder llvm, ShuffleOp shuffle, Value lane) {
        return switch (shuffle.mode()) {
            case XOR -> llvm.xor(lane, shuffle.offset());
            case UP -> llvm.sub(lane, shuffle.offset());
            case DOWN -> llvm.add(lane, shuffle.offset());
            case IDX -> shuffle.offset();
        };
    }

    private static Value word(Conversion conversion, int value) {
        return LlvmConstants.integer(conversion, conversion.types().i32(), value);
    }
}
