package dev.sluice.dialect.affine;

import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import java.util.ArrayList;
import java.util.List;

/** The lower or the upper bounds of an {@code affine.parallel}: a map for each counter, all on the same operands. */
public final class ParallelBounds {
    private final AffineMap map;
    private final DenseElementsAttr groups;
    private final List<Value> operands;

    private ParallelBounds(AffineMap map, DenseElementsAttr groups, List<Value> operands) {
        this.map = map;
        this.groups = groups;
        this.operands = operands;
    }

    public static ParallelBounds lower(AffineParallelOp op) {
        return new ParallelBounds(
                op.lowerBoundsMap(),
                op.lowerBoundsGroups(),
                op.mapOperands().subList(0, op.lowerBoundsMap().inputCount()));
    }

    public static ParallelBounds upper(AffineParallelOp op) {
        List<Value> all = op.mapOperands();
        return new ParallelBounds(
                op.upperBoundsMap(),
                op.upperBoundsGroups(),
                all.subList(op.lowerBoundsMap().inputCount(), all.size()));
    }

    public List<Value> operands() {
        return operands;
    }

    public List<AffineMap> maps() {
        List<AffineMap> maps = new ArrayList<>();
        int start = 0;
        for (Attribute group : groups.elements()) {
            int end = start + (int) ((IntegerAttr) group).value();
            maps.add(AffineMap.of(
                    map.dimCount(), map.symbolCount(), map.results().subList(start, end)));
            start = end;
        }
        return maps;
    }
}
