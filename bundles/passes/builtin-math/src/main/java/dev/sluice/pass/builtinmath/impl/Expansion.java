package dev.sluice.pass.builtinmath.impl;

import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.math.MathOps;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.TensorType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;
import java.util.ArrayList;
import java.util.List;

/** Replaces an operation by its algorithm, having brought its operands to types that the algorithm works in. */
final class Expansion implements ConversionPattern {
    /** The operations whose algorithms are straight-line code, and so work on whole vectors. */
    static final List<String> STRAIGHT = List.of(
            MathOps.EXP,
            MathOps.EXP2,
            MathOps.EXPM1,
            MathOps.LOG,
            MathOps.LOG2,
            MathOps.LOG10,
            MathOps.LOG1P,
            MathOps.POWF,
            MathOps.FPOWI,
            MathOps.RSQRT,
            MathOps.CBRT,
            MathOps.ASIN,
            MathOps.ACOS,
            MathOps.ATAN,
            MathOps.ATAN2,
            MathOps.SINH,
            MathOps.COSH,
            MathOps.TANH,
            MathOps.ASINH,
            MathOps.ACOSH,
            MathOps.ATANH,
            MathOps.ERF,
            MathOps.ERFC,
            MathOps.ROUND,
            MathOps.CLAMPF);

    /** The operations whose algorithms branch or loop, and so take one element at a time. */
    static final List<String> BRANCHING =
            List.of(MathOps.SIN, MathOps.COS, MathOps.SINCOS, MathOps.TAN, MathOps.IPOWI, ArithOps.REMF);

    @Override
    public boolean apply(Operation op, Conversion conversion) {
        Type type = op.result(0).type();
        if (type instanceof TensorType) {
            return conversion.decline("built-in maths works on scalars and vectors, not on tensors");
        }
        if (type.elementOrSelf() instanceof FloatType element && element.width() > Double.SIZE) {
            return conversion.decline("built-in maths has no functions of " + element + "; use f64");
        }
        if (type instanceof VectorType vector && BRANCHING.contains(op.name())) {
            if (vector.isScalable()) {
                return conversion.decline("built-in maths cannot take a scalable vector apart");
            }
            conversion.replace(op, elementByElement(op, vector, conversion));
        } else {
            conversion.replace(op, expand(op.name(), op.operands(), conversion));
        }
        return true;
    }

    private static List<Value> elementByElement(Operation op, VectorType type, Builder builder) {
        VectorBuilder vector = new VectorBuilder(builder);
        List<List<Value>> operands = new ArrayList<>();
        for (Value operand : op.operands()) {
            operands.add(vector.toElements(operand).operation().results());
        }
        List<List<Value>> elements = new ArrayList<>();
        for (int i = 0; i < type.elementCount(); i++) {
            elements.add(expand(op.name(), column(operands, i), builder));
        }
        List<Value> results = new ArrayList<>();
        for (int i = 0; i < op.resultCount(); i++) {
            results.add(vector.fromElements(type, column(elements, i)));
        }
        return results;
    }

    private static List<Value> column(List<List<Value>> rows, int index) {
        List<Value> column = new ArrayList<>(rows.size());
        for (List<Value> row : rows) {
            column.add(row.get(index));
        }
        return column;
    }

    private static List<Value> expand(String name, List<Value> operands, Builder builder) {
        Value first = operands.get(0);
        Value last = operands.get(operands.size() - 1);
        Emitter emitter = new Emitter(builder, first.type());
        if (name.equals(MathOps.IPOWI)) {
            return List.of(Powers.ipowi(new Int(emitter, first), new Int(emitter, last)).value);
        }
        if (name.equals(MathOps.CLAMPF)) {
            return List.of(emitter.arith.maximumf(emitter.arith.minimumf(first, last), operands.get(1)));
        }
        Real x = widened(emitter, first);
        if (name.equals(MathOps.SINCOS)) {
            Trigonometry angle = new Trigonometry(x);
            return List.of(narrowed(angle.sin(), first.type()), narrowed(angle.cos(), first.type()));
        }
        return List.of(narrowed(function(name, x, last), first.type()));
    }

    private static Real function(String name, Real x, Value second) {
        return switch (name) {
            case MathOps.EXP -> Exponentials.exp(x);
            case MathOps.EXP2 -> Exponentials.exp2(x);
            case MathOps.EXPM1 -> Exponentials.expm1(x);
            case MathOps.LOG -> Logarithms.log(x);
            case MathOps.LOG2 -> Logarithms.log2(x);
            case MathOps.LOG10 -> Logarithms.log10(x);
            case MathOps.LOG1P -> Logarithms.log1p(x);
            case MathOps.POWF -> Powers.powf(x, widened(x.emitter, second));
            case MathOps.FPOWI -> Powers.fpowi(x, sized(x.emitter, second));
            case MathOps.RSQRT -> Roots.rsqrt(x);
            case MathOps.CBRT -> Roots.cbrt(x);
            case MathOps.SIN -> new Trigonometry(x).sin();
            case MathOps.COS -> new Trigonometry(x).cos();
            case MathOps.TAN -> new Trigonometry(x).tan();
            case MathOps.ASIN -> InverseTrigonometry.asin(x);
            case MathOps.ACOS -> InverseTrigonometry.acos(x);
            case MathOps.ATAN -> InverseTrigonometry.atan(x);
            case MathOps.ATAN2 -> InverseTrigonometry.atan2(x, widened(x.emitter, second));
            case MathOps.SINH -> Hyperbolics.sinh(x);
            case MathOps.COSH -> Hyperbolics.cosh(x);
            case MathOps.TANH -> Hyperbolics.tanh(x);
            case MathOps.ASINH -> Hyperbolics.asinh(x);
            case MathOps.ACOSH -> Hyperbolics.acosh(x);
            case MathOps.ATANH -> Hyperbolics.atanh(x);
            case MathOps.ERF -> ErrorFunctions.erf(x);
            case MathOps.ERFC -> ErrorFunctions.erfc(x);
            case MathOps.ROUND -> Rounding.round(x);
            case ArithOps.REMF -> Rounding.remf(x, widened(x.emitter, second));
            default -> throw new IllegalArgumentException("no algorithm for " + name);
        };
    }

    /** Floats narrower than f32 are computed in f32. */
    private static Real widened(Emitter emitter, Value value) {
        boolean isDouble = ((FloatType) value.type().elementOrSelf()).width() == Double.SIZE;
        Format format = isDouble ? Format.DOUBLE : Format.SINGLE;
        Type type = emitter.floatType(format);
        return new Real(emitter, format, value.type() == type ? value : emitter.arith.extf(type, value));
    }

    private static Value narrowed(Real result, Type type) {
        return result.value.type() == type ? result.value : result.emitter.arith.truncf(type, result.value);
    }

    private static Int sized(Emitter emitter, Value integer) {
        boolean isIndex = !(integer.type().elementOrSelf() instanceof IntegerType);
        return new Int(emitter, isIndex ? emitter.arith.indexCast(emitter.intType(Long.SIZE), integer) : integer);
    }
}
