package dev.sluice.backend.amdgpu.impl;

import dev.sluice.backend.llvm.DialectExport;
import dev.sluice.backend.llvm.FunctionHeader;
import dev.sluice.backend.llvm.Instructions;
import dev.sluice.backend.llvm.Operand;
import dev.sluice.dialect.llvm.CConv;
import dev.sluice.dialect.llvm.ConstantRangeAttr;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.rocdl.LaunchExtentOp;
import dev.sluice.dialect.rocdl.MfmaArguments;
import dev.sluice.dialect.rocdl.RocdlOps;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rocdl operations that are more than one intrinsic, and the attributes of kernels. */
final class RocdlExport implements DialectExport {
    private static final String FLAT_SIZE = "amdgpu-flat-work-group-size";
    private static final String UNIFORM_SIZE = "uniform-work-group-size";

    @Override
    public String name() {
        return "rocdl";
    }

    @Override
    public boolean export(Operation op, Instructions out) {
        if (op.is(RocdlOps.BARRIER)) {
            out.emit("fence syncscope(\"workgroup\") release");
            out.call(op, "llvm.amdgcn.s.barrier", List.of());
            out.emit("fence syncscope(\"workgroup\") acquire");
            return true;
        }
        if (LaunchExtentOp.is(op)) {
            launchExtent(op, out);
            return true;
        }
        MfmaArguments mfma = MfmaArguments.of(op.kind());
        if (mfma != null) {
            mfma(op, mfma, out);
        }
        return mfma != null;
    }

    private static void mfma(Operation op, MfmaArguments family, Instructions out) {
        List<Operand> passed = new ArrayList<>();
        for (Foldable argument : family.of(op)) {
            String name = family.names().get(passed.size());
            if (argument instanceof Value operand) {
                if (MfmaArguments.isImmediate(op.kind(), name)) {
                    Instructions.requireConstant(op, name, operand);
                }
                passed.add(out.operand(operand));
            } else {
                passed.add(Operand.i32((int) ((IntegerAttr) argument).value()));
            }
        }
        String overloads = family == MfmaArguments.SCALED ? words(op.operand(0)) + words(op.operand(1)) : "";
        out.call(op, "llvm.amdgcn" + op.name().substring("rocdl".length()) + overloads, passed);
    }

    private static String words(Value vector) {
        return ".v" + ((VectorType) vector.type()).dim(0) + "i32";
    }

    private static void launchExtent(Operation op, Instructions out) {
        String function = Objects.requireNonNull(op.kind().data("function"));
        Attribute range = op.attribute("range");
        String call = out.callText(
                "i64",
                range == null ? null : ConstantRangeAttr.cast(range),
                function,
                new Operand("i32", Objects.requireNonNull(op.kind().data("axis"))));
        out.define(
                op.result(), op.result().type().isInteger(64) ? call : "trunc " + out.compute("i64", call) + " to i32");
    }

    @Override
    public void decorate(LlvmFuncOp function, FunctionHeader header) {
        for (NamedAttribute attribute : function.operation().discardable().entries()) {
            switch (attribute.name()) {
                case "rocdl.flat_work_group_size" ->
                    header.attribute(
                            FLAT_SIZE,
                            value(function, attribute, StringAttr.class, "a string")
                                    .value());
                case "rocdl.max_flat_work_group_size" ->
                    header.attribute(FLAT_SIZE, "1," + integer(function, attribute));
                case "rocdl.waves_per_eu" ->
                    header.attribute("amdgpu-waves-per-eu", Long.toString(integer(function, attribute)));
                case "rocdl.uniform_work_group_size" ->
                    header.attribute(UNIFORM_SIZE, Boolean.toString(integer(function, attribute) != 0));
                case "rocdl.unsafe_fp_atomics" ->
                    header.attribute("amdgpu-unsafe-fp-atomics", Boolean.toString(integer(function, attribute) != 0));
                case "rocdl.reqd_work_group_size" ->
                    header.metadata(
                            "reqd_work_group_size",
                            value(function, attribute, DenseArrayAttr.class, "an array<i32>")
                                    .toInts());
                default -> {}
            }
        }
        if (function.operation().attribute("rocdl.kernel") != null) {
            header.callingConvention(CConv.AMDGPU_KERNELCC);
            if (!header.hasAttribute(FLAT_SIZE)) {
                header.attribute(FLAT_SIZE, "1,256");
            }
            // A launch counts whole workgroups, so none is ever cut short.
            if (!header.hasAttribute(UNIFORM_SIZE)) {
                header.attribute(UNIFORM_SIZE, "true");
            }
        }
    }

    private static long integer(LlvmFuncOp function, NamedAttribute attribute) {
        return value(function, attribute, IntegerAttr.class, "an integer or a boolean")
                .value();
    }

    private static <T extends Attribute> T value(
            LlvmFuncOp function, NamedAttribute attribute, Class<T> kind, String noun) {
        if (!kind.isInstance(attribute.value())) {
            throw function.error("needs " + noun + " for '" + attribute.name() + "'");
        }
        return kind.cast(attribute.value());
    }

    @Override
    public @Nullable String accessMarker(NamedAttribute attribute) {
        return switch (attribute.name()) {
            case "rocdl.last_use" -> "amdgpu.last.use";
            case "rocdl.no_remote_memory" -> "amdgpu.no.remote.memory";
            case "rocdl.no_fine_grained_memory" -> "amdgpu.no.fine.grained.memory";
            case "rocdl.ignore_denormal_mode" -> "amdgpu.ignore.denormal.mode";
            default -> null;
        };
    }
}
