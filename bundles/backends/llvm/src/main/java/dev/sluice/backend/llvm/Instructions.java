package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.ConstantRangeAttr;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the instructions of one function go. It names values, and writes constants at each of their uses. */
public final class Instructions {
    private final ModuleScope scope;
    private final StringBuilder out;
    private final Map<Value, String> names = new HashMap<>();
    private int nameCount;

    Instructions(ModuleScope scope, StringBuilder out) {
        this.scope = scope;
        this.out = out;
    }

    public String type(Type type) {
        return scope.type(type);
    }

    public Operand operand(Value value) {
        return new Operand(type(value.type()), name(value));
    }

    /** A list that the caller may change. */
    public List<Operand> operands(List<Value> values) {
        List<Operand> operands = new ArrayList<>(values.size());
        for (Value value : values) {
            operands.add(operand(value));
        }
        return operands;
    }

    /** Fails unless an operand, which an intrinsic takes as an immediate, is a constant. */
    public static void requireConstant(Operation op, String name, Value operand) {
        if (operand.constant() == null) {
            throw op.error("needs operand '" + name + "' to be a constant, since LLVM takes it as an immediate");
        }
    }

    /** Writes an instruction that gives nothing. */
    public void emit(String instruction) {
        out.append("  ").append(instruction).append('\n');
    }

    /** Writes the instruction that gives a value. */
    public void define(Value result, String instruction) {
        emit(name(result) + " = " + instruction);
    }

    /** Writes an instruction whose result only other instructions use. */
    public Operand compute(String type, String instruction) {
        String name = freshName();
        emit(name + " = " + instruction);
        return new Operand(type, name);
    }

    /** Writes the call that an operation stands for, with its result, its flags, its range and its attributes. */
    public void call(Operation op, String function, List<Operand> arguments) {
        new CallWriter(scope, this).writeNamed(op, function, arguments, "");
    }

    /** The text of a call, for {@link #emit}, {@link #define} or {@link #compute}. The function gets declared. */
    public String callText(
            String resultType, @Nullable ConstantRangeAttr range, String function, Operand... arguments) {
        scope.declare(function, resultType, List.of(arguments));
        String promise = range == null ? "" : FlagText.range(resultType, range);
        return "call" + promise + " " + resultType + " " + Names.global(function) + CallWriter.list(List.of(arguments));
    }

    String name(Value value) {
        String name = names.get(value);
        if (name == null) {
            Operation source = value.definingOp();
            name = source == null ? null : scope.constants().of(source);
            name = name != null ? name : freshName();
            names.put(value, name);
        }
        return name;
    }

    private String freshName() {
        return "%v" + nameCount++;
    }

    // The writers in this package build each instruction in place, from these pieces.

    /** Starts a line, with the name of the operation's result if it has one. */
    Instructions start(Operation op) {
        out.append("  ");
        if (op.resultCount() > 0) {
            out.append(name(op.result())).append(" = ");
        }
        return this;
    }

    /** Starts a line with the operation's own name, less its dialect, as the opcode. */
    Instructions startOpcode(Operation op) {
        start(op);
        out.append(op.name(), "llvm.".length(), op.name().length());
        return this;
    }

    Instructions text(String text) {
        out.append(text);
        return this;
    }

    /** A space, and a value after its type. */
    Instructions typed(Value value) {
        out.append(' ').append(type(value.type())).append(' ').append(name(value));
        return this;
    }

    /** All operands with their types and commas between them. */
    Instructions allTyped(Operation op) {
        for (int i = 0; i < op.operandCount(); i++) {
            text(i == 0 ? "" : ",").typed(op.operand(i));
        }
        return this;
    }

    void end() {
        out.append('\n');
    }
}
