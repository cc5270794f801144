package dev.sluice.transform.convert;

import dev.sluice.ir.Block;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The kinds of an operation and of all within it. */
public final class KindsPresent {
    private final BitSet seen = new BitSet();
    private final List<OpKind> kinds = new ArrayList<>();

    private KindsPresent() {}

    /** In the order of their first appearance. */
    public static List<OpKind> in(Operation root) {
        KindsPresent present = new KindsPresent();
        present.visit(root);
        return present.kinds;
    }

    public static List<OpKind> in(Region region) {
        KindsPresent present = new KindsPresent();
        present.visit(region);
        return present.kinds;
    }

    private void visit(Operation op) {
        if (!seen.get(op.kind().id())) {
            seen.set(op.kind().id());
            kinds.add(op.kind());
        }
        for (int i = 0; i < op.regionCount(); i++) {
            visit(op.region(i));
        }
    }

    private void visit(Region region) {
        for (Block block = region.first(); block != null; block = block.next()) {
            for (Operation op = block.first(); op != null; op = op.next()) {
                visit(op);
            }
        }
    }
}
