package dev.sluice.pass.gputonvvm.impl;

import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.MmaComputeOp;
import dev.sluice.dialect.gpu.MmaConstantOp;
import dev.sluice.dialect.gpu.MmaElementwise;
import dev.sluice.dialect.gpu.MmaElementwiseOp;
import dev.sluice.dialect.gpu.MmaExtractOp;
import dev.sluice.dialect.gpu.MmaInsertOp;
import dev.sluice.dialect.gpu.MmaLoadOp;
import dev.sluice.dialect.gpu.MmaMatrixType;
import dev.sluice.dialect.gpu.MmaStoreOp;
import dev.sluice.dialect.llvm.FCmpPredicate;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.nvvm.MmaLayout;
import dev.sluice.dialect.nvvm.MmaType;
import dev.sluice.dialect.nvvm.NvvmBuilder;
import dev.sluice.dialect.nvvm.WmmaShape;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import dev.sluice.pass.gpucommon.Device;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Lowers the {@code gpu.subgroup_mma_*} operations to {@code wmma}, and to arithmetic on its registers. */
final class WarpMatrices {
    private final Operation op;
    private final Conversion conversion;
    private final LlvmBuilder llvm;

    private WarpMatrices(Operation op, Conversion conversion) {
        this.op = op;
        this.conversion = conversion;
        this.llvm = new LlvmBuilder(conversion);
    }

    static void addTo(Rules rules) {
        rules.types(MatrixLayout.TYPES)
                .add(Device.MATRIX_OPS, (op, conversion) -> new WarpMatrices(op, conversion).lower());
    }

    private boolean lower() {
        return switch (op.name()) {
            case GpuOps.SUBGROUP_MMA_LOAD_MATRIX -> load(MmaLoadOp.cast(op));
            case GpuOps.SUBGROUP_MMA_STORE_MATRIX -> store(MmaStoreOp.cast(op));
            case GpuOps.SUBGROUP_MMA_COMPUTE -> compute(MmaComputeOp.cast(op));
            case GpuOps.SUBGROUP_MMA_CONSTANT_MATRIX -> splat(MmaConstantOp.cast(op));
            case GpuOps.SUBGROUP_MMA_ELEMENTWISE -> elementwise(MmaElementwiseOp.cast(op));
            case GpuOps.SUBGROUP_MMA_EXTRACT_THREAD_LOCAL -> extract(MmaExtractOp.cast(op));
            default -> insert(MmaInsertOp.cast(op));
        };
    }

    private boolean load(MmaLoadOp load) {
        if (!isAddressable(load.srcMemref(), load.indices(), load.leadDimension())) {
            return false;
        }
        MatrixLayout matrix = MatrixLayout.of(load.res().type());
        WmmaShape shape = matrix.shape;
        Value start = MemRefDescriptor.of(conversion, load.srcMemref()).address(conversion.converted(load.indices()));
        return replace(new NvvmBuilder(conversion)
                .wmmaLoad(
                        start,
                        stride(load.leadDimensionAttr()),
                        shape.m(),
                        shape.n(),
                        shape.k(),
                        order(load.transpose()),
                        matrix.elements,
                        matrix.role));
    }

    private boolean store(MmaStoreOp store) {
        if (!isAddressable(store.dstMemref(), store.indices(), store.leadDimension())) {
            return false;
        }
        MatrixLayout matrix = MatrixLayout.of(store.src().type());
        WmmaShape shape = matrix.shape;
        List<Value> registers = matrix.registers(llvm, conversion.converted(store.src()));
        Value start = MemRefDescriptor.of(conversion, store.dstMemref()).address(conversion.converted(store.indices()));
        new NvvmBuilder(conversion)
                .wmmaStore(
                        start,
                        registers,
                        stride(store.leadDimensionAttr()),
                        shape.m(),
                        shape.n(),
                        shape.k(),
                        order(store.transpose()),
                        matrix.elements);
        conversion.erase(op);
        return true;
    }

    private boolean isAddressable(Value buffer, List<Value> indices, long stride) {
        if (indices.size() != ((MemRefType) buffer.type()).rank()) {
            return conversion.decline("it needs one index for each dimension of " + buffer.type());
        }
        return (stride >= 0 && stride <= Integer.MAX_VALUE) || conversion.decline("wmma has no stride of " + stride);
    }

    private Value stride(Attribute leadDimension) {
        return llvm.mlirConstant(conversion.types().i32(), leadDimension);
    }

    private static MmaLayout order(boolean transposed) {
        return transposed ? MmaLayout.COL : MmaLayout.ROW;
    }

    private boolean compute(MmaComputeOp compute) {
        MatrixLayout a = MatrixLayout.of(compute.opA().type());
        MatrixLayout c = MatrixLayout.of(compute.opC().type());
        if (a.elements != MatrixLayout.of(compute.opB().type()).elements) {
            return conversion.decline("wmma needs one element type in both factors");
        }
        boolean accumulates =
                switch (a.elements) {
                    case F16 -> c.elements == MmaType.F16 || c.elements == MmaType.F32;
                    case TF32 -> c.elements == MmaType.F32;
                    case F64 -> c.elements == MmaType.F64;
                    default -> c.elements == MmaType.S32;
                };
        if (!accumulates) {
            return conversion.decline(
                    "wmma cannot add products of " + a.elements.keyword() + " to " + c.elements.keyword());
        }
        List<Value> registers = new ArrayList<>();
        for (Value operand : op.operands()) {
            registers.addAll(MatrixLayout.of(operand.type()).registers(llvm, conversion.converted(operand)));
        }
        return replace(new NvvmBuilder(conversion)
                .wmmaMma(
                        registers,
                        a.shape.m(),
                        a.shape.n(),
                        a.shape.k(),
                        order(compute.aTranspose()),
                        order(compute.bTranspose()),
                        a.elements,
                        c.elements));
    }

