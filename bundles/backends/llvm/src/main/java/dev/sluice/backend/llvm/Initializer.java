package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.GepOp;
import dev.sluice.dialect.llvm.InsertValueOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Works out the region of a global as one LLVM constant. */
final class Initializer {
    private final ModuleScope scope;
    private final Map<Value, Constant> values = new HashMap<>();

    /** Text, or the parts of an aggregate where {@code parts} is set. */
    private record Constant(String text, @Nullable List<Constant> parts) {}

    private Initializer(ModuleScope scope) {
        this.scope = scope;
    }

    static String of(ModuleScope scope, Block block) {
        Initializer initializer = new Initializer(scope);
        for (Operation op : block) {
            try {
                if (op != block.terminator()) {
                    Constant constant = initializer.evaluate(op);
                    initializer.values.put(op.result(), constant);
                }
            } catch (UnexportableException unexportable) {
                throw unexportable.at(op);
            }
        }
        Value result = block.terminator().operand(0);
        return initializer.text(initializer.valueOf(result), result.type());
    }

    private Constant evaluate(Operation op) {
        String literal = scope.constants().of(op);
        if (literal != null) {
            return new Constant(literal, null);
        }
        if (op.is(LlvmOps.INSERTVALUE)) {
            Value container = op.operand(0);
            return insert(
                    valueOf(container),
                    container.type(),
                    container.hasOneUse(),
                    InsertValueOp.cast(op).position(),
                    0,
                    valueOf(op.operand(1)));
        }
        String opcode = op.name().substring(op.name().indexOf('.') + 1);
        return new Constant(
                switch (op.name()) {
                    case LlvmOps.BITCAST, LlvmOps.ADDRSPACECAST, LlvmOps.PTRTOINT, LlvmOps.INTTOPTR, LlvmOps.TRUNC ->
                        opcode + " (" + typed(op.operand(0)) + " to "
                                + scope.type(op.result().type()) + ")";
                    case LlvmOps.ADD, LlvmOps.SUB, LlvmOps.XOR ->
                        opcode + " (" + typed(op.operand(0)) + ", " + typed(op.operand(1)) + ")";
                    case LlvmOps.GETELEMENTPTR -> address(GepOp.cast(op));
                    default ->
                        throw new UnexportableException(
                                "LLVM has no such constant expression for a global's initializer");
                },
                null);
    }

    private String address(GepOp gep) {
        StringBuilder text = new StringBuilder("getelementptr").append(FlagText.noWrap(gep.noWrapFlags()));
        text.append(" (").append(scope.type(gep.elemType())).append(", ").append(typed(gep.base()));
        for (GepIndex index : GepIndex.decode(gep)) {
            Value value = index.value();
            text.append(", ").append(value != null ? typed(value) : "i32 " + index.constant());
        }
        return text.append(')').toString();
    }

    /** Where nothing else sees the container, it is changed in place, so that a long chain takes linear time. */
    private Constant insert(
            Constant container, Type type, boolean unshared, long[] position, int depth, Constant value) {
        if (depth == position.length) {
            return value;
        }
        List<Constant> parts = container.parts();
        if (parts == null) {
            if (!Set.of("undef", "poison", "zeroinitializer").contains(container.text())) {
                throw new UnexportableException("an initializer can insert only into undef, poison or zero");
            }
            parts = new ArrayList<>(Collections.nCopies(Math.toIntExact(LlvmTypes.partCount(type)), container));
        } else if (!unshared) {
            parts = new ArrayList<>(parts);
        }
        int index = (int) position[depth];
        parts.set(
                index,
                insert(
                        parts.get(index),
                        Objects.requireNonNull(LlvmTypes.part(type, index)),
                        false,
                        position,
                        depth + 1,
                        value));
        return new Constant("", parts);
    }

    private Constant valueOf(Value value) {
        return Objects.requireNonNull(values.get(value));
    }

    private String typed(Value value) {
        return scope.type(value.type()) + " " + text(valueOf(value), value.type());
    }

    private String text(Constant constant, Type type) {
        List<Constant> parts = constant.parts();
        if (parts == null) {
            return constant.text();
        }
        StringJoiner text = new StringJoiner(", ");
        for (int i = 0; i < parts.size(); i++) {
            Type part = Objects.requireNonNull(LlvmTypes.part(type, i));
            text.add(scope.type(part) + " " + text(parts.get(i), part));
        }
        return TypeText.bracket(type, text.toString());
    }
}
