package dev.sluice.backend.ptx.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.nvvm.ActiveMask;
import dev.sluice.dialect.nvvm.BarrierReduction;
import dev.sluice.dialect.nvvm.NvvmBarrierOp;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.dialect.nvvm.ReduxSyncOp;
import dev.sluice.dialect.nvvm.ShflSyncOp;
import dev.sluice.dialect.nvvm.VoteSyncOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The operations of the nvvm dialect, most of which are one instruction. */
record NvvmInstructions(Frame frame) {
    /** Returns the result, if there is one. */
    @Nullable
    Operand write(Operation op) {
        String register = op.kind().data("register");
        if (register != null) {
            int width = Shapes.width(op.result().type());
            return frame.code.compute(RegisterClass.word(width), "mov.u" + width, new Operand.Name(register));
        }
        if (ActiveMask.isRead(op)) {
            return frame.code.compute(RegisterClass.B32, "activemask.b32");
        }
        switch (op.name()) {
            case NvvmOps.BARRIER0 -> frame.code.emit("bar.sync", Operand.u32(0));
            case NvvmOps.BAR_WARP_SYNC -> frame.code.emit("bar.warp.sync", frame.operand(op, 0));
            default -> {
                return switch (op.name()) {
                    case NvvmOps.BARRIER -> barrier(NvvmBarrierOp.cast(op));
                    case NvvmOps.SHFL_SYNC -> shuffle(ShflSyncOp.cast(op));
                    case NvvmOps.VOTE_SYNC -> vote(VoteSyncOp.cast(op));
                    case NvvmOps.REDUX_SYNC -> reduce(ReduxSyncOp.cast(op));
                    default -> throw new UnsupportedException("this operation");
                };
            }
        }
        return null;
    }

    private @Nullable Operand barrier(NvvmBarrierOp op) {
        Value id = op.barrierId();
        Value threads = op.numberOfThreads();
        Value vote = op.reductionPredicate();
        List<Operand> operands = new ArrayList<>(List.of(id == null ? Operand.u32(0) : frame.get(id)));
        if (threads != null) {
            operands.add(frame.get(threads));
        }
        if (vote == null) {
            frame.code.emit("bar.sync", operands.toArray(new Operand[0]));
            return null;
        }
        operands.add(frame.code.test("setp.ne.u32", frame.get(vote), Operand.u32(0)));
        BarrierReduction reduction = requireNonNull(op.reductionOp());
        Operand[] sources = operands.toArray(new Operand[0]);
        return reduction == BarrierReduction.POPC
                ? frame.code.compute(RegisterClass.B32, "bar.red.popc.u32", sources)
                : frame.integers.unsigned(
                        frame.code.compute(
                                RegisterClass.PREDICATE, "bar.red." + reduction.keyword() + ".pred", sources),
                        1);
    }

    private Operand shuffle(ShflSyncOp op) {
        Operand result = frame.shapes.fresh(op.res().type());
        frame.code.emit(
                "shfl.sync." + op.kind().keyword() + ".b32",
                op.returnValueAndIsValid() ? Code.both(result.part(0), result.part(1)) : result,
                frame.get(op.val()),
                frame.get(op.offset()),
                frame.get(op.maskAndClamp()),
                frame.get(op.threadMask()));
        return result;
    }

    private Operand vote(VoteSyncOp op) {
        RegisterClass size = RegisterClass.ofInteger(op.res().type().width());
        return frame.code.compute(
                size, "vote.sync." + op.kind().keyword() + "." + size.type, frame.get(op.pred()), frame.get(op.mask()));
    }

    private Operand reduce(ReduxSyncOp op) {
        String modifiers = (op.abs() ? ".abs" : "") + (op.nan() ? ".NaN" : "");
        String operation =
                switch (op.kind()) {
                    case ADD, MIN, MAX -> op.kind().keyword() + ".s32";
                    case UMIN, UMAX -> op.kind().keyword().substring(1) + ".u32";
                    case AND, OR, XOR -> op.kind().keyword() + ".b32";
                    case FMIN, FMAX -> op.kind().keyword().substring(1) + modifiers + ".f32";
                };
        return frame.code.compute(
                RegisterClass.B32,
                "redux.sync." + operation,
                frame.code.copy(frame.get(op.val())),
                frame.get(op.maskAndClamp()));
    }
}
