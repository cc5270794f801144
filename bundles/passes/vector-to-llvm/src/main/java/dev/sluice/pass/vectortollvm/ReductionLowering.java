package dev.sluice.pass.vectortollvm;

import dev.sluice.dialect.llvm.FastmathFlags;
import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.vector.CombiningKind;
import dev.sluice.dialect.vector.ReductionOp;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.FloatType;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.pass.PassOption;
import org.jspecify.annotations.Nullable;

/** Lowers {@code vector.reduction} to LLVM's intrinsics. */
final class ReductionLowering {
    static final Setting<Boolean> REASSOCIATE = Setting.of(
            PassOption.bool("reassociate-fp-reductions", false, "Lets LLVM add and multiply floats in any order"));

    private ReductionLowering() {}

    static boolean lower(ReductionOp op, Conversion conversion) {
        Value row = conversion.converted(op.vector());
        boolean floats = op.dest().type() instanceof FloatType;
        if (floats && !(row.type().elementOrSelf() instanceof FloatType)) {
            return conversion.decline("LLVM has no arithmetic on " + op.dest().type());
        }
        Value source = op.acc();
        Value acc = source == null ? null : conversion.converted(source);
        conversion.replace(
                op.operation(),
                floats
                        ? ofFloats(op, conversion, row, acc)
                        : ofIntegers(op.kind(), new LlvmBuilder(conversion), row, acc));
        return true;
    }

    private static Value ofIntegers(CombiningKind kind, LlvmBuilder llvm, Value row, @Nullable Value acc) {
        Value all =
                switch (kind) {
                    case ADD -> llvm.intrVectorReduceAdd(row);
                    case MUL -> llvm.intrVectorReduceMul(row);
                    case AND -> llvm.intrVectorReduceAnd(row);
                    case OR -> llvm.intrVectorReduceOr(row);
                    case XOR -> llvm.intrVectorReduceXor(row);
                    case MINUI -> llvm.intrVectorReduceUmin(row);
                    case MINSI -> llvm.intrVectorReduceSmin(row);
                    case MAXUI -> llvm.intrVectorReduceUmax(row);
                    default -> llvm.intrVectorReduceSmax(row);
                };
        return acc == null
                ? all
                : switch (kind) {
                    case ADD -> llvm.add(acc, all);
                    case MUL -> llvm.mul(acc, all);
                    case AND -> llvm.and(acc, all);
                    case OR -> llvm.or(acc, all);
                    case XOR -> llvm.xor(acc, all);
                    case MINUI -> llvm.select(llvm.icmp(acc, all, ICmpPredicate.ULE), acc, all);
                    case MINSI -> llvm.select(llvm.icmp(acc, all, ICmpPredicate.SLE), acc, all);
                    case MAXUI -> llvm.select(llvm.icmp(acc, all, ICmpPredicate.UGE), acc, all);
                    default -> llvm.select(llvm.icmp(acc, all, ICmpPredicate.SGE), acc, all);
                };
    }

    private static Value ofFloats(ReductionOp op, Conversion conversion, Value row, @Nullable Value acc) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        FastmathFlags flags = LlvmValues.fastmathFlags(op.operation());
        CombiningKind kind = op.kind();
        if (kind == CombiningKind.ADD || kind == CombiningKind.MUL) {
            boolean adds = kind == CombiningKind.ADD;
            Value start = acc != null
                    ? acc
                    : LlvmConstants.floating(conversion, op.dest().type(), adds ? 0 : 1);
            flags = conversion.settings().get(REASSOCIATE) ? flags.or(FastmathFlags.REASSOC) : flags;
            return adds ? llvm.intrVectorReduceFadd(start, row, flags) : llvm.intrVectorReduceFmul(start, row, flags);
        }
        Value all =
                switch (kind) {
                    case MINNUMF -> llvm.intrVectorReduceFmin(row, flags);
                    case MAXNUMF -> llvm.intrVectorReduceFmax(row, flags);
                    case MINIMUMF -> llvm.intrVectorReduceFminimum(row, flags);
                    default -> llvm.intrVectorReduceFmaximum(row, flags);
                };
        return acc == null
                ? all
                : switch (kind) {
                    case MINNUMF -> llvm.intrMinnum(all, acc);
                    case MAXNUMF -> llvm.intrMaxnum(all, acc);
                    case MINIMUMF -> llvm.intrMinimum(all, acc);
                    default -> llvm.intrMaximum(all, acc);
                };
    }
}
