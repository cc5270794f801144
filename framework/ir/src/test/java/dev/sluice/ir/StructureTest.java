package dev.sluice.ir;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.ir.text.IrText;
import dev.sluice.ir.verify.Verifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The linked structures stay consistent with plain lists under random edits. */
class StructureTest {
    private final Context context = Context.of();
    private final Builder builder = new Builder(context);
    private final Random random = new Random(3);

    private Operation op(List<Value> operands) {
        return builder.create(builder.draft(context.definitions().unregisteredOp("t.op"))
                .operands(operands)
                .result(context.types().i32()));
    }

    @Test
    void orderFollowsEveryInsertionAndMove() {
        Block block = new Block();
        List<Operation> expected = new ArrayList<>();
        for (int step = 0; step < 3000; step++) {
            Operation op = expected.size() > 200 ? expected.remove(random.nextInt(expected.size())) : op(List.of());
            // Crowding one place uses up the gaps between sequence numbers.
            int place = random.nextBoolean() ? expected.size() / 2 : random.nextInt(expected.size() + 1);
            block.insertBefore(place < expected.size() ? expected.get(place) : null, op);
            expected.add(place, op);
            int other = random.nextInt(expected.size());
            assertThat(op.isBefore(expected.get(other))).isEqualTo(place < other);
        }
        assertThat(block).containsExactlyElementsOf(expected);
    }

    @Test
    void usesFollowEveryChangeOfOperands() {
        List<Value> values =
                Stream.<Value>generate(() -> op(List.of()).result()).limit(4).toList();
        Supplier<Value> any = () -> values.get(random.nextInt(values.size()));
        List<Operation> users =
                Stream.generate(() -> op(List.of(any.get()))).limit(6).toList();
        for (int step = 0; step < 1000; step++) {
            if (random.nextInt(4) == 0) {
                any.get().replaceAllUsesWith(any.get());
            } else {
                users.get(random.nextInt(users.size()))
                        .setOperands(
                                Stream.generate(any).limit(random.nextInt(5)).toList());
            }
            for (Value value : values) {
                assertThat(value.uses())
                        .allMatch(use -> use.owner().operand(use.index()) == value)
                        .hasSize(users.stream()
                                .mapToInt(user -> Collections.frequency(user.operands(), value))
                                .sum());
            }
        }
    }

    @Test
    void aCopyRefersOnlyToItselfEvenWhereAUsePrecedesItsDefinition() {
        context.allowUnregistered(true);
        Operation original = IrText.parseModule(context, """
                "t.f"() ({
                  "t.br"()[^second] : () -> ()
                ^first:
                  "t.use"(%x) : (i1) -> ()
                ^second:
                  %x = "t.def"() : () -> i1
                  "t.br"()[^first] : () -> ()
                }) : () -> ()
                """);
        String text = original.toString();
        Operation copy = original.copy();
        original.erase();
        Verifier.verify(copy);
        assertThat(copy).hasToString(text);
    }
}
