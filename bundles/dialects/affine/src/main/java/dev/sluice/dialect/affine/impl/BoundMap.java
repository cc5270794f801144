package dev.sluice.dialect.affine.impl;

import dev.sluice.dialect.affine.AffineForOp;
import dev.sluice.dialect.affine.AffineIfOp;
import dev.sluice.dialect.affine.AffineOps;
import dev.sluice.dialect.affine.AffineParallelOp;
import dev.sluice.dialect.affine.ParallelBounds;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.ShapedType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An affine map with the values of its dimensions and then its symbols. */
public final class BoundMap {
    /** A map that uses its operand twice doubles with each composition, so composing must stop somewhere. */
    private static final int MAX_NODES = 250;

    private static final int MAX_COMPOSITIONS = 32;

    private final AffineMap map;
    private final List<Value> operands;

    public BoundMap(AffineMap map, List<Value> operands) {
        this.map = map;
        this.operands = operands;
    }

    /** The maps of an affine operation, in the order of their operands. */
    static List<BoundMap> allOf(Operation op) {
        AffineForOp loop = AffineForOp.match(op);
        if (loop != null) {
            return List.of(
                    new BoundMap(loop.lowerBoundMap(), loop.lowerBoundOperands()),
                    new BoundMap(loop.upperBoundMap(), loop.upperBoundOperands()));
        }
        AffineParallelOp box = AffineParallelOp.match(op);
        if (box != null) {
            return List.of(
                    new BoundMap(box.lowerBoundsMap(), ParallelBounds.lower(box).operands()),
                    new BoundMap(box.upperBoundsMap(), ParallelBounds.upper(box).operands()));
        }
        return List.of(of(op));
    }

    /** The map of an operation that has one, whose operands are the last group. */
    static BoundMap of(Operation op) {
        AffineMap map = op.attribute("map") instanceof AffineMapAttr attribute && !AffineIfOp.is(op)
                ? attribute.value()
                : AffineIfOp.cast(op).condition().constraints();
        return new BoundMap(map, op.operandGroup(lastGroup(op)));
    }

    static int lastGroup(Operation op) {
        return op.kind().definition().operands().count() - 1;
    }

    public AffineMap map() {
        return map;
    }

    public List<Value> operands() {
        return operands;
    }

    boolean sameAs(BoundMap other) {
        return map.equals(other.map) && operands.equals(other.operands);
    }

    BoundMap withResults(List<AffineExpr> results) {
        return new BoundMap(AffineMap.of(map.dimCount(), map.symbolCount(), results), operands);
    }

    /** A result that is just a number or an operand. */
    public @Nullable MixedIndex trivialResult(int index) {
        AffineExpr result = map.result(index);
        if (result.isConstant()) {
            return result.value() == ShapedType.DYNAMIC ? null : MixedIndex.of(result.value());
        }
        return result.isBinary()
                ? null
                : MixedIndex.of(operands.get(result.position() + (result.isDim() ? 0 : map.dimCount())));
    }

