package dev.sluice.backend.ptx.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.dialect.llvm.LlvmCallOp;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmSwitchOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.interfaces.Branch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Branches, calls and returns. A block's arguments are registers that each edge into it assigns. */
final class ControlFlow {
    /** The functions that the driver supplies. */
    static final Set<String> SYSTEM_CALLS = Set.of("vprintf", "malloc", "free", "__assertfail");

    private final Frame frame;
    private final Code code;
    private final Signature signature;
    private final Map<Block, Operand.Name> labels = new HashMap<>();

    ControlFlow(Frame frame, Signature signature) {
        this.frame = frame;
        this.code = frame.code;
        this.signature = signature;
    }

    /** Gives a block its label and the registers of its arguments, when it is first branched to. */
    Operand.Name labelOf(Block block) {
        Operand.Name label = labels.get(block);
        if (label == null) {
            label = code.newLabel();
            labels.put(block, label);
            for (Value argument : block.arguments()) {
                frame.define(argument, frame.shapes.fresh(argument.type()));
            }
        }
        return label;
    }

    /** {@code next} is the block that follows in the text, to which no jump is needed. */
    void terminator(Operation op, @Nullable Block next) {
        switch (op.name()) {
            case LlvmOps.BR -> take(op, 0, next);
            case LlvmOps.COND_BR -> {
                int last = op.successor(0) == next ? 0 : 1;
                takeIf(frame.operand(op, 0), last == 1, op, 1 - last);
                take(op, last, next);
            }
            case LlvmOps.SWITCH -> switchOn(LlvmSwitchOp.cast(op), next);
            case LlvmOps.RETURN -> {
                if (signature.result != null) {
                    signature.result.write(frame, frame.operand(op, 0));
                }
                code.emit("ret");
            }
            case LlvmOps.UNREACHABLE -> {
                // ptxas must not see a path from here into the next block.
                code.emit("trap");
                code.emit("exit");
            }
            default -> throw new UnsupportedException("this terminator");
        }
    }

    private void switchOn(LlvmSwitchOp op, @Nullable Block next) {
        Type type = op.value().type();
        for (int i = 0; i < op.operation().successorCount() - 1; i++) {
            Operand label =
                    frame.shapes.constant(type, requireNonNull(op.caseValues()).get(i));
            takeIf(
                    frame.integers.compare(ICmpPredicate.EQ, frame.get(op.value()), label, type.width()),
                    true,
                    op.operation(),
                    i + 1);
        }
        take(op.operation(), 0, next);
    }

    private void takeIf(Operand predicate, boolean holds, Operation op, int successor) {
        Block target = op.successor(successor);
        if (target.argumentCount() == 0) {
            code.jumpIf(predicate, holds, labelOf(target));
            return;
        }
        // The other path may still need what the target's registers hold now.
        Operand.Name notTaken = code.newLabel();
        code.jumpIf(predicate, !holds, notTaken);
        take(op, successor, null);
        code.place(notTaken);
    }

    private void take(Operation op, int successor, @Nullable Block next) {
        Block target = op.successor(successor);
        Operand.Name label = labelOf(target);
        if (target.argumentCount() > 0) {
            assign(target.arguments(), requireNonNull(op.as(Branch.class)).forwarded(op, successor));
        }
        if (target != next) {
            code.jump(label);
        }
    }

    /** All at once: a source that is also a target, as when a loop swaps two values, is saved first. */
    private void assign(List<Value> arguments, List<Value> values) {
        List<Operand> targets = new ArrayList<>();
        List<Operand> sources = new ArrayList<>();
        for (int i = 0; i < arguments.size(); i++) {
            flatten(frame.get(arguments.get(i)), targets);
            flatten(frame.get(values.get(i)), sources);
        }
        Set<Operand> overwritten = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int i = 0; targets.size() > 1 && i < targets.size(); i++) {
            if (overwritten.contains(sources.get(i))) {
                sources.set(i, code.copy(sources.get(i)));
            }
            overwritten.add(targets.get(i));
        }
        for (int i = 0; i < targets.size(); i++) {
            code.move(targets.get(i), sources.get(i));
        }
    }

    private void flatten(Operand value, List<Operand> registers) {
        if (value instanceof Operand.Group group) {
            for (Operand part : group.parts()) {
                flatten(part, registers);
            }
        } else {
            registers.add(code.plain(value));
        }
    }

    /** Returns the result, if there is one. */
    @Nullable
    Operand call(LlvmCallOp op) {
        String name = op.callee();
        LlvmFuncOp callee = name == null ? null : LlvmFuncOp.match(frame.symbols.lookup(name));
        if (callee == null) {
            throw new UnsupportedException("indirect calls");
        } else if (callee.body().isEmpty() && !SYSTEM_CALLS.contains(name)) {
            throw op.error("calls '" + name + "', which this module does not define");
        } else if (Signature.isKernel(callee)) {
            throw op.error("calls the kernel '" + name + "', which can only be launched");
        }
        Signature passed = new Signature(callee, "$argument");
        StringJoiner arguments = new StringJoiner(", ", "(", ")");
        code.line("{");
        for (int i = 0; i < passed.parameters.size(); i++) {
            Parameter parameter = passed.parameters.get(i);
            code.line(parameter.declaration() + ";");
            parameter.write(frame, frame.operand(op.operation(), i));
            arguments.add(parameter.name());
        }
        Parameter result = passed.result;
        if (result != null) {
            code.line(result.declaration() + ";");
        }
        code.line("call " + (result == null ? "" : "(" + result.name() + "), ")
                + frame.symbols.nameOf(callee.operation()) + ", " + arguments + ";");
        Operand returned = result == null ? null : result.read(frame);
        code.line("}");
        return returned;
    }
}
