package dev.sluice.pass.memrefrewrites.impl;

import dev.sluice.dialect.memref.CopyOp;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.scf.ForOp;
import dev.sluice.dialect.scf.ScfBuilder;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.transform.convert.Conversion;
import java.util.ArrayList;
import java.util.List;

/** Turns {@code memref.copy} into a nest of loops, which needs no runtime library and suits any layout. */
final class CopyLoops {
    private CopyLoops() {}

    static boolean expand(Operation op, Conversion conversion) {
        CopyOp copy = CopyOp.cast(op);
        if (!(copy.source().type() instanceof MemRefType source && copy.target().type() instanceof MemRefType target)) {
            return conversion.decline("only ranked memrefs can be copied; cast them first");
        }
        MemrefBuilder memref = new MemrefBuilder(conversion);
        List<Value> sizes = new ArrayList<>();
        for (int dim = 0; dim < source.rank(); dim++) {
            Value betterKnown = source.isDynamicDim(dim) && !target.isDynamicDim(dim) ? copy.target() : copy.source();
            sizes.add(memref.dim(betterKnown, MixedIndex.of(dim).toValue(conversion)));
        }
        Value zero = IndexMath.ZERO.toValue(conversion);
        Value one = IndexMath.ONE.toValue(conversion);
        ScfBuilder scf = new ScfBuilder(conversion);
        List<Value> indices = new ArrayList<>();
        for (Value size : sizes) {
            ForOp loop = scf.forOp(List.of(), zero, size, one, List.of());
            Block body = conversion.addBlock(loop.region(), null, List.of(size.type()));
            indices.add(body.argument(0));
            conversion.before(scf.yieldOp(List.of()).operation());
        }
        memref.store(memref.load(copy.source(), indices), copy.target(), indices);
        conversion.erase(op);
        return true;
    }
}
