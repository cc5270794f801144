package dev.sluice.transform.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.verify.Verifier;
import dev.sluice.transform.Toy;
import dev.sluice.transform.rewrite.GreedyDriver;
import dev.sluice.transform.rewrite.PatternSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Random programs must use the same numbers in the same order after conversion and after canonicalization. */
class RandomProgramsTest {
    private static final int BLOCKS = 5;
    private static final int TRACE_LENGTH = 40;

    @Test
    void behaviourSurvivesBothDrivers() {
        for (int seed = 0; seed < 200; seed++) {
            String program = program(new Random(seed));
            List<Long> expected = trace(Toy.function(program));

            Operation canonical = Toy.function(program);
            GreedyDriver.DEFAULT.run(
                    canonical, new PatternSet().withCanonicalization().freeze());
            Verifier.verify(canonical);
            assertThat(trace(canonical)).as("canonicalized, seed %d", seed).isEqualTo(expected);

            Operation converted = ConversionTest.convert(
                    LoweringPass.of(ConversionTest.ARITHMETIC, ConversionTest.STRUCTURE), program);
            assertThat(trace(converted)).as("converted, seed %d", seed).isEqualTo(expected);
            assertThat(converted.toString()).doesNotContain("toy.add", "toy.constant");
        }
    }

    private static String program(Random random) {
        StringBuilder text = new StringBuilder();
        List<String> fromEntry = new ArrayList<>();
        for (int block = 0; block < BLOCKS; block++) {
            List<String> values = new ArrayList<>(fromEntry);
            values.addAll(List.of("%a" + block, "%b" + block));
            Supplier<String> any = () -> values.get(random.nextInt(values.size()));
            text.append("^bb%d(%%a%d: index, %%b%d: index):\n".formatted(block, block, block));
            for (int i = 0; i < 6; i++) {
                String name = "%v" + block + "_" + i;
                text.append(name)
                        .append(
                                switch (random.nextInt(3)) {
                                    case 0 -> " = toy.constant " + random.nextInt(3);
                                    case 1 -> " = toy.neg " + any.get();
                                    default -> " = toy.add " + any.get() + ", " + any.get();
                                })
                        .append(" : index\n");
                values.add(name);
            }
            text.append("toy.use %s : index\n".formatted(any.get()));
            text.append("toy.br ^bb%d(%s, %s : index, index)\n"
                    .formatted(1 + random.nextInt(BLOCKS - 1), any.get(), any.get()));
            fromEntry.addAll(block == 0 ? values : List.of());
        }
        return text.toString();
    }

    private static List<Long> trace(Operation module) {
        Block block = module.region(0).entry().terminator().region(0).entry();
        Map<Value, Long> values = new HashMap<>(Map.of(block.argument(0), 1009L, block.argument(1), 77L));
        List<Long> used = new ArrayList<>();
        while (used.size() < TRACE_LENGTH) {
            for (Operation op : block) {
                List<Long> inputs = op.operands().stream().map(values::get).toList();
                switch (op.name()) {
                    case "toy.constant", "toy.low_constant" ->
                        values.put(op.result(), op.result().constantInteger().value());
                    case "toy.add", "toy.low_add" -> values.put(op.result(), inputs.get(0) + inputs.get(1));
                    case "toy.neg" -> values.put(op.result(), -inputs.get(0));
                    case "builtin.unrealized_conversion_cast" -> values.put(op.result(), inputs.get(0));
                    case "toy.use" -> used.add(inputs.get(0));
                    case "toy.br" -> {
                        block = op.successor(0);
                        block.arguments().forEach(argument -> values.put(argument, inputs.get(argument.index())));
                    }
                    default -> throw new AssertionError(op.name());
                }
            }
        }
        return used;
    }
}
