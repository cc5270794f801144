package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.dialect.amdgpu.MatrixInstructions;
import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.amdgpu.ScaledWmmaOp;
import dev.sluice.dialect.amdgpu.WmmaOp;
import dev.sluice.dialect.gpu.Targets;
import dev.sluice.dialect.rocdl.AmdChip;
import dev.sluice.dialect.rocdl.RocdlTargetAttr;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers the matrix products of gfx11 and later. */
final class Wmmas {
    private static final int TILE_ELEMENTS = 16 * 16;
    private static final int E4M3_SCALES = 2;

    private Wmmas() {}

    static boolean lower(WmmaOp wmma, Conversion conversion, Chipset chip) {
        OpKind instruction = MatrixInstructions.wmma(wmma);
        if (instruction == null) {
            return conversion.decline("no chip has a WMMA of this shape for these types");
        }
        String missing = missing(wmma, chip);
        if (missing != null) {
            return conversion.decline(chip.lacks(missing));
        }
        Type sum = wmma.destC().type();
        boolean ofHalves = sum.elementOrSelf().width() == Short.SIZE;
        int lanes = TILE_ELEMENTS * (ofHalves && chip.generation() == 11 ? 2 : 1) / Numbers.count(sum);
        int targetLanes = targetLanes(wmma.operation());
        if (targetLanes != 0 && targetLanes != lanes) {
            return conversion.decline(sum + " is a lane's part of the sum in a wavefront of " + lanes
                    + ", and the target's wavefronts have " + targetLanes + " lanes");
        }
        boolean knowsBf16 = chip.isAtLeast(Chipset.GFX1250);
        Context context = conversion.context();
        Value a = inRegisters(conversion, wmma.sourceA(), knowsBf16);
        Value b = inRegisters(conversion, wmma.sourceB(), knowsBf16);
        Value c = inRegisters(conversion, wmma.destC(), knowsBf16);
        OpDraft draft = conversion.draft(instruction).operands(List.of(a, b, c)).result(c.type());
        if (ofHalves) {
            draft.attribute("opsel", IntegerAttr.ofBool(context, wmma.subwordOffset() != 0));
        } else if (Numbers.format(sum) == null) {
            draft.attribute("signA", IntegerAttr.ofBool(context, isSigned(wmma.sourceA(), wmma.unsignedA())))
                    .attribute("signB", IntegerAttr.ofBool(context, isSigned(wmma.sourceB(), wmma.unsignedB())))
                    .attribute("clamp", IntegerAttr.ofBool(context, wmma.clamp()));
        }
        conversion.replace(wmma.operation(), Registers.bitcast(conversion, conversion.value(draft), sum));
        return true;
    }

    private static @Nullable String missing(WmmaOp wmma, Chipset chip) {
        if (wmma.subwordOffset() != 0 && chip.generation() != 11) {
            return "gfx11 for a subword offset";
        }
        if (MatrixInstructions.isWide(wmma)) {
            return chip.isAtLeast(Chipset.GFX1250) ? null : "gfx1250";
        }
        boolean isRdna4 = chip.generation() == 12 && !chip.isAtLeast(Chipset.GFX1250);
        if (wmma.k() != 16 || Numbers.isNarrowFloat(wmma.sourceA().type())) {
            return isRdna4 ? null : "gfx1200 or gfx1201";
        }
        return isRdna4 || chip.generation() == 11 ? null : "gfx11, gfx1200 or gfx1201";
    }

    /** The lanes of a wavefront, or 0 if no target says so. */
    private static int targetLanes(Operation op) {
        DialectAttr target = Targets.current(op, "rocdl");
        AmdChip chip = target == null ? null : AmdChip.find(Targets.chip(target));
        return target == null || chip == null
                ? 0
                : chip.wavefrontSize(RocdlTargetAttr.cast(target).features());
    }

    /** A type with a sign of its own overrides the operation's flag. */
    private static boolean isSigned(Value factor, boolean flaggedUnsigned) {
        IntegerType element = (IntegerType) factor.type().elementOrSelf();
        return element.isSignless() ? !flaggedUnsigned : element.isSigned();
    }

    private static Value inRegisters(Conversion conversion, Value matrix, boolean knowsBf16) {
        Value value = conversion.converted(matrix);
        if (Numbers.format(matrix.type()) == FloatFormat.BF16 && !knowsBf16) {
            return Registers.bitcast(
                    conversion,
                    value,
                    value.type().withElement(conversion.types().i16()));
        }
        return matrix.type().elementOrSelf().width() <= Byte.SIZE ? Registers.asWords(conversion, value) : value;
    }

    static boolean lowerScaled(ScaledWmmaOp wmma, Conversion conversion, Chipset chip) {
        if (!chip.isAtLeast(Chipset.GFX1250)) {
            return conversion.decline(chip.lacks("gfx1250"));
        }
        boolean anyFormat = wmma.m() == 16;
        if (!anyFormat && Numbers.format(wmma.sourceB().type()) != FloatFormat.F4E2M1FN) {
            return conversion.decline("a 32x16x128 product needs f4E2M1FN in both factors");
        }
        String scaling = Numbers.count(wmma.scaleA().type()) == 8 ? "rocdl.wmma.scale16" : "rocdl.wmma.scale";
        Type i32 = conversion.types().i32();
        OpDraft draft = conversion
                .draft(scaling + (anyFormat ? ".f32.16x16x128.f8f6f4" : ".f32.32x16x128.f4"))
                .operand(Registers.asWords(conversion, conversion.converted(wmma.sourceA())))
                .operand(Registers.asWords(conversion, conversion.converted(wmma.sourceB())))
                .operand(wmma.destC())
                .operand(Registers.asInteger(conversion, conversion.converted(wmma.scaleA())))
                .operand(Registers.asInteger(conversion, conversion.converted(wmma.scaleB())))
                .attribute("scaleAType", IntegerAttr.of(i32, wmma.aFirstScaleLane() / 16))
                .attribute("scaleBType", IntegerAttr.of(i32, wmma.bFirstScaleLane() / 16))
                .attribute("fmtScaleA", IntegerAttr.of(i32, scaleCode(wmma.scaleA())))
                .attribute("fmtScaleB", IntegerAttr.of(i32, scaleCode(wmma.scaleB())));
        if (anyFormat) {
            draft.attribute("fmtA", IntegerAttr.of(i32, Mfmas.formatCode(wmma.sourceA())))
                    .attribute("fmtB", IntegerAttr.of(i32, Mfmas.formatCode(wmma.sourceB())));
        }
        conversion.replace(wmma.operation(), conversion.value(draft.inferResults()));
        return true;
    }

    private static int scaleCode(Value scales) {
        return Numbers.format(scales.type()) == FloatFormat.F8E4M3FN ? E4M3_SCALES : 0;
    }
}
