package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.dialect.amdgpu.DppOp;
import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.amdgpu.PermlaneSwapOp;
import dev.sluice.dialect.amdgpu.SwizzleBitModeOp;
import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.rocdl.RocdlBuilder;
import dev.sluice.dialect.rocdl.SwapLanesOp;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import dev.sluice.pass.gpucommon.Words;
import dev.sluice.transform.convert.Conversion;
import java.util.Objects;

/** Lowers the exchanges between lanes. */
final class LaneExchanges {
    private static final int MASK_BITS = 5;

    private LaneExchanges() {}

    static boolean dpp(DppOp dpp, Conversion conversion) {
        Type type = conversion.convertedType(dpp.src().type());
        int bits = (int) Numbers.bits(type);
        if (bits == 0 || bits > Long.SIZE) {
            return conversion.decline("it moves at most 64 bits, in a scalar or a 1-D vector");
        }
        Value source = inRegister(conversion, conversion.converted(dpp.src()));
        Value old = inRegister(conversion, conversion.converted(dpp.old()));
        Value moved = new RocdlBuilder(conversion)
                .updateDpp(old, source, control(dpp), dpp.rowMask(), dpp.bankMask(), dpp.boundCtrl());
        if (moved.type() != type) {
            Value exact = Registers.resized(conversion, moved, IntegerType.of(conversion.context(), bits));
            moved = Registers.bitcast(conversion, exact, type);
        }
        conversion.replace(dpp.operation(), moved);
        return true;
    }

    /** A scalar of 32 or 64 bits that begins with the value. */
    private static Value inRegister(Conversion conversion, Value value) {
        long bits = Numbers.bits(value.type());
        Type register = bits <= Integer.SIZE
                ? conversion.types().i32()
                : conversion.types().i64();
        if (bits == register.width() && !(value.type() instanceof VectorType)) {
            return value;
        }
        Value integer = Registers.asInteger(conversion, value);
        if (bits >= Integer.SIZE || Integer.SIZE % bits != 0) {
            return Registers.resized(conversion, integer, register);
        }
        // Leaving the upper bits undefined spares the instruction that would clear them.
        Value undefined = new LlvmBuilder(conversion).mlirUndef(VectorType.of(integer.type(), Integer.SIZE / bits));
        return Registers.bitcast(conversion, Registers.padded(conversion, integer, undefined), register);
    }

    private static int control(DppOp dpp) {
        int distance = dpp.permArgument() instanceof IntegerAttr number ? (int) number.value() : 0;
        return switch (dpp.kind()) {
            case QUAD_PERM -> quadPermutation((ArrayAttr) Objects.requireNonNull(dpp.permArgument()));
            case ROW_SHL -> 0x100 + distance;
            case ROW_SHR -> 0x110 + distance;
            case ROW_ROR -> 0x120 + distance;
            case WAVE_SHL -> 0x130;
            case WAVE_ROL -> 0x134;
            case WAVE_SHR -> 0x138;
            case WAVE_ROR -> 0x13c;
            case ROW_MIRROR -> 0x140;
            case ROW_HALF_MIRROR -> 0x141;
            case ROW_BCAST_15 -> 0x142;
            case ROW_BCAST_31 -> 0x143;
        };
    }

    private static int quadPermutation(ArrayAttr lanes) {
        int control = 0;
        for (int i = 0; i < lanes.size(); i++) {
            control |= (int) ((IntegerAttr) lanes.get(i)).value() << (2 * i);
        }
        return control;
    }

    static boolean swizzle(SwizzleBitModeOp swizzle, Conversion conversion) {
        if ((swizzle.andMask() | swizzle.orMask() | swizzle.xorMask()) >>> MASK_BITS != 0) {
            return conversion.decline("its masks pick among 32 lanes, so each must be from 0 to 31");
        }
        Value pattern = Registers.word(
                conversion, swizzle.andMask() | swizzle.orMask() << MASK_BITS | swizzle.xorMask() << (2 * MASK_BITS));
        RocdlBuilder rocdl = new RocdlBuilder(conversion);
        conversion.replace(
                swizzle.operation(),
                Words.moveEach(
                        conversion, conversion.converted(swizzle.src()), word -> rocdl.dsSwizzle(word, pattern)));
        return true;
    }

    static boolean swapRows(PermlaneSwapOp swap, Conversion conversion, Chipset chip) {
        if (!chip.isAtLeast(Chipset.GFX950)) {
            return conversion.decline(chip.lacks("gfx950 or gfx1250"));
        }
        conversion.replace(
                swap.operation(),
                Words.moveEach(
                        conversion, conversion.converted(swap.src()), word -> fromOtherRow(swap, word, conversion)));
        return true;
    }

    /** The instruction leaves a lane its own word in one result and its partner's in the other. */
    private static Value fromOtherRow(PermlaneSwapOp swap, Value word, Conversion conversion) {
        SwapLanesOp.Variant rows =
                swap.rowLength() == 16 ? SwapLanesOp.Variant.PERMLANE16_SWAP : SwapLanesOp.Variant.PERMLANE32_SWAP;
        Value both = new RocdlBuilder(conversion).swapLanes(rows, word, word, swap.fetchInactive(), swap.boundCtrl());
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value first = llvm.extractvalue(both, new long[] {0});
        Value second = llvm.extractvalue(both, new long[] {1});
        return llvm.select(llvm.icmp(first, word, ICmpPredicate.EQ), second, first);
    }
}
