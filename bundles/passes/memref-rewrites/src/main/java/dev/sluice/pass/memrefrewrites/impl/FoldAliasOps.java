package dev.sluice.pass.memrefrewrites.impl;

import dev.sluice.dialect.affine.AffineOps;
import dev.sluice.dialect.memref.CollapseShapeOp;
import dev.sluice.dialect.memref.ExpandShapeOp;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.memref.Reassociation;
import dev.sluice.dialect.memref.Slice;
import dev.sluice.dialect.memref.SubViewOp;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassRun;
import dev.sluice.transform.rewrite.FrozenPatterns;
import dev.sluice.transform.rewrite.GreedyDriver;
import dev.sluice.transform.rewrite.PatternSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Has loads and stores go to the source of a subview or a reshape, with the indices that the element has there. */
final class FoldAliasOps implements Pass {
    private static final List<String> LOADS = List.of(MemrefOps.LOAD, "vector.load");
    private static final List<String> STORES = List.of(MemrefOps.STORE, "vector.store");

    @Override
    public void run(PassRun run) {
        FrozenPatterns patterns = run.shared(this, FrozenPatterns.class, () -> new PatternSet()
                .add(LOADS, (op, rewriter) -> skipView(op, 0, op.result().type(), rewriter))
                .add(STORES, (op, rewriter) -> skipView(op, 1, op.operand(0).type(), rewriter))
                .freeze());
        run.changedIf(GreedyDriver.DEFAULT.run(run.op(), patterns).changed());
    }

    /** The operand at {@code position} is the memref, and those after it are the indices. */
    private static boolean skipView(Operation access, int position, Type accessed, Rewriter rewriter) {
        Operation view = access.operand(position).definingOp();
        if (view == null) {
            return false;
        }
        boolean isScalar = access.is(MemrefOps.LOAD) || access.is(MemrefOps.STORE);
        int spannedDims = (!isScalar && accessed instanceof VectorType vector) ? Math.max(1, vector.rank()) : 0;
        List<Value> indices = List.copyOf(access.operandGroup(position + 1));
        List<Value> inSource =
                switch (view.name()) {
                    case MemrefOps.SUBVIEW ->
                        throughSubview(SubViewOp.cast(view), indices, spannedDims, access, rewriter);
                    case MemrefOps.EXPAND_SHAPE ->
                        isScalar ? throughExpansion(ExpandShapeOp.cast(view), indices, rewriter) : null;
                    case MemrefOps.COLLAPSE_SHAPE ->
                        isScalar ? throughCollapse(CollapseShapeOp.cast(view), indices, rewriter) : null;
                    default -> null;
                };
        if (inSource == null) {
            return false;
        }
        rewriter.setOperand(access, position, view.operand(0));
        rewriter.setOperandGroup(access, position + 1, inSource);
        return true;
    }

    /** Null unless the last {@code spannedDims} dimensions of the view are those of the source, in steps of 1. */
    private static @Nullable List<Value> throughSubview(
            SubViewOp view, List<Value> indices, int spannedDims, Operation access, Rewriter rewriter) {
        Slice slice = Slice.of(view);
        MemRefType type = (MemRefType) view.result().type();
        int rank = slice.sizes().size();
        if (spannedDims > type.rank()) {
            return null;
        }
        // Which of several unit dimensions was dropped does not matter, since the index in each is 0.
        List<MixedIndex> steps = new ArrayList<>(rank);
        int kept = 0;
        for (int dim = 0; dim < rank; dim++) {
            boolean isKept = kept < type.rank()
                    && type.dim(kept) == slice.sizes().get(dim).number();
            if (dim >= rank - spannedDims
                    && !(isKept && slice.strides().get(dim).number() == 1)) {
                return null;
            }
            steps.add(isKept ? MixedIndex.of(indices.get(kept++)) : IndexMath.ZERO);
        }
        if (kept != type.rank()) {
            return null;
        }
        IndexMath math = AffineIndexMath.at(access, rewriter);
        List<Value> inSource = new ArrayList<>(rank);
        for (int dim = 0; dim < rank; dim++) {
            inSource.add(math.plusProducts(
                            slice.offsets().get(dim),
                            List.of(steps.get(dim)),
                            List.of(slice.strides().get(dim)))
                    .toValue(rewriter));
        }
        return inSource;
    }

    private static List<Value> throughExpansion(ExpandShapeOp view, List<Value> indices, Rewriter rewriter) {
        Reassociation groups = Reassociation.of(view.reassociation());
        List<MixedIndex> sizes = MixedIndices.of(view.staticOutputShape(), view.outputShape());
        List<Value> inSource = new ArrayList<>();
        for (int group = 0; group < groups.groupCount(); group++) {
            int first = groups.first(group);
            int end = groups.last(group) + 1;
            if (end - first == 1) {
                inSource.add(indices.get(first));
            } else {
                OpDraft draft = rewriter.draft(AffineOps.LINEARIZE_INDEX)
                        .operands(indices.subList(first, end))
                        .attribute("disjoint", UnitAttr.of(rewriter.context()));
                inSource.add(rewriter.value(withBasis(draft, sizes.subList(first, end))
                        .result(rewriter.types().index())));
            }
        }
        return inSource;
    }

    private static List<Value> throughCollapse(CollapseShapeOp view, List<Value> indices, Rewriter rewriter) {
        Reassociation groups = Reassociation.of(view.reassociation());
        MemRefType source = (MemRefType) view.src().type();
        if (groups.groupCount() == 0) {
            return Collections.nCopies(source.rank(), IndexMath.ZERO.toValue(rewriter));
        }
        List<MixedIndex> sizes = source.hasStaticShape()
                ? MixedIndices.of(source.shape(), List.of())
                : Slice.of(new MemrefBuilder(rewriter).extractStridedMetadata(view.src()))
                        .sizes();
        List<Value> inSource = new ArrayList<>();
        for (int group = 0; group < groups.groupCount(); group++) {
            List<MixedIndex> basis = sizes.subList(groups.first(group), groups.last(group) + 1);
            if (basis.size() == 1) {
                inSource.add(indices.get(group));
            } else {
                OpDraft draft = rewriter.draft(AffineOps.DELINEARIZE_INDEX).operand(indices.get(group));
                inSource.addAll(rewriter.create(withBasis(draft, basis)
                                .results(Collections.nCopies(
                                        basis.size(), rewriter.types().index())))
                        .results());
            }
        }
        return inSource;
    }

    /** A size of 0 is no valid basis as a number, but only an access that never runs can have one. */
    private static OpDraft withBasis(OpDraft draft, List<MixedIndex> sizes) {
        List<MixedIndex> basis = new ArrayList<>(sizes);
        basis.replaceAll(size -> size.number() == 0 ? IndexMath.ONE : size);
        return draft.operands(MixedIndices.values(basis))
                .attribute("static_basis", DenseArrayAttr.ofI64(draft.context(), MixedIndices.numbers(basis)));
    }
}
