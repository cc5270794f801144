package dev.sluice.pass.cleanup;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.Location;

/** Forgets where operations and block arguments came from. */
final class DebugInfo {
    private DebugInfo() {}

    static void strip(Operation root) {
        Location unknown = Location.unknown(root.context());
        root.walk(op -> {
            op.setLocation(unknown);
            for (int i = 0; i < op.regionCount(); i++) {
                for (Block block : op.region(i)) {
                    for (int argument = 0; argument < block.argumentCount(); argument++) {
                        block.argument(argument).setLocation(unknown);
                    }
                }
            }
        });
    }
}
