package dev.sluice.ir.definition;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Slotted;
import dev.sluice.ir.attribute.DenseArrayAttr;
import org.jspecify.annotations.Nullable;

/** The declared groups of an operation's operands, results, regions or successors, and where each one lies. */
public final class Groups {
    private final String noun;
    private final String[] names;
    private final Arity[] arities;
    private final int[] variableBefore;
    private final int variableCount;
    private final int segmentSlot;

    /** Each item of {@code form} is a group's name, tagged onto its arity. */
    Groups(String noun, Form form, int segmentSlot) {
        this.noun = noun;
        this.segmentSlot = segmentSlot;
        names = new String[form.size()];
        arities = new Arity[form.size()];
        variableBefore = new int[form.size()];
        int variable = 0;
        for (int i = 0; i < names.length; i++) {
            names[i] = form.item(i).tag();
            arities[i] = Arity.valueOf(form.item(i).word(0));
            variableBefore[i] = variable;
            variable += arities[i] == Arity.ONE ? 0 : 1;
        }
        variableCount = variable;
    }

    public int count() {
        return names.length;
    }

    public String name(int group) {
        return names[group];
    }

    public Arity arity(int group) {
        return arities[group];
    }

    /** The number of groups that hold exactly one. */
    public int requiredCount() {
        return names.length - variableCount;
    }

    /** The slot of the attribute that gives each group's size, or -1 where the total decides them. */
    public int segmentSlot() {
        return segmentSlot;
    }

    /** Where a group starts, in an operation that has {@code total} in all groups. */
    public int start(Slotted op, int total, int group) {
        if (variableBefore[group] == 0) {
            return group;
        }
        if (segmentSlot < 0) {
            return group + variableBefore[group] * (sharedSize(total) - 1);
        }
        DenseArrayAttr sizes = segments(op);
        int start = 0;
        for (int i = 0; i < group; i++) {
            start += (int) sizes.getLong(i);
        }
        return start;
    }

    public int size(Slotted op, int total, int group) {
        if (arities[group] == Arity.ONE) {
            return 1;
        }
        return segmentSlot < 0 ? sharedSize(total) : (int) segments(op).getLong(group);
    }

    /** Records a group's new size, where sizes are recorded. */
    public void resize(Operation op, int group, int size) {
        if (segmentSlot >= 0) {
            int[] sizes = segments(op).toInts();
            sizes[group] = size;
            op.setSlot(segmentSlot, DenseArrayAttr.ofI32(op.context(), sizes));
        }
    }

    private int sharedSize(int total) {
        return (total - requiredCount()) / variableCount;
    }

    private DenseArrayAttr segments(Slotted op) {
        return (DenseArrayAttr) requireNonNull(op.slot(segmentSlot));
    }

    /** Why {@code total} cannot be shared out among the groups, or null if it can. */
    @Nullable
    String countProblem(Slotted op, int total) {
        if (variableCount == 0) {
            return total == names.length ? null : "takes " + counted(names.length) + ", but has " + total;
        }
        if (total < requiredCount()) {
            return "takes at least " + counted(requiredCount()) + ", but has " + total;
        }
        if (segmentSlot >= 0) {
            return segmentProblem(op, total);
        }
        if ((total - requiredCount()) % variableCount != 0) {
            return "cannot share " + counted(total) + " evenly among its groups";
        }
        for (int group = 0; group < names.length; group++) {
            if (arities[group] == Arity.OPTIONAL && sharedSize(total) > 1) {
                return "takes at most " + counted(names.length) + ", but has " + total;
            }
        }
        return null;
    }

    private @Nullable String segmentProblem(Slotted op, int total) {
        if (!(op.slot(segmentSlot) instanceof DenseArrayAttr sizes)
                || !sizes.elementType().isInteger(32)
                || sizes.size() != names.length) {
            return "needs '" + noun + "SegmentSizes' to be an array<i32> of " + names.length + " sizes";
        }
        long sum = 0;
        for (int group = 0; group < names.length; group++) {
            long size = sizes.getLong(group);
            if (size < (arities[group] == Arity.ONE ? 1 : 0) || (size > 1 && arities[group] != Arity.VARIADIC)) {
                return "cannot have " + counted(size) + " for '" + names[group] + "'";
            }
            sum += size;
        }
        return sum == total ? null : "has " + counted(total) + ", but its segment sizes add up to " + sum;
    }

    private String counted(long count) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
