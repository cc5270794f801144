package dev.sluice.pass.gputonvvm.impl;

import dev.sluice.dialect.gpu.RotateOp;
import dev.sluice.dialect.gpu.ShuffleMode;
import dev.sluice.dialect.gpu.ShuffleOp;
import dev.sluice.dialect.gpu.SubgroupBroadcastOp;
import dev.sluice.dialect.gpu.SubgroupQueryOp;
import dev.sluice.dialect.gpu.SubgroupReduceOp;
import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.nvvm.ActiveMask;
import dev.sluice.dialect.nvvm.NvidiaChip;
import dev.sluice.dialect.nvvm.NvvmBuilder;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.dialect.nvvm.ReduxKind;
import dev.sluice.dialect.nvvm.ShflKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.pass.gpucommon.AxisRead;
import dev.sluice.pass.gpucommon.DeviceSettings;
import dev.sluice.pass.gpucommon.Words;
import dev.sluice.transform.convert.Conversion;
import java.util.List;
import java.util.function.UnaryOperator;

/** Lowers what the lanes of a warp know and do together. */
final class Warps {
    private static final int LANES = NvidiaChip.WARP_SIZE;

    private Warps() {}

    static boolean laneId(Operation op, Conversion conversion) {
        Long promised = SubgroupQueryOp.cast(op).upperBound();
        long bound = promised == null || promised < 1 ? LANES : Math.min(promised, LANES);
        Value lane = conversion.value(conversion
                .draft(NvvmOps.READ_PTX_SREG_LANEID)
                .attribute("range", AxisRead.range(conversion.context(), 0, bound))
                .result(conversion.types().i32()));
        conversion.replace(op, AxisRead.toIndex(conversion, lane));
        return true;
    }

    static boolean subgroupSize(Operation op, Conversion conversion) {
        conversion.replace(
                op, LlvmConstants.integer(conversion, conversion.typeConverter().indexType(), LANES));
        return true;
    }

