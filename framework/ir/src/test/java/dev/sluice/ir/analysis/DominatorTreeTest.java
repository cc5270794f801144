package dev.sluice.ir.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.ir.Block;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Region;
import dev.sluice.ir.attribute.Location;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DominatorTreeTest {
    private final Context context = Context.of();

    /** By definition, a block dominates those that cannot be reached without it. */
    @Test
    void agreesWithTheDefinitionOnRandomGraphs() {
        Random random = new Random(7);
        for (int round = 0; round < 300; round++) {
            Region region = new Region();
            List<Block> blocks = IntStream.range(0, 2 + random.nextInt(10))
                    .mapToObj(i -> region.addBlock())
                    .toList();
            for (Block block : blocks) {
                OpDraft branch = new OpDraft(context.definitions().unregisteredOp("t.br"), Location.unknown(context));
                random.ints(random.nextInt(4), 1, blocks.size())
                        .forEach(target -> branch.successor(blocks.get(target)));
                block.append(branch.create());
            }
            DominatorTree tree = new DominatorTree(region);
            for (Block removed : blocks) {
                Set<Block> reached = new HashSet<>();
                reach(region.entry(), removed, reached);
                for (Block other : blocks) {
                    assertThat(tree.dominates(removed, other)).isEqualTo(!reached.contains(other));
                }
            }
        }
    }

    private static void reach(Block block, Block removed, Set<Block> reached) {
        if (block != removed && reached.add(block)) {
            block.terminator().successors().forEach(next -> reach(next, removed, reached));
        }
    }
}
