package dev.sluice.dialect.affine.impl;

import dev.sluice.dialect.affine.AffineBuilder;
import dev.sluice.dialect.affine.AffineDelinearizeIndexOp;
import dev.sluice.dialect.affine.AffineLinearizeIndexOp;
import dev.sluice.dialect.affine.AffineOps;
import dev.sluice.dialect.affine.Radices;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Simplifies {@code affine.delinearize_index} and {@code affine.linearize_index}. */
final class BasisRewrites {
    private BasisRewrites() {}

    static @Nullable Foldable foldDelinearize(AffineDelinearizeIndexOp op) {
        if (op.multiIndex().size() == 1) {
            return op.linearIndex();
        }
        if (useConstantRadices(op.operation(), op.staticBasis(), op.dynamicBasis())) {
            return Foldable.IN_PLACE;
        }
        IntegerAttr index = op.linearIndex().constantInteger();
        if (index == null) {
            return null;
        }
        List<MixedIndex> radices = Radices.of(op);
        Attribute[] digits = new Attribute[radices.size() + 1];
        long rest = index.value();
        for (int i = radices.size(); i > 0; i--) {
            if (!radices.get(i - 1).isStatic()) {
                return null;
            }
            digits[i] = IntegerAttr.of(
                    index.type(), Math.floorMod(rest, radices.get(i - 1).number()));
            rest = Math.floorDiv(rest, radices.get(i - 1).number());
        }
        digits[0] = IntegerAttr.of(index.type(), rest);
        return new Foldable.Results(List.of(digits));
    }

    static @Nullable Foldable foldLinearize(AffineLinearizeIndexOp op) {
        List<Value> digits = op.multiIndex();
        if (digits.size() == 1) {
            return digits.get(0);
        }
        if (useConstantRadices(op.operation(), op.staticBasis(), op.dynamicBasis())) {
            return Foldable.IN_PLACE;
        }
        List<MixedIndex> radices = Radices.of(op);
        Operation producer = digits.get(0).definedBy(AffineOps.DELINEARIZE_INDEX);
        if (producer != null
                && producer.results().equals(digits)
                && Radices.of(AffineDelinearizeIndexOp.cast(producer)).equals(radices)) {
            return producer.operand(0);
        }
        long index = 0;
        for (int i = 0; i < digits.size(); i++) {
            IntegerAttr digit = digits.get(i).constantInteger();
            if (digit == null || (i > 0 && !radices.get(i - 1).isStatic())) {
                return null;
            }
            index = digit.value() + (i == 0 ? 0 : index * radices.get(i - 1).number());
        }
        return IntegerAttr.of(op.linearIndex().type(), index);
    }

    private static boolean useConstantRadices(Operation op, long[] numbers, List<Value> values) {
        List<MixedIndex> basis = MixedIndices.of(numbers, values);
        for (int i = 0; i < basis.size(); i++) {
            MixedIndex folded = basis.get(i).folded();
            if (folded.number() > 0) {
                basis.set(i, folded);
            }
        }
        List<Value> remaining = MixedIndices.values(basis);
        if (remaining.size() == values.size()) {
            return false;
        }
        op.setOperandGroup(BoundMap.lastGroup(op), remaining);
        op.setAttribute("static_basis", DenseArrayAttr.ofI64(op.context(), MixedIndices.numbers(basis)));
        return true;
    }

    static boolean cancelLinearize(AffineDelinearizeIndexOp op, Rewriter rewriter) {
        AffineLinearizeIndexOp producer = AffineLinearizeIndexOp.match(op.linearIndex());
        if (producer == null
                || !Radices.isDisjoint(producer)
                || !Radices.of(producer).equals(Radices.of(op))) {
            return false;
        }
        rewriter.replace(op.operation(), List.copyOf(producer.multiIndex()));
        return true;
    }

    /** A digit in radix one is zero. */
    static boolean dropUnitRadices(AffineDelinearizeIndexOp op, Rewriter rewriter) {
        List<MixedIndex> basis = MixedIndices.of(op.staticBasis(), op.dynamicBasis());
        List<Value> digits = op.multiIndex();
        int unit = basis.lastIndexOf(MixedIndex.of(1));
        if (unit < 0 || digits.size() == 1) {
            return false;
        }
        int digit = unit + digits.size() - basis.size();
        basis.remove(unit);
        List<Type> types = Value.types(digits.subList(1, digits.size()));
        List<Value> results = new ArrayList<>(new AffineBuilder(rewriter)
                .delinearizeIndex(types, op.linearIndex(), MixedIndices.values(basis), MixedIndices.numbers(basis))
                .multiIndex());
        results.add(digit, MixedIndex.of(0).toValue(rewriter));
        rewriter.replace(op.operation(), results);
        return true;
    }

    /** Drops a zero that leads, and one in radix one. */
    static boolean dropZeroDigits(AffineLinearizeIndexOp op, Rewriter rewriter) {
        List<MixedIndex> basis = MixedIndices.of(op.staticBasis(), op.dynamicBasis());
        List<Value> digits = new ArrayList<>(op.multiIndex());
        int unbounded = digits.size() - basis.size();
        for (int i = 0; i < digits.size() && digits.size() > 1; i++) {
            boolean isUnit = i >= unbounded && basis.get(i - unbounded).number() == 1;
            boolean isZero = MixedIndex.of(digits.get(i)).folded().number() == 0 || (isUnit && Radices.isDisjoint(op));
            if (isZero && (i == 0 || isUnit)) {
                digits.remove(i);
                if (i >= unbounded) {
                    basis.remove(i - unbounded);
                }
                rewriter.replace(
                        op.operation(),
                        new AffineBuilder(rewriter)
                                .linearizeIndex(
                                        digits,
                                        MixedIndices.values(basis),
                                        MixedIndices.numbers(basis),
                                        op.disjoint()));
                return true;
            }
        }
        return false;
    }
}
