package dev.sluice.dialect.rocdl.impl;

import dev.sluice.dialect.gpu.Targets;
import dev.sluice.dialect.rocdl.AmdChip;
import dev.sluice.dialect.rocdl.AmdFeature;
import dev.sluice.dialect.rocdl.HalfWmmaOp;
import dev.sluice.dialect.rocdl.RocdlTargetAttr;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The WMMAs of gfx11 and gfx12, whose types depend on the chip and on the size of its wavefronts. */
final class WmmaForms {
    /** The lengths of {@code a} and {@code c} on the chips with a feature. An {@code a} of length 1 is a scalar. */
    private record Form(String feature, int lanes, int a, int c) {}

    private static final String GFX11 = "wmma-gfx11";
    private static final String GFX12 = "wmma-gfx12";
    private static final List<Form> HALVES = forms(16, 8, 8, 4);
    private static final List<Form> HALF_SUMS = forms(16, 16, 8, 4);
    private static final List<Form> BYTES = forms(4, 8, 2, 1);
    private static final List<Form> NIBBLES = forms(2, 8, 1, 1);
    private static final List<Form> NEW_IN_GFX12 = BYTES.subList(2, 4);

    private WmmaForms() {}

    /** For each generation, the form for wavefronts of 32 and then that for 64. */
    private static List<Form> forms(int gfx11A, int gfx11C, int gfx12A, int gfx12AOfWave64) {
        return List.of(
                new Form(GFX11, 32, gfx11A, gfx11C), new Form(GFX11, 64, gfx11A, gfx11C / 2),
                new Form(GFX12, 32, gfx12A, 8), new Form(GFX12, 64, gfx12AOfWave64, 4));
    }

    private static List<Form> formsOf(Operation op) {
        return switch (op.name()) {
            case "rocdl.wmma.f32.16x16x16.f16", "rocdl.wmma.f32.16x16x16.bf16" -> HALVES;
            case "rocdl.wmma.f16.16x16x16.f16", "rocdl.wmma.bf16.16x16x16.bf16" -> HALF_SUMS;
            case "rocdl.wmma.i32.16x16x16.iu8" -> BYTES;
            case "rocdl.wmma.i32.16x16x16.iu4" -> NIBBLES;
            default -> NEW_IN_GFX12;
        };
    }

    static void verify(OpView view) {
        Operation op = view.operation();
        Form found = formOf(op);
        if (found == null) {
            StringJoiner choices = new StringJoiner("; ");
            for (Form form : formsOf(op)) {
                choices.add(input(op, form) + " and " + sums(op, form));
            }
            throw op.error("needs 'a' and 'c' to be one of: " + choices);
        }
        DialectAttr target = Targets.current(op, "rocdl");
        AmdChip chip = target == null ? null : AmdChip.find(Targets.chip(target));
        if (target != null && chip != null && chip.has(AmdFeature.named(found.feature()))) {
            int lanes = chip.wavefrontSize(RocdlTargetAttr.cast(target).features());
            if (lanes != found.lanes()) {
                throw op.error(
                        "has the types for wavefronts of " + found.lanes() + " lanes, but its module's have " + lanes);
            }
        }
    }

    static @Nullable String feature(OpView view) {
        Form form = formOf(view.operation());
        return form == null ? null : form.feature();
    }

    private static @Nullable Form formOf(Operation op) {
        for (Form form : formsOf(op)) {
            if (op.operand(0).type() == input(op, form) && op.operand(2).type() == sums(op, form)) {
                return form;
            }
        }
        return null;
    }

    private static Type input(Operation op, Form form) {
        Type element = op.name().endsWith(".f16")
                ? FloatType.of(op.context(), FloatFormat.F16)
                : IntegerType.of(op.context(), op.name().endsWith(".bf16") ? Short.SIZE : Integer.SIZE);
        return form.a() == 1 ? element : VectorType.of(element, form.a());
    }

    private static Type sums(Operation op, Form form) {
        Type like = HalfWmmaOp.is(op) ? input(op, form) : op.operand(2).type();
        return VectorType.of(like.elementOrSelf(), form.c());
    }
}