    static boolean shuffle(Operation op, Conversion conversion) {
        ShuffleOp shuffle = ShuffleOp.cast(op);
        boolean asUpstream = conversion.settings().get(DeviceSettings.AS_UPSTREAM);
        IntegerAttr knownWidth = shuffle.width().constantInteger();
        if (!asUpstream && knownWidth != null && (knownWidth.value() < 1 || knownWidth.value() > LANES)) {
            return conversion.decline("its width is " + knownWidth.value() + ", and a warp has " + LANES + " lanes");
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value idleLanes = llvm.sub(word(conversion, LANES), shuffle.width());
        Value members = llvm.lshr(word(conversion, -1), idleLanes);
        // The clamp is the lowest lane that may be read when shuffling up, and else the highest.
        Value clamp;
        if (shuffle.mode() == ShuffleMode.UP) {
            clamp = asUpstream ? idleLanes : word(conversion, 0);
        } else {
            clamp = llvm.sub(shuffle.width(), word(conversion, 1));
        }
        WordShuffle words = new WordShuffle(conversion, shuffle, members, clamp);
        Value value = conversion.converted(shuffle.value());
        Value moved = value.type() == conversion.types().f32()
                ? words.apply(value)
                : Words.moveEach(conversion, value, words);
        conversion.replaceUses(shuffle.shuffleResult(), moved);
        conversion.erase(op);
        return true;
    }

    /** Shuffles one register. The first also answers whether the source lane was valid, if that is asked. */
    private static final class WordShuffle implements UnaryOperator<Value> {
        private final Conversion conversion;
        private final ShuffleOp shuffle;
        private final Value members;
        private final Value clamp;

        WordShuffle(Conversion conversion, ShuffleOp shuffle, Value members, Value clamp) {
            this.conversion = conversion;
            this.shuffle = shuffle;
            this.members = members;
            this.clamp = clamp;
        }

        @Override
        public Value apply(Value word) {
            ShflKind kind =
                    switch (shuffle.mode()) {
                        case XOR -> ShflKind.BFLY;
                        case UP -> ShflKind.UP;
                        case DOWN -> ShflKind.DOWN;
                        case IDX -> ShflKind.IDX;
                    };
            boolean withValidity = !shuffle.valid().isUnused();
            Value result =
                    new NvvmBuilder(conversion).shflSync(members, word, shuffle.offset(), clamp, kind, withValidity);
            if (!withValidity) {
                return result;
            }
            LlvmBuilder llvm = new LlvmBuilder(conversion);
            Value moved = llvm.extractvalue(result, new long[] {0});
            conversion.replaceUses(shuffle.valid(), llvm.extractvalue(result, new long[] {1}));
            return moved;
        }
    }

    /** A lane beyond the width reads itself, as a group of one, so it may run this or not. */
    static boolean rotate(Operation op, Conversion conversion) {
        RotateOp rotate = RotateOp.cast(op);
        if (rotate.width() > LANES) {
            return conversion.decline("its width is " + rotate.width() + ", and a warp has " + LANES + " lanes");
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value lane = conversion.value(conversion
                .draft(NvvmOps.READ_PTX_SREG_LANEID)
                .result(conversion.types().i32()));
        Value valid = llvm.icmp(lane, word(conversion, rotate.width()), ICmpPredicate.ULT);
        Value members = word(conversion, -1 >>> (LANES - rotate.width()));
        Value source =
                llvm.and(llvm.add(lane, word(conversion, rotate.offset())), word(conversion, rotate.width() - 1));
        if (rotate.width() < LANES) {
            members = llvm.select(valid, members, llvm.shl(word(conversion, 1), lane));
            source = llvm.select(valid, source, lane);
        }
        conversion.replace(op, List.of(readLane(conversion, rotate.value(), members, source), valid));
        return true;
    }

    static boolean broadcast(Operation op, Conversion conversion) {
        SubgroupBroadcastOp broadcast = SubgroupBroadcastOp.cast(op);
        if (!Words.canMove(conversion.convertedType(broadcast.src().type()))) {
            return conversion.decline(Words.IMMOVABLE);
        }
        Value active = ActiveMask.read(conversion);
        Value source = broadcast.lane();
        if (source == null) {
            source = conversion.value(conversion
                    .draft(LlvmOps.INTR_CTTZ)
                    .operand(active)
                    .attribute("is_zero_poison", IntegerAttr.ofBool(op.context(), true))
                    .result(active.type()));
        }
        conversion.replace(op, readLane(conversion, broadcast.src(), active, source));
        return true;
    }

    private static Value readLane(Conversion conversion, Value value, Value members, Value source) {
        NvvmBuilder nvvm = new NvvmBuilder(conversion);
        Value clamp = word(conversion, LANES - 1);
        return Words.moveEach(
                conversion,
                conversion.converted(value),
                each -> nvvm.shflSync(members, each, source, clamp, ShflKind.IDX));
    }

    /** One instruction reduces 32-bit integers over a whole warp. Whoever asks for it promises that warps are full. */
    static boolean redux(Operation op, Conversion conversion) {
        SubgroupReduceOp reduce = SubgroupReduceOp.cast(op);
        ReduxKind kind =
                switch (reduce.op()) {
                    case ADD -> ReduxKind.ADD;
                    case AND -> ReduxKind.AND;
                    case OR -> ReduxKind.OR;
                    case XOR -> ReduxKind.XOR;
                    case MINSI -> ReduxKind.MIN;
                    case MAXSI -> ReduxKind.MAX;
                    case MINUI -> ReduxKind.UMIN;
                    case MAXUI -> ReduxKind.UMAX;
                    default -> null;
                };
        if (kind == null
                || !reduce.uniform()
                || reduce.clusterSize() != null
                || !reduce.value().type().isInteger(32)) {
            return false;
        }
        conversion.replace(op, new NvvmBuilder(conversion).reduxSync(reduce.value(), word(conversion, -1), kind));
        return true;
    }

    private static Value word(Conversion conversion, int value) {
        return LlvmConstants.integer(conversion, conversion.types().i32(), value);
    }
}
