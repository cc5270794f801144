package dev.sluice.transform.pass;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.PrintOptions;
import dev.sluice.transform.interfaces.Joinable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Pipelines that each run on a copy of the operation, in parallel. If any emits an artifact, the operation stays as it
 * was. Otherwise it becomes the join of the copies, which may differ only in what is {@link Joinable}.
 */
public record Fork(Location location, List<PassPipeline> branches) implements Stage {
    public Fork {
        branches = List.copyOf(branches);
    }

    /** Gives {@code op} the contents of the first copy, with those of the others joined in. */
    void joinInto(Operation op, List<Operation> copies) {
        Operation joined = copies.get(0);
        for (Operation other : copies.subList(1, copies.size())) {
            join(joined, other);
        }
        op.dropReferences();
        for (int i = 0; i < op.regionCount(); i++) {
            op.region(i).forEach(Block::remove);
            op.region(i).takeBlocks(joined.region(i), null);
        }
        for (int slot = 0; slot < op.slotCount(); slot++) {
            op.setSlot(slot, joined.slot(slot));
        }
        op.setDiscardable(joined.discardable());
    }

    private void join(Operation op, Operation other) {
        Joinable joinable = op.as(Joinable.class);
        if (joinable != null && op.kind() == other.kind()) {
            joinable.absorb(op, other);
            return;
        }
        List<Operation> mine = members(op);
        List<Operation> theirs = members(other);
        if (!mine.isEmpty() && mine.size() == theirs.size() && haveSameHeader(op, other)) {
            for (int i = 0; i < mine.size(); i++) {
                join(mine.get(i), theirs.get(i));
            }
        } else if (!IrText.print(op, PrintOptions.GENERIC).equals(IrText.print(other, PrintOptions.GENERIC))) {
            throw op.error(
                            "comes out differently from two branches of a fork, so they cannot be joined; have each emit a file")
                    .withNote(location, "the fork is here");
        }
    }

    private static List<Operation> members(Operation op) {
        List<Operation> members = new ArrayList<>();
        if (op.has(Trait.SYMBOL_TABLE)) {
            op.region(0).forEach(block -> block.forEach(members::add));
        }
        return members;
    }

    private static boolean haveSameHeader(Operation op, Operation other) {
        return op.kind() == other.kind()
                && op.discardable() == other.discardable()
                && IntStream.range(0, op.slotCount()).allMatch(slot -> op.slot(slot) == other.slot(slot));
    }

    /** Not a part of MLIR's pipeline strings. */
    @Override
    public String toString() {
        return branches.stream().map(PassPipeline::toString).collect(Collectors.joining(" | ", "fork[", "]"));
    }
}