    /** The results, if all operands are constants and no division is undefined. */
    long @Nullable [] constantResults() {
        for (int i = 0; i < operands.size(); i++) {
            if (operands.get(i).constantInteger() == null) {
                return null;
            }
        }
        long[] inputs = new long[operands.size()];
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] =
                    Objects.requireNonNull(operands.get(i).constantInteger()).value();
        }
        try {
            return map.evaluate(inputs);
        } catch (ArithmeticException undefined) {
            return null;
        }
    }

    /** The same function in canonical form, with the maps of the applications that define its operands substituted. */
    public BoundMap composed(AffineScope scope) {
        BoundMap current = this;
        int input = 0;
        for (int steps = 0; steps < MAX_COMPOSITIONS && input < current.operands.size(); ) {
            BoundMap next = current.substitute(input, scope);
            if (next == null) {
                input++;
            } else {
                current = next;
                input = 0;
                steps++;
            }
        }
        BoundMap tidy = current.tidied(scope);
        return new BoundMap(AffineSimplifier.simplify(tidy.map), tidy.operands).tidied(scope);
    }

    private @Nullable BoundMap substitute(int input, AffineScope scope) {
        Operation producer = operands.get(input).definedBy(AffineOps.APPLY);
        if (producer == null || !map.uses(inputAt(input))) {
            return null;
        }
        BoundMap inner = of(producer).tidied(scope);
        BoundMap joined = withInputsOf(inner);
        List<AffineExpr> inputs = identityInputs();
        inputs.set(input, shifted(inner).result(0));
        AffineMap replaced = replaceInputs(inputs, joined.map.dimCount(), joined.map.symbolCount());
        int budget = MAX_NODES;
        for (AffineExpr result : replaced.results()) {
            budget = spend(result, budget);
        }
        return budget < 0 ? null : new BoundMap(replaced, joined.operands);
    }

    /** What is left of a budget after one for each node; negative also if the expression is no longer affine. */
    private static int spend(AffineExpr expr, int budget) {
        if (budget < 0 || !expr.isBinary()) {
            return budget - 1;
        }
        boolean isAffine = expr.kind() == AffineExpr.Kind.ADD
                || expr.right().isSymbolic()
                || (expr.kind() == AffineExpr.Kind.MUL && expr.left().isSymbolic());
        return isAffine ? spend(expr.right(), spend(expr.left(), budget - 1)) : -1;
    }

    /** This map, with the dimensions and symbols of another added after its own. */
    BoundMap withInputsOf(BoundMap other) {
        List<Value> all = new ArrayList<>(operands);
        all.addAll(map.dimCount(), other.operands.subList(0, other.map.dimCount()));
        all.addAll(other.operands.subList(other.map.dimCount(), other.operands.size()));
        int dims = map.dimCount() + other.map.dimCount();
        return new BoundMap(AffineMap.of(dims, all.size() - dims, map.results()), all);
    }

    /** The other's map, over the inputs that {@link #withInputsOf} gives. */
    AffineMap shifted(BoundMap other) {
        List<AffineExpr> inputs = new ArrayList<>();
        for (int i = 0; i < other.map.dimCount(); i++) {
            inputs.add(AffineExpr.dim(map.dimCount() + i));
        }
        for (int i = 0; i < other.map.symbolCount(); i++) {
            inputs.add(AffineExpr.symbol(map.symbolCount() + i));
        }
        return other.replaceInputs(
                inputs, map.dimCount() + other.map.dimCount(), map.symbolCount() + other.map.symbolCount());
    }

    /** With constants written in, each used value once, and as a symbol wherever it may be one. */
    private BoundMap tidied(AffineScope scope) {
        List<Value> dims = new ArrayList<>();
        List<Value> symbols = new ArrayList<>();
        List<AffineExpr> inputs = identityInputs();
        // Symbols come first, so that they keep their numbers when dimensions join them.
        for (int step = 0; step < operands.size(); step++) {
            int input = (map.dimCount() + step) % operands.size();
            if (!map.uses(inputAt(input))) {
                continue;
            }
            Value value = operands.get(input);
            IntegerAttr constant = value.constantInteger();
            AffineScope.Role role = scope.roleOf(value);
            if (constant != null) {
                inputs.set(input, AffineExpr.constant(constant.value()));
            } else if (role == AffineScope.Role.SYMBOL
                    || (input >= map.dimCount() && role != AffineScope.Role.DIMENSION)) {
                inputs.set(input, AffineExpr.symbol(positionIn(symbols, value)));
            } else {
                inputs.set(input, AffineExpr.dim(positionIn(dims, value)));
            }
        }
        AffineMap replaced = replaceInputs(inputs, dims.size(), symbols.size());
        dims.addAll(symbols);
        return new BoundMap(replaced, dims);
    }

    private static int positionIn(List<Value> values, Value value) {
        if (!values.contains(value)) {
            values.add(value);
        }
        return values.indexOf(value);
    }

    private AffineExpr inputAt(int input) {
        return input < map.dimCount() ? AffineExpr.dim(input) : AffineExpr.symbol(input - map.dimCount());
    }

    private List<AffineExpr> identityInputs() {
        List<AffineExpr> inputs = new ArrayList<>(operands.size());
        for (int i = 0; i < operands.size(); i++) {
            inputs.add(inputAt(i));
        }
        return inputs;
    }

    private AffineMap replaceInputs(List<AffineExpr> inputs, int dimCount, int symbolCount) {
        return map.replace(
                inputs.subList(0, map.dimCount()),
                inputs.subList(map.dimCount(), inputs.size()),
                dimCount,
                symbolCount);
    }
}
