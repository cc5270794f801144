package dev.sluice.pass.nvgputonvvm.impl;

import dev.sluice.dialect.llvm.AsmDialect;
import dev.sluice.dialect.llvm.InlineAsmOp;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.nvgpu.MmaSparseSyncOp;
import dev.sluice.dialect.nvvm.NvvmBuilder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.gpucommon.DeviceSettings;
import dev.sluice.transform.convert.Conversion;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Lowers {@code nvgpu.mma.sp.sync}: to nvvm's operation, or to inline PTX where mlir-opt's output is asked for. */
final class SparseProducts {
    private SparseProducts() {}

    static boolean multiply(MmaSparseSyncOp op, Conversion conversion) {
        MmaForm form = new MmaForm(op.operation(), op.mmaShape());
        String problem = form.whyNot(op.tf32Enabled());
        if (problem != null) {
            return conversion.decline(problem);
        }
        List<Value> a = Fragments.factor(conversion, op.matrixA());
        List<Value> b = Fragments.factor(conversion, op.matrixB());
        List<Value> c = Fragments.sums(conversion, op.matrixC());
        Value metadata = new LlvmBuilder(conversion).bitcast(conversion.types().i32(), op.sparseMetadata());
        Value sums;
        if (conversion.settings().get(DeviceSettings.AS_UPSTREAM)) {
            sums = inlinePtx(conversion, form, List.of(a, b, c), metadata, op.sparsitySelector());
        } else {
            Value selector = Integers.i32(conversion, op.sparsitySelector());
            sums = new NvvmBuilder(conversion)
                    .mmaSpSync(
                            a,
                            b,
                            c,
                            metadata,
                            selector,
                            form.shape(),
                            form.overflow(),
                            form.factor(),
                            form.factor(),
                            false,
                            null);
        }
        conversion.replace(op.operation(), Fragments.ofSums(conversion, op.resType(), sums));
        return true;
    }

    private static Value inlinePtx(
            Conversion conversion, MmaForm form, List<List<Value>> matrices, Value metadata, int selector) {
        List<Type> results = Value.types(matrices.get(2));
        StringBuilder ptx = new StringBuilder("mma.sp.sync.aligned.")
                .append(form.modifiers())
                .append(' ');
        ptx.append(placeholders(0, results.size()));
        List<Value> operands = new ArrayList<>();
        for (List<Value> matrix : matrices) {
            ptx.append(',').append(placeholders(results.size() + operands.size(), matrix.size()));
            operands.addAll(matrix);
        }
        ptx.append(",$")
                .append(results.size() + operands.size())
                .append(",0x")
                .append(selector)
                .append(';');
        String constraints = "=r,".repeat(results.size()) + "r,".repeat(operands.size()) + "r";
        operands.add(metadata);
        InlineAsmOp asm = new LlvmBuilder(conversion)
                .inlineAsm(StructType.of(conversion.context(), results), operands, ptx.toString(), constraints);
        asm.setHasSideEffects(true);
        asm.setAsmDialect(AsmDialect.ATT);
        return asm.operation().result();
    }

    private static String placeholders(int first, int count) {
        StringJoiner list = new StringJoiner(",", "{", "}");
        for (int i = 0; i < count; i++) {
            list.add("$" + (first + i));
        }
        return list.toString();
    }
}
