package dev.sluice.backend.ptx.impl;

import dev.sluice.backend.ptx.impl.Floats.Format;
import dev.sluice.dialect.llvm.FCmpOp;
import dev.sluice.dialect.llvm.FastmathFlags;
import dev.sluice.dialect.llvm.FloatArithmeticOp;
import dev.sluice.dialect.llvm.ICmpOp;
import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.dialect.llvm.IsFpClassOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.OverflowIntrinsicOp;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.ir.Operation;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;

/** The operations that work on each lane of a vector alone: arithmetic, comparisons and casts. */
final class ElementwiseOps {
    private final Frame frame;
    private final Code code;
    private final Integers integers;
    private final Floats floats;
    private final NumericCasts casts;

    ElementwiseOps(Frame frame) {
        this.frame = frame;
        code = frame.code;
        integers = frame.integers;
        floats = frame.floats;
        casts = new NumericCasts(code, integers, floats);
    }

    Operand write(Operation op) {
        if (op.resultCount() != 1
                || op.operandCount() == 0
                || !Shapes.isScalar(op.operand(0).type().elementOrSelf())) {
            throw unknown(op);
        }
        if (!(op.operand(0).type() instanceof VectorType vector)) {
            return lane(op, -1);
        }
        int lanes = Shapes.partCount(vector);
        Operand.Group results = Operand.group(lanes, lane -> lane(op, lane));
        boolean givesPair = StructType.is(op.result().type());
        return givesPair
                ? Operand.group(
                        2,
                        field -> Operand.group(lanes, lane -> results.part(lane).part(field)))
                : results;
    }

    private static UnsupportedException unknown(Operation op) {
        return new UnsupportedException(
                op.kind().dialectName().equals("llvm")
                                || op.kind().dialectName().equals("nvvm")
                        ? "this operation"
                        : "the " + op.kind().dialectName() + " dialect; lower it to llvm and nvvm first");
    }

    private Operand operand(Operation op, int index, int lane) {
        Operand whole = frame.operand(op, Math.min(index, op.operandCount() - 1));
        return lane < 0 || !(op.operand(Math.min(index, op.operandCount() - 1)).type() instanceof VectorType)
                ? whole
                : whole.part(lane);
    }

    private Operand lane(Operation op, int lane) {
        Type type = op.operand(0).type().elementOrSelf();
        Operand a = operand(op, 0, lane);
        Operand b = op.operandCount() > 1 ? operand(op, 1, lane) : a;
        return type instanceof FloatType
                ? onFloats(op, Format.of(type), a, b, lane)
                : onIntegers(op, Shapes.width(type), a, b);
    }

    private Operand onIntegers(Operation op, int width, Operand a, Operand b) {
        Type result = op.result().type().elementOrSelf();
        return switch (op.name()) {
            case LlvmOps.ADD -> integers.add(a, b, width);
            case LlvmOps.SUB -> integers.subtract(a, b, width);
            case LlvmOps.MUL -> integers.multiply(a, b, width);
            case LlvmOps.SDIV -> integers.divide(a, b, width, true, false);
            case LlvmOps.UDIV -> integers.divide(a, b, width, false, false);
            case LlvmOps.SREM -> integers.divide(a, b, width, true, true);
            case LlvmOps.UREM -> integers.divide(a, b, width, false, true);
            case LlvmOps.AND -> integers.logic("and", a, b);
            case LlvmOps.OR -> integers.logic("or", a, b);
            case LlvmOps.XOR -> integers.logic("xor", a, b);
            case LlvmOps.SHL -> integers.shiftLeft(a, integers.resize(b, width, 32, false), width);
            case LlvmOps.LSHR -> integers.shiftRight(a, integers.resize(b, width, 32, false), width);
            case LlvmOps.ASHR -> integers.shiftRightSigned(a, integers.resize(b, width, 32, false), width);
            case LlvmOps.ICMP -> integers.compare(ICmpOp.cast(op).predicate(), a, b, width);
            case LlvmOps.SEXT -> integers.resize(a, width, Shapes.width(result), true);
            case LlvmOps.ZEXT, LlvmOps.TRUNC, LlvmOps.PTRTOINT, LlvmOps.INTTOPTR ->
                integers.resize(code.plain(a), width, Shapes.width(result), false);
            case LlvmOps.SITOFP -> casts.toFloat(a, width, true, Format.of(result));
            case LlvmOps.UITOFP -> casts.toFloat(a, width, false, Format.of(result));
            case LlvmOps.ADDRSPACECAST ->
                castSpace(Frame.pointer(a, op.operand(0).type()), Space.of(result));
            case LlvmOps.INTR_SMIN -> integers.extreme(ICmpPredicate.SLT, a, b, width);
            case LlvmOps.INTR_SMAX -> integers.extreme(ICmpPredicate.SGT, a, b, width);
            case LlvmOps.INTR_UMIN -> integers.extreme(ICmpPredicate.ULT, a, b, width);
            case LlvmOps.INTR_UMAX -> integers.extreme(ICmpPredicate.UGT, a, b, width);
            case LlvmOps.INTR_ABS -> integers.absolute(a, width);
            case LlvmOps.INTR_CTPOP -> integers.resize(integers.populationCount(a, width), 32, width, false);
            case LlvmOps.INTR_CTLZ -> integers.resize(integers.leadingZeros(a, width), 32, width, false);
            case LlvmOps.INTR_CTTZ -> integers.resize(integers.trailingZeros(a, width), 32, width, false);
            case LlvmOps.INTR_EXPECT -> a;
            default -> withOverflow(op, width, a, b);
        };
    }

