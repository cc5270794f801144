package dev.sluice.backend.llvm;

import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.definition.Groups;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The call that an operation's data describes; see {@link DialectExport}. */
final class IntrinsicShape {
    private final String name;
    private final Groups operandGroups;
    private final List<String> overloads;
    private final List<String> arguments;
    private final List<String> immediates;
    private final @Nullable String returns;

    IntrinsicShape(OpKind kind) {
        name = Objects.requireNonNull(kind.data("intrinsic"));
        operandGroups = kind.definition().operands();
        overloads = words(kind.data("overloads"));
        arguments = words(kind.data("arguments"));
        immediates = words(kind.data("immediates"));
        returns = kind.data("returns");
    }

    private static List<String> words(@Nullable String text) {
        return text == null ? List.of() : List.of(text.split(" ", -1));
    }

    /** The name, with a suffix for each overloaded type. A word that names no operand or attribute stands for the result. */
    String name(Operation op) {
        if (overloads.isEmpty()) {
            return name;
        }
        StringBuilder text = new StringBuilder(name);
        for (String part : overloads) {
            int group = groupOf(part);
            Attribute immediate = op.attribute(part);
            Type type = group >= 0
                    ? op.operandGroup(group).get(0).type()
                    : immediate != null ? immediate.type() : op.result().type();
            text.append('.').append(TypeText.mangled(Objects.requireNonNull(type)));
        }
        return text.toString();
    }

    /** The type that the intrinsic gives, if the operation has no result for it. */
    @Nullable
    String droppedResult(Operation op, Instructions out) {
        return returns == null
                ? null
                : out.type(op.operandGroup(groupOf(returns)).get(0).type());
    }

    List<Operand> arguments(Operation op, Instructions out) {
        for (String part : immediates) {
            Instructions.requireConstant(
                    op, part, op.operandGroup(groupOf(part)).get(0));
        }
        if (arguments.isEmpty()) {
            return out.operands(op.operands());
        }
        List<Operand> passed = new ArrayList<>();
        for (String part : arguments) {
            int group = groupOf(part);
            if (group >= 0) {
                passed.addAll(out.operands(op.operandGroup(group)));
            } else {
                Attribute immediate = Objects.requireNonNull(op.attribute(part), part);
                passed.add(new Operand(
                        out.type(Objects.requireNonNull(immediate.type())), ConstantText.number(immediate)));
            }
        }
        return passed;
    }

    private int groupOf(String part) {
        for (int group = 0; group < operandGroups.count(); group++) {
            if (operandGroups.name(group).equals(part)) {
                return group;
            }
        }
        return -1;
    }
}
