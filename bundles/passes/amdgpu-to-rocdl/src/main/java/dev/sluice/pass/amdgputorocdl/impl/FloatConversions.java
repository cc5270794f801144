package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.dialect.amdgpu.ExtPackedFp8Op;
import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.amdgpu.PackedScaledTruncOp;
import dev.sluice.dialect.amdgpu.PackedStochRoundFp8Op;
import dev.sluice.dialect.amdgpu.PackedTrunc2xFp8Op;
import dev.sluice.dialect.amdgpu.ScaledExtPackedMatrixOp;
import dev.sluice.dialect.amdgpu.ScaledExtPackedOp;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import dev.sluice.transform.convert.Conversion;
import org.jspecify.annotations.Nullable;

/** Lowers the conversions to and from narrow floats. The instructions are named after the types that they convert. */
final class FloatConversions {
    private final Conversion conversion;
    private final LlvmBuilder llvm;
    private final Chipset chip;

    FloatConversions(Conversion conversion, Chipset chip) {
        this.conversion = conversion;
        this.llvm = new LlvmBuilder(conversion);
        this.chip = chip;
    }

    boolean widen(ExtPackedFp8Op op) {
        Type source = op.source().type();
        if (!chip.hasFloat8(Numbers.format(source))) {
            return declineFormat(source);
        }
        boolean isPair = op.res().type() instanceof VectorType;
        Attribute selector = isPair ? flag(op.index() != 0) : number(op.index());
        return replace(
                op,
                conversion
                        .draft((isPair ? "rocdl.cvt.pk.f32." : "rocdl.cvt.f32.") + Numbers.mnemonic(source))
                        .operand(asWord(op.source(), false))
                        .attribute(isPair ? "wordSel" : "byteSel", selector));
    }

    boolean narrow(PackedTrunc2xFp8Op op) {
        Type result = op.res().type();
        if (!chip.hasFloat8(Numbers.format(result))) {
            return declineFormat(result);
        }
        Value second = op.sourceB();
        return replace(
                op,
                conversion
                        .draft("rocdl.cvt.pk." + Numbers.mnemonic(result) + ".f32")
                        .operand(op.sourceA())
                        .operand(
                                second != null
                                        ? second
                                        : llvm.mlirUndef(op.sourceA().type()))
                        .operand(wordOrUndefined(op.existing()))
                        .attribute("wordSel", flag(op.wordIndex() != 0)));
    }

    boolean narrowAtRandom(PackedStochRoundFp8Op op) {
        Type result = op.res().type();
        if (!chip.hasFloat8(Numbers.format(result))) {
            return declineFormat(result);
        }
        return replace(
                op,
                conversion
                        .draft("rocdl.cvt.sr." + Numbers.mnemonic(result) + ".f32")
                        .operand(op.source())
                        .operand(op.stochiasticParam())
                        .operand(wordOrUndefined(op.existing()))
                        .attribute("byteSel", number(op.storeIndex())));
    }

    boolean widenScaled(ScaledExtPackedOp op) {
        if (!chip.isGfx9From(Chipset.GFX950)) {
            return conversion.decline(chip.lacks("gfx950"));
        }
        Type source = op.source().type();
        boolean ofBytes = source.elementOrSelf().width() == Byte.SIZE;
        return replace(
                op,
                conversion
                        .draft("rocdl.cvt.scalef32.pk."
                                + Numbers.mnemonic(op.res().type()) + "." + Numbers.mnemonic(source))
                        .operand(asWord(op.source(), true))
                        .operand(op.scale())
                        .attribute(
                                ofBytes ? "srcLoHiSel" : "srcSelIndex",
                                ofBytes ? flag(op.index() != 0) : number(op.index())));
    }

