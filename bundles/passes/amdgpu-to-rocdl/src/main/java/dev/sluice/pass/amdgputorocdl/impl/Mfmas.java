package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.dialect.amdgpu.MatrixInstructions;
import dev.sluice.dialect.amdgpu.MfmaOp;
import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.amdgpu.ScaledMfmaOp;
import dev.sluice.dialect.amdgpu.SparseMfmaOp;
import dev.sluice.dialect.rocdl.AmdChip;
import dev.sluice.dialect.rocdl.MfmaArguments;
import dev.sluice.dialect.rocdl.MfmaRow;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Lowers the matrix products of CDNA chips, each to its row of rocdl's table. */
final class Mfmas {
    /** The chips that brought new rows, oldest first. */
    private static final List<String> MILESTONES = List.of("gfx908", "gfx90a", "gfx942", "gfx950");

    private Mfmas() {}

    static boolean lower(Operation op, Conversion conversion, Chipset chip) {
        MfmaRow row = MatrixInstructions.mfma(op);
        if (row == null) {
            return conversion.decline("no chip has an MFMA of this shape for these types");
        }
        String missing = missing(op, row, chip);
        if (missing != null) {
            return conversion.decline(chip.lacks(missing));
        }
        MfmaOp plain = MfmaOp.match(op);
        if (plain != null && row.family() == MfmaArguments.SCALED && (plain.cbsz() != 0 || laneControl(plain) != 0)) {
            return conversion.decline("with 32 narrow floats in a lane, cbsz, abid and blgp cannot be set");
        }
        List<Value> operands = new ArrayList<>();
        operands.add(factor(conversion, op.operand(0), row.aType()));
        operands.add(factor(conversion, op.operand(1), row.bType()));
        for (int i = 2; i < op.operandCount(); i++) {
            operands.add(i == 2 ? op.operand(i) : Registers.asWords(conversion, conversion.converted(op.operand(i))));
        }
        if (plain != null && row.family() == MfmaArguments.SCALED) {
            // LLVM takes a constant 0 to mean no scale.
            operands.addAll(Collections.nCopies(2, Registers.word(conversion, 0)));
        }
        conversion.replace(op, row.create(conversion, operands, immediates(op, row)));
        return true;
    }

    /** What the chip would have to be, if it is too old for the row or reads other 8-bit floats. */
    private static @Nullable String missing(Operation op, MfmaRow row, Chipset chip) {
        for (String milestone : MILESTONES) {
            if (row.isOn(AmdChip.named(milestone))) {
                if (!chip.isGfx9From(Chipset.named(milestone).version())) {
                    return "a CDNA chip from " + milestone + " on";
                }
                break;
            }
        }
        for (int i = 0; i < 2 && row.family() != MfmaArguments.SCALED; i++) {
            Type factor = op.operand(i).type();
            if (Numbers.isNarrowFloat(factor) && !chip.hasFloat8(Numbers.format(factor))) {
                return "a chip whose 8-bit floats include " + factor.elementOrSelf();
            }
        }
        MfmaOp plain = MfmaOp.match(op);
        return plain != null && negations(plain) != 0 && !chip.isAtLeast(Chipset.GFX942)
                ? "gfx942 or gfx950 to negate"
                : null;
    }

    private static Value factor(Conversion conversion, Value factor, @Nullable Type asRow) {
        Value bits = conversion.converted(factor);
        return asRow == null ? Registers.asWords(conversion, bits) : Registers.bitcast(conversion, bits, asRow);
    }

    private static int[] immediates(Operation op, MfmaRow row) {
        return switch (row.family()) {
            case DENSE -> {
                MfmaOp mfma = MfmaOp.cast(op);
                yield new int[] {mfma.cbsz(), mfma.abid(), laneControl(mfma)};
            }
            case SPARSE ->
                new int[] {SparseMfmaOp.cast(op).cbsz(), SparseMfmaOp.cast(op).abid()};
            case SCALED -> {
                ScaledMfmaOp scaled = ScaledMfmaOp.match(op);
                yield new int[] {
                    formatCode(op.operand(0)),
                    formatCode(op.operand(1)),
                    scaled == null ? 0 : scaled.scalesIdxA(),
                    scaled == null ? 0 : scaled.scalesIdxB()
                };
            }
        };
    }

    /** An f64 product cannot permute lanes, and uses those bits to negate. */
    private static int laneControl(MfmaOp mfma) {
        return (int) mfma.blgp().value() | negations(mfma);
    }

    private static int negations(MfmaOp mfma) {
        return (mfma.negateA() ? 1 : 0) | (mfma.negateB() ? 2 : 0) | (mfma.negateC() ? 4 : 0);
    }

    /** The number by which scaled matrix instructions know the format of a factor. */
    static int formatCode(Value factor) {
        return switch (Objects.requireNonNull(Numbers.format(factor.type()))) {
            case F8E4M3FN -> 0;
            case F8E5M2 -> 1;
            case F6E2M3FN -> 2;
            case F6E3M2FN -> 3;
            case F4E2M1FN -> 4;
            default -> throw new IllegalStateException("no scaled instruction reads " + factor.type());
        };
    }
}
