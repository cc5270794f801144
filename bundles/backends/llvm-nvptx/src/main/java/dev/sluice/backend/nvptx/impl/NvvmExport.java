package dev.sluice.backend.nvptx.impl;

import dev.sluice.backend.llvm.DialectExport;
import dev.sluice.backend.llvm.FunctionHeader;
import dev.sluice.backend.llvm.Instructions;
import dev.sluice.backend.llvm.Operand;
import dev.sluice.dialect.llvm.CConv;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.nvvm.BarrierReduction;
import dev.sluice.dialect.nvvm.NvvmBarrierOp;
import dev.sluice.dialect.nvvm.NvvmOps;
import dev.sluice.dialect.nvvm.ReduxSyncOp;
import dev.sluice.dialect.nvvm.ShflSyncOp;
import dev.sluice.dialect.nvvm.VoteSyncOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The nvvm operations whose intrinsic depends on their attributes, and the attributes of kernels. */
final class NvvmExport implements DialectExport {
    private static final String BARRIER = "llvm.nvvm.barrier.cta.";

    @Override
    public String name() {
        return "nvvm";
    }

    @Override
    public boolean export(Operation op, Instructions out) {
        switch (op.name()) {
            case NvvmOps.BARRIER0 -> out.call(op, BARRIER + "sync.aligned.all", List.of(Operand.i32(0)));
            case NvvmOps.BARRIER -> barrier(NvvmBarrierOp.cast(op), out);
            case NvvmOps.SHFL_SYNC -> out.call(op, shuffle(ShflSyncOp.cast(op)), out.operands(op.operands()));
            case NvvmOps.VOTE_SYNC ->
                out.call(
                        op,
                        "llvm.nvvm.vote." + VoteSyncOp.cast(op).kind().keyword() + ".sync",
                        out.operands(op.operands()));
            case NvvmOps.REDUX_SYNC -> out.call(op, reduction(ReduxSyncOp.cast(op)), out.operands(op.operands()));
            default -> {
                return false;
            }
        }
        return true;
    }

    private static String shuffle(ShflSyncOp op) {
        return "llvm.nvvm.shfl.sync." + op.kind().keyword() + "." + op.val().type()
                + (op.returnValueAndIsValid() ? "p" : "");
    }

    private static String reduction(ReduxSyncOp op) {
        return "llvm.nvvm.redux.sync." + op.kind().keyword() + (op.abs() ? ".abs" : "") + (op.nan() ? ".NaN" : "");
    }

    private static void barrier(NvvmBarrierOp op, Instructions out) {
        Value id = op.barrierId();
        Value threads = op.numberOfThreads();
        List<Operand> arguments = new ArrayList<>(List.of(id != null ? out.operand(id) : Operand.i32(0)));
        if (threads != null) {
            arguments.add(out.operand(threads));
        }
        String who = threads != null ? ".aligned.count" : ".aligned.all";
        BarrierReduction reduction = op.reductionOp();
        Value predicate = op.reductionPredicate();
        if (reduction == null || predicate == null) {
            out.call(op.operation(), BARRIER + "sync" + who, arguments);
            return;
        }
        arguments.add(out.compute("i1", "icmp ne " + out.operand(predicate) + ", 0"));
        String intrinsic = BARRIER + "red." + reduction.keyword() + who;
        if (reduction == BarrierReduction.POPC) {
            out.call(op.operation(), intrinsic, arguments);
        } else {
            Operand truth = out.compute("i1", out.callText("i1", null, intrinsic, arguments.toArray(new Operand[0])));
            out.define(op.operation().result(), "zext " + truth + " to i32");
        }
    }

    @Override
    public void decorate(LlvmFuncOp function, FunctionHeader header) {
        for (NamedAttribute attribute : function.operation().discardable().entries()) {
            switch (attribute.name()) {
                case "nvvm.kernel" -> header.callingConvention(CConv.PTX_KERNELCC);
                case "nvvm.blocksareclusters" -> header.attribute(attribute.name(), "");
                case "nvvm.cluster_max_blocks" -> header.attribute("nvvm.maxclusterrank", numbers(function, attribute));
                case "nvvm.maxntid", "nvvm.reqntid", "nvvm.cluster_dim", "nvvm.minctasm", "nvvm.maxnreg" ->
                    header.attribute(attribute.name(), numbers(function, attribute));
                default -> {}
            }
        }
    }

    private static String numbers(LlvmFuncOp function, NamedAttribute attribute) {
        if (attribute.value() instanceof IntegerAttr number) {
            return Long.toString(number.value());
        }
        if (!(attribute.value() instanceof DenseArrayAttr sizes)
                || !sizes.elementType().isInteger(32)) {
            throw function.error("needs an integer or an array<i32> for '" + attribute.name() + "'");
        }
        StringJoiner text = new StringJoiner(",");
        for (int size : sizes.toInts()) {
            text.add(Integer.toString(size));
        }
        return text.toString();
    }

    @Override
    public @Nullable String parameterAttribute(NamedAttribute attribute) {
        return attribute.name().equals("nvvm.grid_constant") ? "\"nvvm.grid_constant\"" : null;
    }
}
