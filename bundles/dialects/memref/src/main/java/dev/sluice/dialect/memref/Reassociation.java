package dev.sluice.dialect.memref;

import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.ShapedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a reshape groups the dimensions of its expanded side: each group is one dimension of its collapsed side. */
public final class Reassociation {
    /** Where each group starts, and then the expanded rank. */
    private final int[] starts;

    private Reassociation(int[] starts) {
        this.starts = starts;
    }

    /** Reads a verified attribute such as {@code [[0, 1], [2]]}. */
    public static Reassociation of(ArrayAttr groups) {
        int[] starts = new int[groups.size() + 1];
        for (int group = 0; group < groups.size(); group++) {
            starts[group + 1] = starts[group] + ((ArrayAttr) groups.get(group)).size();
        }
        return new Reassociation(starts);
    }

    /** The collapsed rank. When it is 0, no group holds the expanded dimensions, which all have size 1. */
    public int groupCount() {
        return starts.length - 1;
    }

    public int first(int group) {
        return starts[group];
    }

    public int last(int group) {
        return starts[group + 1] - 1;
    }

    /** This grouping and then {@code outer}, which groups these groups, as one. */
    public Reassociation then(Reassociation outer) {
        int[] merged = new int[outer.starts.length];
        for (int i = 0; i < merged.length; i++) {
            merged[i] = starts[outer.starts[i]];
        }
        return new Reassociation(merged);
    }

    /** The inverse of {@link #then}: how {@code coarser} groups these groups, or null if it cuts through one. */
    public @Nullable Reassociation within(Reassociation coarser) {
        int[] outer = new int[coarser.starts.length];
        for (int i = 0; i < outer.length; i++) {
            outer[i] = Arrays.binarySearch(starts, coarser.starts[i]);
            if (outer[i] < 0) {
                return null;
            }
        }
        return new Reassociation(outer);
    }

    /** The sizes of the collapsed side. */
    public long[] collapse(ShapedType expanded) {
        long[] shape = new long[groupCount()];
        for (int group = 0; group < shape.length; group++) {
            long size = 1;
            for (int dim = first(group); dim <= last(group) && size != ShapedType.DYNAMIC; dim++) {
                size = expanded.isDynamicDim(dim) ? ShapedType.DYNAMIC : size * expanded.dim(dim);
            }
            shape[group] = size;
        }
        return shape;
    }

    /** The last dimension of a group whose size may be other than 1, or else its first. */
    public int innermostWide(int group, ShapedType expanded) {
        int dim = last(group);
        while (dim > first(group) && expanded.dim(dim) == 1) {
            dim--;
        }
        return dim;
    }

    public ArrayAttr toAttribute(Context context) {
        List<Attribute> groups = new ArrayList<>();
        for (int group = 0; group < groupCount(); group++) {
            List<Attribute> dims = new ArrayList<>();
            for (int dim = first(group); dim <= last(group); dim++) {
                dims.add(IntegerAttr.of(context.types().i64(), dim));
            }
            groups.add(ArrayAttr.of(context, dims));
        }
        return ArrayAttr.of(context, groups);
    }
}
