package dev.sluice.tests.maths;

import dev.sluice.dialect.arith.CmpfOp;
import dev.sluice.dialect.arith.CmpiOp;
import dev.sluice.dialect.arith.semantics.FixedInt;
import dev.sluice.dialect.arith.semantics.IntegerPredicates;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.testkit.TestHost;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One operation after {@code expand-math}, run with Java's arithmetic. Floats are doubles; integers are signed longs. */
final class Expanded {
    private final Block body;
    private final Map<Value, Number> values = new IdentityHashMap<>();

    /** The statements use the given arguments and define {@code %r}. */
    Expanded(String arguments, String statements, String resultType) {
        String text = "func.func @f(%s) -> %s {\n%s\nreturn %%r : %s\n}"
                .formatted(arguments, resultType, statements, resultType);
        String expanded = TestHost.run("opt --expand-math", text).orFail().text();
        Operation module = IrText.parseModule(TestHost.sluice().newContext(), expanded);
        body = module.region(0).entry().terminator().region(0).entry();
    }

    Number apply(Number... arguments) {
        return run(body, List.of(arguments)).get(0);
    }

    private List<Number> run(Block block, List<Number> arguments) {
        bind(block.arguments(), arguments);
        List<Number> operands = List.of();
        for (Operation op : block) {
            operands = new ArrayList<>();
            for (Value operand : op.operands()) {
                operands.add(values.get(operand));
            }
            if (op.resultCount() > 0) {
                bind(op.results(), results(op, operands));
            }
        }
        return operands;
    }

    private void bind(List<Value> names, List<Number> numbers) {
        for (int i = 0; i < names.size(); i++) {
            Value name = names.get(i);
            if (name.type() instanceof FloatType type) {
                double number = numbers.get(i).doubleValue();
                values.put(name, type.width() == 32 ? (float) number : number);
            } else {
                int spare = 64 - width(name);
                values.put(name, numbers.get(i).longValue() << spare >> spare);
            }
        }
    }

    private List<Number> results(Operation op, List<Number> in) {
        return switch (op.name()) {
            case "scf.if" -> run(op.region(in.get(0).longValue() != 0 ? 0 : 1).entry(), List.of());
            case "scf.while" -> loop(op, in);
            case "arith.select" -> List.of(in.get(in.get(0).longValue() != 0 ? 1 : 2));
            case "arith.constant" -> List.of(constant(op.result()));
            case "arith.mului_extended" ->
                wideProduct(in.get(0).longValue(), in.get(1).longValue());
            default -> List.of(in.get(0) instanceof Double ? ofFloats(op, in) : ofIntegers(op, in));
        };
    }

    private List<Number> loop(Operation op, List<Number> initial) {
        List<Number> state = initial;
        while (true) {
            List<Number> tested = run(op.region(0).entry(), state);
            state = tested.subList(1, tested.size());
            if (tested.get(0).longValue() == 0) {
                return state;
            }
            state = run(op.region(1).entry(), state);
        }
    }

    private static Number constant(Value value) {
        if (value.constant() instanceof FloatAttr number) {
            return number.value();
        }
        return Objects.requireNonNull(value.constantInteger()).value();
    }

    private static List<Number> wideProduct(long a, long b) {
        return List.of(a * b, Math.multiplyHigh(a, b) + (a < 0 ? b : 0) + (b < 0 ? a : 0));
    }

    // Rounding a double to a float is exact for all of these but fma.
    private static Number ofFloats(Operation op, List<Number> in) {
        boolean single = width(op.operand(0)) == 32;
        double a = in.get(0).doubleValue();
        double b = in.get(Math.min(1, in.size() - 1)).doubleValue();
        return switch (op.name()) {
            case "arith.addf" -> a + b;
            case "arith.subf" -> a - b;
            case "arith.mulf" -> a * b;
            case "arith.divf" -> a / b;
            case "arith.negf" -> -a;
            case "math.absf" -> Math.abs(a);
            case "math.copysign" -> Math.copySign(a, b);
            case "math.sqrt" -> Math.sqrt(a);
            case "math.trunc" -> a < 0 ? Math.ceil(a) : Math.floor(a);
            case "math.fma" ->
                single
                        ? Math.fma((float) a, (float) b, in.get(2).floatValue())
                        : Math.fma(a, b, in.get(2).doubleValue());
            case "arith.bitcast" -> single ? Float.floatToRawIntBits((float) a) : Double.doubleToRawLongBits(a);
            case "arith.cmpf" ->
                switch (CmpfOp.cast(op).predicate()) {
                    case OEQ -> a == b ? 1 : 0;
                    case ONE -> a < b || a > b ? 1 : 0;
                    case OLT -> a < b ? 1 : 0;
                    case OGT -> a > b ? 1 : 0;
                    case OGE -> a >= b ? 1 : 0;
                    default -> throw new AssertionError("not modelled: " + op);
                };
            default -> throw new AssertionError("not an exact operation: " + op);
        };
    }

    private static Number ofIntegers(Operation op, List<Number> in) {
        int width = width(op.operand(0));
        boolean single = width(op.result()) == 32;
        long a = in.get(0).longValue();
        long b = in.get(in.size() - 1).longValue();
        return switch (op.name()) {
            case "arith.addi" -> a + b;
            case "arith.subi" -> a - b;
            case "arith.muli" -> a * b;
            case "arith.andi" -> a & b;
            case "arith.ori" -> a | b;
            case "arith.maxsi" -> Math.max(a, b);
            // A count out of range would be poison.
            case "arith.shli" -> a << Objects.checkIndex(b, width);
            case "arith.shrsi" -> a >> Objects.checkIndex(b, width);
            case "arith.shrui" -> (a & (-1L >>> (64 - width))) >>> Objects.checkIndex(b, width);
            case "arith.extsi", "arith.trunci" -> a;
            case "arith.sitofp" -> single ? (double) (float) a : (double) a;
            case "arith.bitcast" -> single ? Float.intBitsToFloat((int) a) : Double.longBitsToDouble(a);
            case "arith.cmpi" ->
                IntegerPredicates.holds(CmpiOp.cast(op).predicate(), FixedInt.of(width, a), FixedInt.of(width, b))
                        ? 1
                        : 0;
            default -> throw new AssertionError("not an exact operation: " + op);
        };
    }

    private static int width(Value value) {
        return value.type() instanceof FloatType type ? type.width() : ((IntegerType) value.type()).width();
    }
}
