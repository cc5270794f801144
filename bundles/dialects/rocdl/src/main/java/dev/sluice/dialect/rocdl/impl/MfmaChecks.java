package dev.sluice.dialect.rocdl.impl;

import dev.sluice.dialect.rocdl.MfmaArguments;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;
import java.util.Objects;

/** Holds an MFMA to the types of its row, in either spelling. */
final class MfmaChecks {
    /** The words that 32 elements fill, by format: fp8, bf8, fp6, bf6 and fp4. */
    private static final int[] WORDS = {8, 8, 6, 6, 4};

    /** The position of the format of {@code a}, which that of {@code b} follows. */
    private static final int FIRST_FORMAT = 3;

    private MfmaChecks() {}

    static void verify(OpView view) {
        Operation op = view.operation();
        MfmaArguments family = Objects.requireNonNull(MfmaArguments.of(op.kind()));
        checkSpelling(op, family.names());
        List<Foldable> arguments = family.of(op);
        for (int i = 0; i < arguments.size(); i++) {
            if (arguments.get(i) instanceof Value operand) {
                String name = family.names().get(i);
                Type expected = family.type(op.kind(), i);
                if (expected == null) {
                    checkPacked(op, name, operand.type(), arguments.get(FIRST_FORMAT + i));
                } else if (operand.type() != expected) {
                    throw op.error("needs operand '" + name + "' to be " + expected + ", but it is " + operand.type());
                }
            }
        }
    }

    static void checkSpelling(Operation op, List<String> names) {
        int immediates = op.kind().definition().slots().count();
        int attributes = 0;
        for (int slot = 0; slot < immediates; slot++) {
            attributes += op.slot(slot) == null ? 0 : 1;
        }
        if (attributes != 0 && attributes != immediates) {
            throw op.error("needs its " + immediates + " immediates to be all attributes or all operands");
        }
        if (op.operandCount() + attributes != names.size()) {
            throw op.error("needs " + names.size() + " arguments (" + String.join(", ", names) + "), but has "
                    + (op.operandCount() + attributes));
        }
    }

    private static void checkPacked(Operation op, String name, Type type, Foldable formatArgument) {
        Type word = IntegerType.of(op.context(), Integer.SIZE);
        long words = type instanceof VectorType vector && vector.rank() == 1 ? vector.dim(0) : 0;
        if ((words != 8 && words != 6 && words != 4) || type != VectorType.of(word, words)) {
            throw op.error("needs operand '" + name + "' to be a vector of 8, 6 or 4 i32, but it is " + type);
        }
        IntegerAttr format =
                formatArgument instanceof Value value ? value.constantInteger() : (IntegerAttr) formatArgument;
        if (format == null) {
            return;
        }
        if (format.value() < 0 || format.value() >= WORDS.length) {
            throw op.error("needs the format of '" + name + "' to be from 0 to 4, but it is " + format.value());
        }
        int needed = WORDS[(int) format.value()];
        if (words < needed) {
            throw op.error("needs " + needed + " words for '" + name + "' in format " + format.value() + ", but it is "
                    + type);
        }
    }
}
