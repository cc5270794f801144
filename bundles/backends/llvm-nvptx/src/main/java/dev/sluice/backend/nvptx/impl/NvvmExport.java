package dev.sluice.backend.nvptx.impl;

import dev.sluice.backend.llvm.DialectExport;
import dev.sluice.backend.llvm.FunctionHeader;
import dev.sluice.backend.llvm.Instructions;
import dev.sluice.dialect.llvm.CConv;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.nvvm.InlinePtx;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The nvvm operations whose intrinsic depends on their attributes, and the attributes of kernels. */
final class NvvmExport implements DialectExport {
    @Override
    public String name() {
        return "nvvm";
    }

    @Override
    public boolean export(Operation op, Instructions out) {
        InlinePtx inline = op.as(InlinePtx.class);
        if (inline != null && inline.assembly(op) != null) {
            throw op.error("has no LLVM intrinsic in this form; run convert-nvvm-to-llvm first");
        }
        return SyncExport.export(op, out)
                || ScalarExport.export(op, out)
                || ConvertExport.export(op, out)
                || MatrixExport.export(op, out)
                || OrderingExport.export(op, out)
                || MbarrierExport.export(op, out)
                || CopyExport.export(op, out)
                || Tcgen05Export.export(op, out)
                || Tcgen05MmaExport.export(op, out);
    }

    @Override
    public void decorate(LlvmFuncOp function, FunctionHeader header) {
        for (NamedAttribute attribute : function.operation().discardable().entries()) {
            switch (attribute.name()) {
                case "nvvm.kernel" -> header.callingConvention(CConv.PTX_KERNELCC);
                case "nvvm.blocksareclusters" -> header.attribute(attribute.name(), "");
                case "nvvm.cluster_max_blocks" -> header.attribute("nvvm.maxclusterrank", numbers(attribute));
                case "nvvm.maxntid", "nvvm.reqntid", "nvvm.cluster_dim", "nvvm.minctasm", "nvvm.maxnreg" ->
                    header.attribute(attribute.name(), numbers(attribute));
                default -> {}
            }
        }
    }

    private static String numbers(NamedAttribute attribute) {
        if (attribute.value() instanceof IntegerAttr number) {
            return Long.toString(number.value());
        }
        StringJoiner text = new StringJoiner(",");
        for (int size : ((DenseArrayAttr) attribute.value()).toInts()) {
            text.add(Integer.toString(size));
        }
        return text.toString();
    }

    @Override
    public @Nullable String parameterAttribute(NamedAttribute attribute) {
        return attribute.name().equals("nvvm.grid_constant") ? "\"nvvm.grid_constant\"" : null;
    }
}