    /** Computes where the result cannot overflow, and sees whether cutting it changes it. */
    private Operand withOverflow(Operation op, int width, Operand a, Operand b) {
        if (!OverflowIntrinsicOp.is(op)) {
            throw unknown(op);
        }
        OverflowIntrinsicOp.Variant variant = OverflowIntrinsicOp.cast(op).variant();
        boolean isSigned = variant.name().startsWith("INTR_S");
        int wide = 2 * width;
        Operand x = integers.resize(a, width, wide, isSigned);
        Operand y = integers.resize(b, width, wide, isSigned);
        Operand exact =
                switch (variant) {
                    case INTR_SADD_WITH_OVERFLOW, INTR_UADD_WITH_OVERFLOW -> integers.add(x, y, wide);
                    case INTR_SSUB_WITH_OVERFLOW, INTR_USUB_WITH_OVERFLOW -> integers.subtract(x, y, wide);
                    case INTR_SMUL_WITH_OVERFLOW, INTR_UMUL_WITH_OVERFLOW -> integers.multiply(x, y, wide);
                };
        Operand cut = integers.resize(exact, wide, width, false);
        Operand changed = integers.compare(ICmpPredicate.NE, integers.resize(cut, width, wide, isSigned), exact, wide);
        return new Operand.Group(List.of(cut, changed));
    }

    private Operand castSpace(Operand.Pointer pointer, Space to) {
        if (to == Space.GENERIC || to == pointer.space()) {
            return new Operand.Pointer(pointer.base(), pointer.offset(), pointer.space(), to == Space.GENERIC);
        }
        if (!pointer.generic()) {
            throw new UnsupportedException("casts between two specific address spaces");
        }
        return code.compute(RegisterClass.B64, "cvta.to" + to.suffix + ".u64", pointer);
    }

    private Operand onFloats(Operation op, Format format, Operand a, Operand b, int lane) {
        Type result = op.result().type().elementOrSelf();
        return switch (op.name()) {
            case LlvmOps.FADD -> floats.arithmetic("add", mayFuse(op), format, a, b);
            case LlvmOps.FSUB -> floats.arithmetic("sub", mayFuse(op), format, a, b);
            case LlvmOps.FMUL -> floats.arithmetic("mul", mayFuse(op), format, a, b);
            case LlvmOps.FDIV -> floats.promoting("div.rn", format, a, b);
            case LlvmOps.FNEG -> floats.negate(format, a);
            case LlvmOps.FCMP -> floats.compare(FCmpOp.cast(op).predicate(), format, a, b);
            case LlvmOps.FPEXT, LlvmOps.FPTRUNC -> floats.convert(a, format, Format.of(result));
            case LlvmOps.FPTOSI -> casts.toInteger(a, format, Shapes.width(result), true);
            case LlvmOps.FPTOUI -> casts.toInteger(a, format, Shapes.width(result), false);
            case LlvmOps.INTR_FMA, LlvmOps.INTR_FMULADD -> floats.fusedMultiplyAdd(format, a, b, operand(op, 2, lane));
            case LlvmOps.INTR_SQRT -> floats.promoting("sqrt.rn", format, a);
            case LlvmOps.INTR_FABS -> floats.absolute(format, a);
            case LlvmOps.INTR_COPYSIGN -> floats.copySign(format, a, b);
            case LlvmOps.INTR_CEIL -> floats.round("rpi", format, a);
            case LlvmOps.INTR_FLOOR -> floats.round("rmi", format, a);
            case LlvmOps.INTR_TRUNC -> floats.round("rzi", format, a);
            case LlvmOps.INTR_ROUNDEVEN, LlvmOps.INTR_RINT, LlvmOps.INTR_NEARBYINT -> floats.round("rni", format, a);
            case LlvmOps.INTR_ROUND -> floats.roundHalfAway(format, a);
            case LlvmOps.INTR_MINNUM -> floats.extreme("min", false, format, a, b);
            case LlvmOps.INTR_MAXNUM -> floats.extreme("max", false, format, a, b);
            case LlvmOps.INTR_MINIMUM -> floats.extreme("min", true, format, a, b);
            case LlvmOps.INTR_MAXIMUM -> floats.extreme("max", true, format, a, b);
            case LlvmOps.INTR_IS_FPCLASS ->
                floats.isInClass(IsFpClassOp.cast(op).bit(), format, a);
            default -> throw unknown(op);
        };
    }

    private static boolean mayFuse(Operation op) {
        return FloatArithmeticOp.cast(op).fastmathFlags().has(FastmathFlags.CONTRACT);
    }
}
