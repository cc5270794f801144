package dev.sluice.backend.nvptx.impl;

import dev.sluice.backend.llvm.Instructions;
import dev.sluice.backend.llvm.Operand;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A call of an {@code llvm.nvvm} intrinsic for one operation, built from the parts of its name and its arguments.
 *
 * <pre>{@code
 * new Intrinsic(op, out, "redux.sync").part(kind.keyword()).partIf(abs, "abs").passOperands().call();
 * }</pre>
 */
final class Intrinsic {
    private final Operation op;
    private final Instructions out;
    private final StringBuilder name;
    private final List<Operand> arguments = new ArrayList<>();

    /** The stem is what follows {@code llvm.nvvm.} in the name. */
    Intrinsic(Operation op, Instructions out, String stem) {
        this.op = op;
        this.out = out;
        this.name = new StringBuilder("llvm.nvvm.").append(stem);
    }

    /** Adds a dot and a part to the name. */
    Intrinsic part(String part) {
        name.append('.').append(part);
        return this;
    }

    Intrinsic partIf(boolean present, String part) {
        return present ? part(part) : this;
    }

    /** Adds the part that the operation's definition has in its data. */
    Intrinsic partFromData(String key) {
        return part(Objects.requireNonNull(op.kind().data(key)));
    }

    /** Adds the part that an overloaded pointer gives the name, such as {@code p3}. */
    Intrinsic overload(Value pointer) {
        return part("p" + PointerType.cast(pointer.type()).addressSpace());
    }

    Intrinsic pass(Operand argument) {
        arguments.add(argument);
        return this;
    }

    /** Passes nothing for an absent operand. */
    Intrinsic pass(@Nullable Value value) {
        return value == null ? this : pass(out.operand(value));
    }

    Intrinsic pass(List<Value> values) {
        arguments.addAll(out.operands(values));
        return this;
    }

    Intrinsic passOperands() {
        return pass(op.operands());
    }

    Intrinsic passOr(@Nullable Value value, Operand otherwise) {
        return pass(value == null ? otherwise : out.operand(value));
    }

    /** Passes the bits of a value as another LLVM type. */
    Intrinsic passAs(Value value, String type) {
        Operand operand = out.operand(value);
        return pass(operand.type().equals(type) ? operand : out.compute(type, "bitcast " + operand + " to " + type));
    }

    /** Passes a pointer, cast to an address space unless it has that. */
    Intrinsic passInSpace(Value pointer, long space) {
        Operand operand = out.operand(pointer);
        String type = out.type(PointerType.of(op.context(), (int) space));
        return pass(
                operand.type().equals(type) ? operand : out.compute(type, "addrspacecast " + operand + " to " + type));
    }

    /** Passes an operand that the instruction holds as a number, unless it is absent. */
    Intrinsic passConstant(@Nullable Value value, String role, long least, long most) {
        if (value == null) {
            return this;
        }
        if (!(value.constant() instanceof IntegerAttr number)) {
            throw op.error("needs a constant for its " + role);
        }
        if (number.value() < least || number.value() > most) {
            throw op.error("needs " + (least == most ? "" : least + " to ") + most + " for its " + role + ", but has "
                    + number.value());
        }
        return pass(value);
    }

    Intrinsic passFlag(boolean flag) {
        return pass(new Operand("i1", Boolean.toString(flag)));
    }

    /** Writes the call, which gives the operation's result if it has one. */
    void call() {
        out.call(op, name.toString(), arguments);
    }

    /** Writes the call if there is one, and says so. */
    static boolean callIfAny(@Nullable Intrinsic intrinsic) {
        if (intrinsic != null) {
            intrinsic.call();
        }
        return intrinsic != null;
    }

    /** Writes a call that gives some other LLVM type. */
    Operand compute(String type) {
        return out.compute(type, out.callText(type, null, name.toString(), arguments.toArray(new Operand[0])));
    }

    /** Writes a call that gives {@code type}, and unless the result has that type, a cast such as {@code zext} to it. */
    void callAndCast(String type, String cast) {
        String wanted = out.type(op.result().type());
        if (wanted.equals(type)) {
            call();
        } else {
            out.define(op.result(), cast + " " + compute(type) + " to " + wanted);
        }
    }
}
