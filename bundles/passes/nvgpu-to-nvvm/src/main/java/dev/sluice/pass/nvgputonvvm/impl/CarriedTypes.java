package dev.sluice.pass.nvgputonvvm.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.scf.ScfOps;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Lowering;
import java.util.List;

/**
 * Converts the types that scf's loops and branches carry, and leaves them structured. The named pass needs this, since
 * the pass that later lowers them would not know nvgpu's types.
 */
final class CarriedTypes {
    static final Lowering LOWERING = Lowering.named("scf-carried-types")
            .rules(rules -> rules.add(
                    List.of(ScfOps.FOR, ScfOps.IF, ScfOps.WHILE, ScfOps.INDEX_SWITCH), CarriedTypes::convert));

    private CarriedTypes() {}

    private static boolean convert(Operation op, Conversion conversion) {
        if (!anyChanges(op.results(), conversion) && !(op.is(ScfOps.WHILE) && anyChanges(op.operands(), conversion))) {
            return false;
        }
        if (op.is(ScfOps.INDEX_SWITCH)) {
            // What it switches on must stay an index.
            for (Value result : op.results()) {
                conversion.retype(result, conversion.convertedType(result.type()));
            }
        } else {
            conversion.convertInPlace(op);
        }
        for (Region region : op.regions()) {
            for (Block block : region) {
                conversion.convertArguments(block);
                conversion.convertInPlace(requireNonNull(block.last()));
            }
        }
        return true;
    }

    private static boolean anyChanges(List<? extends Value> values, Conversion conversion) {
        for (Value value : values) {
            if (conversion.convertedType(value.type()) != value.type()) {
                return true;
            }
        }
        return false;
    }
}