    boolean narrowScaled(PackedScaledTruncOp op) {
        if (!chip.isGfx9From(Chipset.GFX950)) {
            return conversion.decline(chip.lacks("gfx950"));
        }
        Type result = op.res().type();
        Type element = op.source().type().elementOrSelf();
        boolean ofBytes = result.elementOrSelf().width() == Byte.SIZE;
        Type word = ofBytes
                ? VectorType.of(conversion.types().i16(), 2)
                : conversion.types().i32();
        Value existing = op.existing();
        OpDraft draft = conversion
                .draft("rocdl.cvt.scalef32.pk." + Numbers.mnemonic(result) + "." + Numbers.mnemonic(element))
                .operand(
                        existing == null
                                ? llvm.mlirZero(word)
                                : Registers.bitcast(conversion, conversion.converted(existing), word));
        Value pair = conversion.converted(op.source());
        if (Numbers.count(pair.type()) == 1) {
            pair = Registers.padded(conversion, pair, llvm.mlirZero(VectorType.of(element, 2)));
        }
        if (element.width() == Float.SIZE) {
            draft.operand(llvm.extractelement(pair, Registers.word(conversion, 0)))
                    .operand(llvm.extractelement(pair, Registers.word(conversion, 1)));
        } else {
            draft.operand(pair);
        }
        return replace(
                op,
                draft.operand(op.scale())
                        .attribute(
                                ofBytes ? "dstLoHiSel" : "dstSelIndex",
                                ofBytes ? flag(op.index() != 0) : number(op.index())));
    }

    boolean widenMatrix(ScaledExtPackedMatrixOp op) {
        if (!chip.isAtLeast(Chipset.GFX1250)) {
            return conversion.decline(chip.lacks("gfx1250"));
        }
        Type source = op.source().type();
        return replace(
                op,
                conversion
                        .draft("rocdl.cvt.scale.pk" + Numbers.count(source) + "."
                                + Numbers.mnemonic(op.res().type()) + "." + Numbers.mnemonic(source))
                        .operand(Registers.asWords(conversion, conversion.converted(op.source())))
                        .operand(Registers.asWords(conversion, conversion.converted(op.scale())))
                        .attribute("scaleSel", number(scaleSelector(op))));
    }

    /** From the lowest bit: blocks of 16; the first byte, in two bits for 8-bit floats and else one; the upper lanes. */
    private static int scaleSelector(ScaledExtPackedMatrixOp op) {
        int smallBlocks = op.blockSize() == 16 ? 1 : 0;
        int upperLanes = op.firstScaleLane() / 16;
        return op.source().type().elementOrSelf().width() == Byte.SIZE
                ? smallBlocks | op.firstScaleByte() << 1 | upperLanes << 3
                : smallBlocks | (op.firstScaleByte() / 2) << 1 | upperLanes << 2;
    }

    /** Fills up a word that begins with the given narrow floats, with zeros or with anything. */
    Value asWord(Value floats, boolean withZeros) {
        Value bits = conversion.converted(floats);
        Type element = bits.type().elementOrSelf();
        Type full = VectorType.of(element, Integer.SIZE / element.width());
        if (bits.type() != full) {
            bits = Registers.padded(conversion, bits, withZeros ? llvm.mlirZero(full) : llvm.mlirUndef(full));
        }
        return Registers.bitcast(conversion, bits, conversion.types().i32());
    }

    private Value wordOrUndefined(@Nullable Value existing) {
        return existing == null ? llvm.mlirUndef(conversion.types().i32()) : asWord(existing, false);
    }

    private boolean replace(OpView view, OpDraft instruction) {
        Operation op = view.operation();
        Value result = conversion.value(instruction.inferResults());
        conversion.replace(
                op,
                Registers.bitcast(
                        conversion, result, conversion.convertedType(op.result().type())));
        return true;
    }

    private boolean declineFormat(Type type) {
        return conversion.decline(chip.lacks("a chip whose 8-bit floats include " + type.elementOrSelf()));
    }

    private Attribute flag(boolean value) {
        return IntegerAttr.ofBool(conversion.context(), value);
    }

    private Attribute number(int value) {
        return IntegerAttr.of(conversion.types().i32(), value);
    }
}