    private boolean splat(MmaConstantOp constant) {
        MatrixLayout matrix = MatrixLayout.of(constant.res().type());
        Value element = conversion.converted(constant.value());
        Value register = join(matrix.contents(), Collections.nCopies(matrix.elementsPerRegister(), element));
        return replace(matrix.pack(llvm, Collections.nCopies(matrix.fragment.count(), register)));
    }

    private boolean elementwise(MmaElementwiseOp elementwise) {
        MmaElementwise kind = elementwise.opType();
        if (kind == MmaElementwise.EXTF) {
            return conversion.decline("wmma does not say how the elements of fragments of two types match");
        }
        Type type = elementwise.res().type();
        int arity = kind == MmaElementwise.NEGATEF || kind == MmaElementwise.NEGATES ? 1 : 2;
        if (!Value.types(op.operands()).equals(Collections.nCopies(arity, type))) {
            return conversion.decline("'" + kind.keyword() + "' needs " + arity + " operands of its result's type");
        }
        if (kind.keyword().endsWith("f") != MmaMatrixType.cast(type).elementType() instanceof FloatType) {
            return conversion.decline("'" + kind.keyword() + "' is not for the elements of " + type);
        }
        MatrixLayout matrix = MatrixLayout.of(type);
        List<Value> left = matrix.unpack(llvm, conversion.converted(op.operand(0)));
        List<Value> right = arity == 1 ? left : matrix.unpack(llvm, conversion.converted(op.operand(1)));
        List<Value> results = new ArrayList<>();
        for (int i = 0; i < left.size(); i++) {
            results.add(apply(kind, left.get(i), right.get(i)));
        }
        return replace(matrix.pack(llvm, results));
    }

    private Value apply(MmaElementwise kind, Value left, Value right) {
        return switch (kind) {
            case ADDF -> llvm.fadd(left, right);
            case SUBF -> llvm.fsub(left, right);
            case MULF -> llvm.fmul(left, right);
            case DIVF -> llvm.fdiv(left, right);
            case MAXF -> choose(FCmpPredicate.OGT, left, right);
            case MINF -> choose(FCmpPredicate.OLT, left, right);
            case NEGATEF -> llvm.fneg(left);
            case ADDI -> llvm.add(left, right);
            case SUBI -> llvm.sub(left, right);
            case MULI -> llvm.mul(left, right);
            case DIVS -> llvm.sdiv(left, right);
            case DIVU -> llvm.udiv(left, right);
            case NEGATES -> llvm.sub(llvm.mlirZero(left.type()), left);
            case EXTF -> throw new IllegalArgumentException("extf changes the type");
        };
    }

    /** The left value if the comparison holds, and else the right; NaN if either is. */
    private Value choose(FCmpPredicate comparison, Value left, Value right) {
        Value chosen = llvm.select(llvm.fcmp(left, right, comparison), left, right);
        Value nan = LlvmConstants.floating(conversion, left.type(), Double.NaN);
        return llvm.select(llvm.fcmp(left, right, FCmpPredicate.UNO), nan, chosen);
    }

    private boolean extract(MmaExtractOp extract) {
        if (extract.indices().size() != 1) {
            return conversion.decline("a lane's elements have one index");
        }
        Value position = conversion.converted(extract.indices().get(0));
        return replace(llvm.extractelement(ownElements(extract.matrix()), position));
    }

    private boolean insert(MmaInsertOp insert) {
        if (insert.indices().size() != 1) {
            return conversion.decline("a lane's elements have one index");
        }
        MatrixLayout matrix = MatrixLayout.of(insert.matrix().type());
        Value position = conversion.converted(insert.indices().get(0));
        List<Value> elements =
                split(llvm.insertelement(ownElements(insert.matrix()), conversion.converted(insert.value()), position));
        List<Value> registers = new ArrayList<>();
        for (int i = 0; i < elements.size(); i += matrix.elementsPerRegister()) {
            registers.add(join(matrix.contents(), elements.subList(i, i + matrix.elementsPerRegister())));
        }
        return replace(matrix.pack(llvm, registers));
    }

    /** All that this lane holds of a matrix, as one vector. */
    private Value ownElements(Value matrix) {
        List<Value> elements = new ArrayList<>();
        for (Value register : MatrixLayout.of(matrix.type()).unpack(llvm, conversion.converted(matrix))) {
            elements.addAll(split(register));
        }
        return join(VectorType.of(elements.get(0).type(), elements.size()), elements);
    }

    private List<Value> split(Value value) {
        if (!(value.type() instanceof VectorType vector)) {
            return List.of(value);
        }
        List<Value> elements = new ArrayList<>();
        for (int i = 0; i < vector.elementCount(); i++) {
            elements.add(llvm.extractelement(
                    value, LlvmConstants.integer(conversion, conversion.types().i32(), i)));
        }
        return elements;
    }

    private Value join(Type type, List<Value> elements) {
        if (!(type instanceof VectorType)) {
            return elements.get(0);
        }
        Value vector = llvm.mlirPoison(type);
        for (int i = 0; i < elements.size(); i++) {
            vector = llvm.insertelement(
                    vector,
                    elements.get(i),
                    LlvmConstants.integer(conversion, conversion.types().i32(), i));
        }
        return vector;
    }

    private boolean replace(Value result) {
        conversion.replace(op, result);
        return true;
    }
}
