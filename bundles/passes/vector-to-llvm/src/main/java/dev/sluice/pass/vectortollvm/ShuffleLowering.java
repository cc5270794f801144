package dev.sluice.pass.vectortollvm;

import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.vector.DeinterleaveOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.ShuffleOp;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.VectorType;
import dev.sluice.transform.convert.Conversion;
import java.util.List;

/** Lowers the operations that pick elements or rows by constant positions. */
final class ShuffleLowering {
    private ShuffleLowering() {}

    static boolean shuffle(ShuffleOp op, Conversion conversion) {
        if (Shapes.rank(op.vector().type()) > 1) {
            return shuffleRows(op, conversion);
        }
        Value first = conversion.converted(op.v1());
        Value second = conversion.converted(op.v2());
        int firstLength = length(first);
        int common = Math.max(firstLength, length(second));
        long[] given = op.mask();
        int[] mask = new int[given.length];
        for (int i = 0; i < mask.length; i++) {
            mask[i] = (int) (given[i] < firstLength ? given[i] : given[i] - firstLength + common);
        }
        conversion.replace(
                op.operation(),
                new LlvmBuilder(conversion)
                        .shufflevector(
                                lengthened(conversion, first, common), lengthened(conversion, second, common), mask));
        return true;
    }

    private static boolean shuffleRows(ShuffleOp op, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        long first = ((VectorType) op.v1().type()).dim(0);
        long[] mask = op.mask();
        Value result = ElementLowering.poisonResult(op, conversion);
        for (int i = 0; i < mask.length; i++) {
            if (mask[i] != ElementLowering.POISON) {
                Value source = conversion.converted(mask[i] < first ? op.v1() : op.v2());
                Value part = llvm.extractvalue(source, new long[] {mask[i] < first ? mask[i] : mask[i] - first});
                result = llvm.insertvalue(result, part, new long[] {i});
            }
        }
        conversion.replace(op.operation(), result);
        return true;
    }

    static boolean deinterleave(DeinterleaveOp op, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value row = conversion.converted(op.source());
        int[] even = new int[length(row) / 2];
        int[] odd = new int[even.length];
        for (int i = 0; i < even.length; i++) {
            even[i] = 2 * i;
            odd[i] = 2 * i + 1;
        }
        Value unused = llvm.mlirPoison(row.type());
        conversion.replace(
                op.operation(), List.of(llvm.shufflevector(row, unused, even), llvm.shufflevector(row, unused, odd)));
        return true;
    }

    private static int length(Value row) {
        return Shapes.rowLength((VectorType) row.type());
    }

    /** LLVM shuffles only rows of one length. */
    private static Value lengthened(Builder builder, Value row, int length) {
        if (length(row) == length) {
            return row;
        }
        int[] mask = new int[length];
        for (int i = 0; i < length(row); i++) {
            mask[i] = i;
        }
        return new LlvmBuilder(builder).shufflevector(row, row, mask);
    }
}
