package dev.sluice.backend.ptx.impl;

import dev.sluice.dialect.llvm.ExtractElementOp;
import dev.sluice.dialect.llvm.ExtractValueOp;
import dev.sluice.dialect.llvm.InsertElementOp;
import dev.sluice.dialect.llvm.InsertValueOp;
import dev.sluice.dialect.llvm.LlvmSelectOp;
import dev.sluice.dialect.llvm.ShuffleVectorOp;
import dev.sluice.ir.Value;
import java.util.ArrayList;
import java.util.List;

/** The operations that take apart and put together vectors and aggregates. With constant positions they need no code. */
record AggregateOps(Frame frame) {
    Operand extractValue(ExtractValueOp op) {
        Operand part = frame.get(op.container());
        for (long index : op.position()) {
            part = part.part((int) index);
        }
        return part;
    }

    Operand insertValue(InsertValueOp op) {
        return replace(frame.get(op.container()), op.position(), 0, frame.get(op.value()));
    }

    private static Operand replace(Operand whole, long[] position, int depth, Operand part) {
        if (depth == position.length) {
            return part;
        }
        List<Operand> parts = new ArrayList<>(whole.parts());
        int index = (int) position[depth];
        parts.set(index, replace(parts.get(index), position, depth + 1, part));
        return new Operand.Group(parts);
    }

    /** A position that is out of range gives poison, and so any lane. */
    Operand extractElement(ExtractElementOp op) {
        List<Operand> lanes = frame.get(op.vector()).parts();
        Operand position = position(op.position());
        if (position instanceof Operand.Immediate constant) {
            return lanes.get((int) Math.min(constant.bits(), lanes.size() - 1));
        }
        Operand found = lanes.get(0);
        for (int lane = 1; lane < lanes.size(); lane++) {
            found = frame.code.select(isAt(position, lane), lanes.get(lane), found);
        }
        return found;
    }

    Operand insertElement(InsertElementOp op) {
        List<Operand> lanes = frame.get(op.vector()).parts();
        Operand position = position(op.position());
        Operand value = frame.get(op.value());
        return Operand.group(
                lanes.size(),
                lane -> position instanceof Operand.Immediate constant
                        ? (constant.bits() == lane ? value : lanes.get(lane))
                        : frame.code.select(isAt(position, lane), value, lanes.get(lane)));
    }

    private Operand position(Value position) {
        return frame.integers.resize(frame.get(position), Shapes.width(position.type()), 32, false);
    }

    private Operand isAt(Operand position, int lane) {
        return frame.code.test("setp.eq.u32", position, Operand.u32(lane));
    }

    Operand shuffle(ShuffleVectorOp op) {
        List<Operand> lanes = new ArrayList<>(frame.get(op.v1()).parts());
        lanes.addAll(frame.get(op.v2()).parts());
        int[] mask = op.mask();
        return Operand.group(mask.length, lane -> lanes.get(Math.max(0, mask[lane])));
    }

    Operand select(LlvmSelectOp op) {
        Operand condition = frame.get(op.condition());
        Operand then = frame.get(op.trueValue());
        Operand otherwise = frame.get(op.falseValue());
        return condition instanceof Operand.Group lanes
                ? Operand.group(
                        lanes.parts().size(), i -> frame.code.select(lanes.part(i), then.part(i), otherwise.part(i)))
                : frame.code.select(condition, then, otherwise);
    }
}
