package dev.sluice.pass.vectortollvm;

import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.vector.BitcastOp;
import dev.sluice.dialect.vector.BroadcastOp;
import dev.sluice.dialect.vector.ExtractOp;
import dev.sluice.dialect.vector.FromElementsOp;
import dev.sluice.dialect.vector.InsertOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.ir.Builder;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.VectorType;
import dev.sluice.pass.llvmcommon.Elementwise;
import dev.sluice.transform.convert.Conversion;
import java.util.Arrays;
import java.util.List;

/** Lowers the operations that make vectors and take them apart. */
final class ElementLowering {
    static final String NEEDS_UNROLLING = "it must first be unrolled, as convert-vector-to-scf does";

    static final long POISON = -1;

    private ElementLowering() {}

    static boolean extract(ExtractOp op, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        long[] position = op.staticPosition();
        long[] outer = outerPosition(op.sourceType(), position);
        if (has(position, POISON)) {
            return replaceByPoison(op, conversion);
        }
        if (has(outer, ShapedType.DYNAMIC)) {
            return conversion.decline(NEEDS_UNROLLING);
        }
        Value part = conversion.converted(op.source());
        if (outer.length > 0) {
            part = llvm.extractvalue(part, outer);
        }
        if (position.length == op.sourceType().rank()) {
            part = llvm.extractelement(part, column(conversion, position, op.dynamicPosition()));
        }
        conversion.replace(op.operation(), part);
        return true;
    }

    static boolean insert(InsertOp op, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        VectorType type = (VectorType) op.dest().type();
        long[] position = op.staticPosition();
        long[] outer = outerPosition(type, position);
        if (has(position, POISON)) {
            return replaceByPoison(op, conversion);
        }
        if (has(outer, ShapedType.DYNAMIC)) {
            return conversion.decline(NEEDS_UNROLLING);
        }
        Value dest = conversion.converted(op.dest());
        Value part = conversion.converted(op.valueToStore());
        if (position.length == type.rank()) {
            Value row = outer.length > 0 ? llvm.extractvalue(dest, outer) : dest;
            part = llvm.insertelement(row, part, column(conversion, position, op.dynamicPosition()));
        }
        conversion.replace(op.operation(), outer.length > 0 ? llvm.insertvalue(dest, part, outer) : part);
        return true;
    }

    private static boolean replaceByPoison(OpView op, Conversion conversion) {
        conversion.replace(op.operation(), poisonResult(op, conversion));
        return true;
    }

    static Value poisonResult(OpView op, Conversion conversion) {
        return new LlvmBuilder(conversion)
                .mlirPoison(conversion.convertedType(op.operation().result().type()));
    }

    /** The indices that go into the arrays around the rows. */
    private static long[] outerPosition(VectorType type, long[] position) {
        return Arrays.copyOf(position, Math.min(position.length, Math.max(type.rank() - 1, 0)));
    }

    private static boolean has(long[] position, long wanted) {
        for (long index : position) {
            if (index == wanted) {
                return true;
            }
        }
        return false;
    }

    private static Value column(Conversion conversion, long[] position, List<Value> dynamic) {
        if (!dynamic.isEmpty()) {
            return conversion.converted(dynamic.get(0));
        }
        return column(conversion, position.length == 0 ? 0 : position[position.length - 1]);
    }

    private static Value column(Builder builder, long index) {
        return LlvmConstants.integer(builder, builder.types().i64(), index);
    }

    static boolean bitcast(BitcastOp op, Conversion conversion) {
        boolean ofIndices = op.sourceType().element() instanceof IndexType
                || op.resultType().element() instanceof IndexType;
        if (ofIndices && conversion.typeConverter().indexWidth() != Long.SIZE) {
            return conversion.decline("it takes an index to have 64 bits, which it does not on this target");
        }
        return Elementwise.become(op.operation(), conversion, LlvmOps.BITCAST);
    }

    static boolean broadcast(BroadcastOp op, Conversion conversion) {
        if (op.source().type() instanceof VectorType) {
            return conversion.decline(NEEDS_UNROLLING);
        }
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value poison = poisonResult(op, conversion);
        Value first = llvm.insertelement(
                poison,
                conversion.converted(op.source()),
                LlvmConstants.integer(conversion, conversion.types().i32(), 0));
        int length = Shapes.rowLength(op.vectorType());
        conversion.replace(op.operation(), length == 1 ? first : llvm.shufflevector(first, poison, new int[length]));
        return true;
    }

    static boolean fromElements(FromElementsOp op, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        List<Value> elements = conversion.converted(op.elements());
        Value row = poisonResult(op, conversion);
        for (int i = 0; i < elements.size(); i++) {
            row = llvm.insertelement(row, elements.get(i), column(conversion, i));
        }
        conversion.replace(op.operation(), row);
        return true;
    }
}
