package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.MmaComputeOp;
import dev.sluice.dialect.gpu.MmaConstantOp;
import dev.sluice.dialect.gpu.MmaInsertOp;
import dev.sluice.dialect.gpu.MmaLoadOp;
import dev.sluice.dialect.gpu.MmaMatrixType;
import dev.sluice.dialect.gpu.MmaStoreOp;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.text.Printer;
import dev.sluice.ir.type.CommonTypes;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import java.util.List;

/** The syntax and rules of {@code !gpu.mma_matrix} and its operations. */
final class Matrices {
    private Matrices() {}

    static Type parse(Parser parser) {
        parser.expect('<');
        int position = parser.position();
        long[] shape = parser.parseDimensions();
        if (shape.length != 2) {
            throw parser.errorAt(position, "a matrix has two dimensions, but this has " + shape.length);
        }
        Type element = parser.parseType();
        parser.expect(',');
        String operand = parser.parseString();
        parser.expect('>');
        return MmaMatrixType.of(shape[0], shape[1], element, operand);
    }

    static void print(Printer printer, MmaMatrixType matrix) {
        printer.print('<')
                .print(matrix.rows())
                .print('x')
                .print(matrix.columns())
                .print('x')
                .print(matrix.elementType());
        printer.print(", ").printString(matrix.operand()).print('>');
    }

    static void verifyType(MmaMatrixType matrix) {
        if (!List.of("AOp", "BOp", "COp").contains(matrix.operand())) {
            throw new IllegalArgumentException("a matrix is an \"AOp\", a \"BOp\" or a \"COp\"");
        }
        if (matrix.rows() < 0 || matrix.columns() < 0) {
            throw new IllegalArgumentException("a matrix needs a static shape");
        }
        Type element = matrix.elementType();
        CommonTypes types = element.context().types();
        if (!isByte(element)
                && !List.of(types.i32(), types.f16(), types.f32(), types.f64()).contains(element)) {
            throw new IllegalArgumentException("a matrix holds si8, ui8, i32, f16, f32 or f64, not " + element);
        }
    }

    private static boolean isByte(Type type) {
        return type instanceof IntegerType integer && integer.width() == 8 && !integer.isSignless();
    }

    static void verifyLoad(MmaLoadOp load) {
        verifyContiguous(load, load.srcMemref());
    }

    static void verifyStore(MmaStoreOp store) {
        verifyContiguous(store, store.dstMemref());
        if (!matrix(store.src()).operand().equals("COp")) {
            throw store.error(
                    "can store only a \"COp\" matrix, but has " + store.src().type());
        }
    }

    private static void verifyContiguous(OpView access, Value buffer) {
        StridedLayoutAttr layout = ((MemRefType) buffer.type()).stridedLayout();
        if (layout == null || (layout.rank() > 0 && layout.stride(layout.rank() - 1) != 1)) {
            throw access.error("needs a buffer whose last dimension has a stride of 1, but has " + buffer.type());
        }
    }

    static void verifyCompute(MmaComputeOp compute) {
        MmaMatrixType a = matrix(compute.opA());
        MmaMatrixType b = matrix(compute.opB());
        MmaMatrixType c = matrix(compute.opC());
        if (!a.operand().equals("AOp")
                || !b.operand().equals("BOp")
                || !c.operand().equals("COp")) {
            throw compute.error("needs an \"AOp\", a \"BOp\" and a \"COp\" matrix, in that order");
        }
        if (a.elementType().isInteger(32) || b.elementType().isInteger(32) || isByte(c.elementType())) {
            throw compute.error("multiplies si8, ui8, f16, f32 or f64, and accumulates in i32, f16, f32 or f64");
        }
        if (a.columns() != b.rows() || a.rows() != c.rows() || b.columns() != c.columns()) {
            throw compute.error("needs shapes MxK, KxN and MxN");
        }
    }

    /** Only the matrix's type is written, since the value has that of its elements. */
    static void parseSplatType(Parser parser, List<Type> value, List<Type> result) {
        int position = parser.position();
        MmaMatrixType matrix = MmaMatrixType.match(parser.parseType());
        if (matrix == null) {
            throw parser.errorAt(position, "expected a !gpu.mma_matrix");
        }
        value.add(matrix.elementType());
        result.add(matrix.type());
    }

    static void printSplatType(Printer printer, MmaConstantOp constant, List<Type> value, List<Type> result) {
        printer.print(result.get(0));
    }

    static void verifyConstant(MmaConstantOp constant) {
        verifyElement(constant, constant.value(), constant.res());
    }

    static void verifyInsert(MmaInsertOp insert) {
        verifyElement(insert, insert.value(), insert.matrix());
    }

    private static void verifyElement(OpView op, Value element, Value matrix) {
        if (element.type() != matrix(matrix).elementType()) {
            throw op.error("cannot put a value of type " + element.type() + " in " + matrix.type());
        }
    }

    static void inferExtract(OpDraft draft) {
        MmaMatrixType matrix = MmaMatrixType.match(draft.operandAt(0).type());
        if (matrix == null) {
            throw draft.error(
                    "needs a !gpu.mma_matrix, but has " + draft.operandAt(0).type());
        }
        draft.result(matrix.elementType());
    }

    private static MmaMatrixType matrix(Value value) {
        return MmaMatrixType.cast(value.type());
    }
}
