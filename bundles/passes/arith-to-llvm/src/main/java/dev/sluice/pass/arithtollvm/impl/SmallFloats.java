package dev.sluice.pass.arithtollvm.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.arith.RoundingMode;
import dev.sluice.dialect.arith.TruncfOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.llvmcommon.Elementwise;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;
import dev.sluice.transform.convert.Lowering;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Does arithmetic on floats of eight bits or fewer in f32, whose precision makes rounding twice as good as once. */
final class SmallFloats implements ConversionPattern {
    private static final Map<String, String> COUNTERPARTS = new TreeMap<>(Map.ofEntries(
            Map.entry(ArithOps.ADDF, LlvmOps.FADD),
            Map.entry(ArithOps.SUBF, LlvmOps.FSUB),
            Map.entry(ArithOps.MULF, LlvmOps.FMUL),
            Map.entry(ArithOps.DIVF, LlvmOps.FDIV),
            Map.entry(ArithOps.NEGF, LlvmOps.FNEG),
            Map.entry(ArithOps.MAXIMUMF, LlvmOps.INTR_MAXIMUM),
            Map.entry(ArithOps.MINIMUMF, LlvmOps.INTR_MINIMUM),
            Map.entry(ArithOps.MAXNUMF, LlvmOps.INTR_MAXNUM),
            Map.entry(ArithOps.MINNUMF, LlvmOps.INTR_MINNUM),
            Map.entry(ArithOps.CMPF, LlvmOps.FCMP),
            Map.entry(ArithOps.SITOFP, LlvmOps.SITOFP),
            Map.entry(ArithOps.UITOFP, LlvmOps.UITOFP),
            Map.entry(ArithOps.FPTOSI, LlvmOps.FPTOSI),
            Map.entry(ArithOps.FPTOUI, LlvmOps.FPTOUI),
            Map.entry(ArithOps.EXTF, LlvmOps.FPEXT),
            Map.entry(ArithOps.TRUNCF, LlvmOps.FPTRUNC)));

    /** MLIR's own passes leave these operations, so only {@code lower-to} takes them. */
    static final Lowering LOWERING = Lowering.named("small-floats-to-llvm")
            .takesOps(COUNTERPARTS.keySet().toArray(new String[0]))
            .gives("llvm")
            .notInGenericPasses()
            .rules(rules ->
                    rules.types(LlvmTypeRules.INSTANCE).add(List.copyOf(COUNTERPARTS.keySet()), new SmallFloats()));

    @Override
    public boolean apply(Operation op, Conversion conversion) {
        FloatFormat from = smallFormat(op.operand(0));
        FloatFormat to = smallFormat(op.result());
        if (from == null && to == null) {
            return false;
        }
        RoundingMode mode = op.is(ArithOps.TRUNCF) ? TruncfOp.cast(op).roundingmode() : null;
        if (mode != null && mode != RoundingMode.TO_NEAREST_EVEN) {
            return conversion.decline("a float of eight bits or fewer can only be rounded to nearest even");
        }
        if (!isComputable(op.operand(0)) || !isComputable(op.result()) || (to != null && !to.hasSign())) {
            return conversion.decline("there is no conversion from "
                    + op.operand(0).type() + " to " + op.result().type());
        }
        return Elementwise.lower(op, conversion, (operands, type) -> {
            List<Value> inputs = new ArrayList<>(operands);
            if (from != null) {
                inputs.replaceAll(new SmallFloatCodec(conversion, from)::decode);
            }
            // An f64 is rounded as it is, since passing through f32 would round it twice.
            boolean direct = to == null
                    || inputs.get(0).type().elementOrSelf()
                            == conversion.types().f64();
            Type wide = to == null
                    ? type
                    : direct
                            ? inputs.get(0).type()
                            : type.withElement(conversion.types().f32());
            Value result = compute(op, conversion, inputs, wide);
            return to == null ? result : new SmallFloatCodec(conversion, to).encode(result, type);
        });
    }

    private static Value compute(Operation op, Builder builder, List<Value> inputs, Type type) {
        String name = requireNonNull(COUNTERPARTS.get(op.name()));
        if (op.is(ArithOps.EXTF) || op.is(ArithOps.TRUNCF)) {
            Type given = inputs.get(0).type();
            if (given == type) {
                return inputs.get(0);
            }
            name = given.elementOrSelf().width() < type.elementOrSelf().width() ? LlvmOps.FPEXT : LlvmOps.FPTRUNC;
        }
        return builder.value(
                builder.draft(name).operands(inputs).result(type).attribute("predicate", op.attribute("predicate")));
    }

    private static @Nullable FloatFormat smallFormat(Value value) {
        return value.type().elementOrSelf() instanceof FloatType real && real.width() <= 8 ? real.format() : null;
    }

    private static boolean isComputable(Value value) {
        return !(value.type().elementOrSelf() instanceof FloatType real)
                || real.width() <= 16
                || real.width() == 32
                || real.width() == 64;
    }
}
