package dev.sluice.pass.gputonvvm.impl;

import dev.sluice.dialect.gpu.MmaMatrixType;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.dialect.nvvm.Fragment;
import dev.sluice.dialect.nvvm.MmaFrag;
import dev.sluice.dialect.nvvm.MmaType;
import dev.sluice.dialect.nvvm.WmmaShape;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import dev.sluice.transform.convert.TypeConversion;
import dev.sluice.transform.convert.UnsupportedTypeException;
import java.util.ArrayList;
import java.util.List;

/** How a warp holds a {@code !gpu.mma_matrix}: as which {@code wmma} fragment, and so in which registers. */
final class MatrixLayout {
    static final TypeConversion TYPES = (type, types) -> MmaMatrixType.is(type) ? of(type).heldAs() : null;

    /** A matrix shows two sizes of its product, and the first of these that fits gives the third. */
    private static final int[][] SHAPES = {{16, 16, 16}, {32, 8, 16}, {8, 32, 16}, {16, 16, 8}, {8, 8, 4}};

    final WmmaShape shape;
    final MmaFrag role;
    final MmaType elements;
    final Fragment fragment;
    private final Type element;

    private MatrixLayout(WmmaShape shape, MmaFrag role, MmaType elements, Fragment fragment, Type element) {
        this.shape = shape;
        this.role = role;
        this.elements = elements;
        this.fragment = fragment;
        this.element = element instanceof IntegerType ? IntegerType.of(element.context(), element.width()) : element;
    }

    static MatrixLayout of(Type type) {
        MmaMatrixType matrix = MmaMatrixType.cast(type);
        MmaFrag role =
                switch (matrix.operand()) {
                    case "AOp" -> MmaFrag.A;
                    case "BOp" -> MmaFrag.B;
                    default -> MmaFrag.C;
                };
        MmaType elements = elements(matrix.elementType(), role);
        for (int[] sizes : SHAPES) {
            WmmaShape shape = new WmmaShape(sizes[0], sizes[1], sizes[2]);
            Fragment fragment = shape.fragment(type.context(), role, elements);
            if (fragment != null
                    && matrix.rows() == (role == MmaFrag.B ? shape.k() : shape.m())
                    && matrix.columns() == (role == MmaFrag.A ? shape.k() : shape.n())) {
                return new MatrixLayout(shape, role, elements, fragment, matrix.elementType());
            }
        }
        throw new UnsupportedTypeException(type, "NVIDIA's wmma has no fragment of that shape and type");
    }

    private static MmaType elements(Type element, MmaFrag role) {
        if (element instanceof IntegerType integer) {
            return integer.isSignless() ? MmaType.S32 : integer.isSigned() ? MmaType.S8 : MmaType.U8;
        }
        return switch (element.width()) {
            case 16 -> MmaType.F16;
            case 32 -> role == MmaFrag.C ? MmaType.F32 : MmaType.TF32;
            default -> MmaType.F64;
        };
    }

    private boolean isBare() {
        return elements == MmaType.F64 && fragment.count() == 1;
    }

    Type heldAs() {
        return isBare() ? fragment.register() : fragment.struct();
    }

    int elementsPerRegister() {
        return (int) TypeLayout.bits(fragment.register()) / element.width();
    }

    /** A register's true contents, where {@code wmma} takes it as a plain word. */
    Type contents() {
        return elementsPerRegister() == 1 ? element : VectorType.of(element, elementsPerRegister());
    }

    List<Value> registers(LlvmBuilder llvm, Value held) {
        List<Value> registers = new ArrayList<>();
        for (int i = 0; i < fragment.count(); i++) {
            registers.add(isBare() ? held : llvm.extractvalue(held, new long[] {i}));
        }
        return registers;
    }

    /** The registers, each with the type of its {@link #contents}. */
    List<Value> unpack(LlvmBuilder llvm, Value held) {
        List<Value> registers = registers(llvm, held);
        registers.replaceAll(register -> as(llvm, contents(), register));
        return registers;
    }

    Value pack(LlvmBuilder llvm, List<Value> contents) {
        if (isBare()) {
            return contents.get(0);
        }
        Value held = llvm.mlirPoison(heldAs());
        for (int i = 0; i < contents.size(); i++) {
            held = llvm.insertvalue(held, as(llvm, fragment.register(), contents.get(i)), new long[] {i});
        }
        return held;
    }

    private static Value as(LlvmBuilder llvm, Type type, Value value) {
        return value.type() == type ? value : llvm.bitcast(type, value);
    }
}
