package dev.sluice.dialect.arith;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.arith.semantics.FixedInt;
import dev.sluice.dialect.arith.semantics.Scalar;
import dev.sluice.dialect.arith.semantics.SoftFloat;
import dev.sluice.dialect.ub.PoisonAttr;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.ComplexType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The elements at one position of an elementwise operation's constant operands. With {@link #fold}, a folder states its
 * arithmetic for one element, and so folds scalars, splats, dense constants and poison alike.
 *
 * <pre>{@code
 * return Elements.fold(op.operation(), in -> in.floating(0).negate());
 * }</pre>
 */
public final class Elements {
    /** Computes one element of a result, or null to leave the operation as it is. */
    public interface Rule {
        @Nullable
        Scalar apply(Elements in);
    }

    private final Attribute[] operands;
    private int position;

    private Elements(Attribute[] operands) {
        this.operands = operands;
    }

    public FixedInt integer(int operand) {
        return FixedInt.of((IntegerAttr) attribute(operand));
    }

    public SoftFloat floating(int operand) {
        return SoftFloat.of((FloatAttr) attribute(operand));
    }

    public Scalar scalar(int operand) {
        return attribute(operand) instanceof IntegerAttr ? integer(operand) : floating(operand);
    }

    private Attribute attribute(int operand) {
        return operands[operand] instanceof DenseElementsAttr dense ? dense.get(position) : operands[operand];
    }

    /** The constant that {@code op} gives if all its operands are constant, or poison if any is. */
    public static @Nullable Attribute fold(Operation op, Rule rule) {
        return fold(op, op.result().type(), rule);
    }

    /** The same for one of several results, which has the given type. */
    public static @Nullable Attribute fold(Operation op, Type type, Rule rule) {
        boolean allNumbers = true;
        for (int i = 0; i < op.operandCount(); i++) {
            Attribute constant = op.operand(i).constant();
            if (constant == null || !holdsNumbers(constant)) {
                if (constant != null && PoisonAttr.is(constant)) {
                    return constant;
                }
                allNumbers = false;
            }
        }
        if (!allNumbers) {
            return null;
        }
        Attribute[] operands = new Attribute[op.operandCount()];
        for (int i = 0; i < operands.length; i++) {
            operands[i] = requireNonNull(op.operand(i).constant());
        }
        return new Elements(operands).map(type, rule);
    }

    private static boolean holdsNumbers(Attribute constant) {
        return constant instanceof IntegerAttr
                || constant instanceof FloatAttr
                || (constant instanceof DenseElementsAttr dense
                        && !(dense.type().element() instanceof ComplexType));
    }

    private @Nullable Attribute map(Type type, Rule rule) {
        if (!(type instanceof ShapedType shaped)) {
            Scalar result = rule.apply(this);
            return result == null ? null : result.toAttribute(type);
        }
        if (!shaped.hasStaticShape()) {
            return null;
        }
        List<Attribute> results = new ArrayList<>();
        for (long count = distinctPositions(); position < count; position++) {
            Scalar result = rule.apply(this);
            if (result == null) {
                return null;
            }
            results.add(result.toAttribute(shaped.element()));
        }
        return DenseElementsAttr.of(shaped, results);
    }

    private long distinctPositions() {
        for (Attribute operand : operands) {
            if (operand instanceof DenseElementsAttr dense && !dense.isSplat()) {
                return dense.size();
            }
        }
        return 1;
    }
}
