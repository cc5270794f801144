package dev.sluice.transform.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ir.Block;
import dev.sluice.ir.BlockArgument;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.TensorType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.Toy;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassManager;
import dev.sluice.transform.pass.PassPipeline;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ConversionTest {
    private static final TypeConversion TYPES = (type, types) -> {
        if (type instanceof TensorType) {
            throw new UnsupportedTypeException(type, "tensors have no storage");
        }
        return type instanceof IndexType ? types.indexType() : null;
    };

    static final Lowering ARITHMETIC = Lowering.named("arithmetic")
            .takes("toy")
            .gives("low")
            .rules(rules -> rules.types(TYPES)
                    .oneToOne("toy.add", "toy.low_add")
                    .add("toy.constant", (op, conversion) -> {
                        Attribute value = op.attribute("value");
                        conversion.become(op, "toy.low_constant").setAttribute("value", value);
                        return true;
                    }));

    static final Lowering STRUCTURE = Lowering.named("structure")
            .takes("toy")
            .gives("low")
            .rules(rules -> rules.types(TYPES)
                    .add(List.of("toy.br", "toy.return", "toy.use"), ConversionTest::convertOperands)
                    .add("toy.func", (op, conversion) -> {
                        conversion.convertArguments(op.region(0).entry());
                        return false;
                    }));

    static final Lowering BRANCHES = Lowering.named("branches")
            .takes("toy")
            .gives("toy")
            .rules(rules -> rules.addSplitting("toy.when", ConversionTest::lowerWhen));

    private static boolean convertOperands(Operation op, Conversion conversion) {
        boolean needed = Value.types(op.operands()).contains(conversion.types().index());
        if (needed) {
            conversion.convertInPlace(op);
        }
        return needed;
    }

    private static boolean lowerWhen(Operation op, Conversion conversion) {
        Block head = op.block();
        Block tail = head.splitAt(op.next());
        Block body = op.region(0).entry();
        head.region().takeBlocks(op.region(0), tail);
        conversion
                .atEnd(body)
                .create(conversion.draft("toy.br").operands(List.of()).successor(tail));
        conversion
                .atEnd(head)
                .create(conversion
                        .draft("toy.cond_br")
                        .operand(op.operand(0))
                        .operands(List.of())
                        .operands(List.of())
                        .successor(body)
                        .successor(tail));
        conversion.erase(op);
        return true;
    }

    private static Lowering lowering(Consumer<Rules> rules) {
        return Lowering.named("test").takes("toy").gives("toy").rules(rules);
    }

    static Operation convert(LoweringPass pass, String blocks) {
        Operation module = Toy.function(blocks);
        Extensions extensions = Extensions.of(PassDefinition.named("convert").running(pass));
        new PassManager(PassPipeline.parse("builtin.module(convert)", extensions, module.context()))
                .run(module, warning -> {});
        return module;
    }

    @Test
    void aPartialConversionLeavesCastsOnlyAtItsBorders() {
        Operation module =
                convert(LoweringPass.of(ARITHMETIC).with(Settings.NONE.with(Setting.INDEX_BITWIDTH, 32)), """
                ^bb0(%x: index):
                  %one = toy.constant 1 : index
                  %a = toy.add %x, %one : index
                  %b = toy.add %a, %x : index
                  toy.return %b : index
                """);
        Toy.assertBecame(module, """
                ^bb0(%x: index):
                  %in = builtin.unrealized_conversion_cast %x : index to i32
                  %one = toy.low_constant 1 : i32
                  %a = toy.low_add %in, %one : i32
                  %b = toy.low_add %a, %in : i32
                  %out = builtin.unrealized_conversion_cast %b : i32 to index
                  toy.return %out : index
                """);
    }

    @Test
    void aUseMayComeBeforeItsDefinition() {
        Toy.assertBecame(convert(LoweringPass.of(ARITHMETIC, STRUCTURE), """
                ^bb0(%x: index):
                  toy.br ^first(%x : index)
                ^second:
                  %b = toy.add %a, %y : index
                  toy.br ^first(%b : index)
                ^first(%y: index):
                  %a = toy.add %y, %y : index
                  toy.br ^second
                """), """
                ^bb0(%x: i64):
                  toy.br ^first(%x : i64)
                ^second:
                  %b = toy.low_add %a, %y : i64
                  toy.br ^first(%b : i64)
                ^first(%y: i64):
                  %a = toy.low_add %y, %y : i64
                  toy.br ^second
                """);
    }

    @Test
    void eachFoldOfANamedPassSeesTheSourceAsItWas() {
        Toy.assertBecame(convert(LoweringPass.of(ARITHMETIC), """
                  %one = toy.constant 1 : i64
                  %two = toy.add %one, %one : i64
                  %four = toy.add %two, %two : i64
                  toy.return %four : i64
                """), """
                  %one = toy.low_constant 1 : i64
                  %two = toy.low_constant 2 : i64
                  %four = toy.low_add %two, %two : i64
                  toy.return %four : i64
                """);
    }

    @Test
    void convertsWhatPatternsMakeAndShowsThemSourceConstants() {
        Lowering doubling = lowering(rules -> rules.add("toy.neg", (op, conversion) -> {
            Value input = op.operand(0);
            assertThat(input.constantInteger()).isNotNull();
            Value other = op.block().argument(0);
            conversion.replace(
                    op,
                    conversion.value(conversion
                            .draft("toy.add")
                            .operand(other)
                            .operand(input)
                            .result(input.type())));
            return true;
        }));
        Toy.assertBecame(convert(LoweringPass.of(doubling, ARITHMETIC, STRUCTURE), """
                ^bb0(%x: i64, %i: index):
                  %c = toy.constant 3 : i64
                  %a = toy.neg %c : i64
                  toy.return %a, %i : i64, index
                """), """
                ^bb0(%x: i64, %i: i64):
                  %c = toy.low_constant 3 : i64
                  %a = toy.low_add %x, %c : i64
                  toy.return %a, %i : i64, i64
                """);
    }

    @Test
    void expandsAnArgumentIntoSeveral() {
        ArgumentExpansion halves = new ArgumentExpansion() {
            @Override
            public @Nullable List<Type> parts(BlockArgument argument, Conversion conversion) {
                Type half = conversion.types().i64();
                return argument.type() instanceof IndexType ? List.of(half, half) : null;
            }

            @Override
            public Value pack(Type sourceType, List<Value> parts, Conversion conversion) {
                return conversion.value(conversion
                        .draft("toy.low_add")
                        .operand(parts.get(0))
                        .operand(parts.get(1))
                        .result(conversion.convertedType(sourceType)));
            }
        };
        Lowering expanding = lowering(rules -> rules.add("toy.func", (op, conversion) -> {
            conversion.convertArguments(op.region(0).entry(), halves);
            return false;
        }));
        Toy.assertBecame(convert(LoweringPass.of(expanding, STRUCTURE), """
                ^bb0(%used: index, %p: i1, %unused: index):
                  toy.return %used, %p : index, i1
                """), """
                ^bb0(%a: i64, %b: i64, %p: i1, %c: i64, %d: i64):
                  %used = toy.low_add %a, %b : i64
                  toy.return %used, %p : i64, i1
                """);
    }

    @Test
    @Timeout(30)
    void splitsALongBlockInLinearTime() {
        int count = 40_000;
        Operation module = convert(
                LoweringPass.of(BRANCHES).rejecting("toy.when"),
                "^bb0(%p: i1):\n" + "toy.when %p { toy.when %p { toy.use %p : i1 } }\n".repeat(count) + "toy.return\n");
        assertThat(module.region(0).entry().terminator().region(0)).hasSize(4 * count + 1);
    }

    @Test
    void splitsForWhatALaterPatternMakes() {
        Lowering guarding = lowering(rules -> rules.add("toy.use", (op, conversion) -> {
            conversion
                    .create(conversion.draft("toy.when").operand(op.operand(0)))
                    .region(0)
                    .addBlock();
            conversion.erase(op);
            return true;
        }));
        Toy.assertBecame(
                convert(LoweringPass.of(guarding, BRANCHES), "^bb0(%p: i1):\ntoy.use %p : i1\ntoy.return\n"), """
                ^bb0(%p: i1):
                  toy.cond_br %p, ^yes, ^end
                ^yes:
                  toy.br ^end
                ^end:
                  toy.return
                """);
    }

    @Test
    void saysWhyEachLeftoverIsLeft() {
        Lowering fussy =
                lowering(rules -> rules.add("toy.neg", (op, conversion) -> conversion.decline("the chip lacks it")));
        assertThatThrownBy(() ->
                        convert(LoweringPass.of(fussy, ARITHMETIC).rejecting("toy.neg", "toy.add", "toy.use"), """
                        ^bb0(%x: i64, %t: tensor<2xi64>):
                        %a = toy.neg %x : i64
                        %b = toy.add %t, %t : tensor<2xi64>
                        toy.use %x : i64
                        toy.return
                        """))
                .hasMessageContainingAll(
                        "input:3:6: error: 'toy.neg' op cannot be lowered: the chip lacks it",
                        "input:4:6: error: 'toy.add' op cannot be lowered: type 'tensor<2xi64>' cannot be converted",
                        "input:5:1: error: 'toy.use' op cannot be lowered: this pass has no pattern for it");
    }

    @Test
    void reportsACycleOfPatterns() {
        Lowering cyclic =
                lowering(rules -> rules.oneToOne("toy.add", "toy.low_add").oneToOne("toy.low_add", "toy.add"));
        assertThatThrownBy(() ->
                        convert(LoweringPass.of(cyclic), "^bb0(%x: i64):\n%a = toy.add %x, %x : i64\ntoy.return\n"))
                .hasMessageContaining("keep making operations that they take again");
    }

    @Test
    void reconcilesChainsOfCastsAndKeepsThoseInUse() {
        Operation module = Toy.function("""
                ^bb0(%x: i64):
                  %a:2 = builtin.unrealized_conversion_cast %x : i64 to i32, i32
                  %b = builtin.unrealized_conversion_cast %a#0, %a#1 : i32, i32 to index
                  %c = builtin.unrealized_conversion_cast %b : index to i64
                  %d = builtin.unrealized_conversion_cast %c : i64 to f64
                  toy.return %c, %d : i64, f64
                """);
        assertThat(Casts.reconcile(module)).isTrue();
        Toy.assertBecame(module, """
                ^bb0(%x: i64):
                  %d = builtin.unrealized_conversion_cast %x : i64 to f64
                  toy.return %x, %d : i64, f64
                """);
        assertThat(Casts.reconcile(module)).isFalse();
    }
}
