package dev.sluice.ir.definition;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.SignatureMismatchException;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.lab.AddOp;
import dev.sluice.ir.lab.Hints;
import dev.sluice.ir.lab.LabBuilder;
import dev.sluice.ir.lab.LabOps;
import dev.sluice.ir.lab.TileType;
import dev.sluice.ir.lab.Vote;
import dev.sluice.ir.lab.WaitOp;
import dev.sluice.ir.lab.impl.LabDialect;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.PrintOptions;
import dev.sluice.ir.type.CommonTypes;
import dev.sluice.ir.type.VectorType;
import dev.sluice.ir.verify.Verifier;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a definition file gives: syntax, verification, inference, views, builders, chips and examples. */
class DefinitionsTest {
    private final Context context = Context.of(new LabDialect());
    private final CommonTypes types = context.types();
    private final Block block = new Block();
    private final Builder builder = new Builder(context).atEnd(block);
    private final LabBuilder lab = new LabBuilder(builder);

    private Operation lastOf(String fragment) {
        Operation module = IrText.parseFragment(context, fragment);
        Verifier.verify(module);
        return module.region(0).entry().terminator();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%2 = lab.add.word %0, %1 : i32",
                "%2 = lab.add.long %0, %1 hints<hot, rare> {note} : i64",
                "%2 = lab.less %0, %1 : vector<4xi8>",
                "%1 = lab.vote ballot %0",
                "lab.wait[]",
                "lab.wait[%0, %1] unless %2 for 5 eager {ids = [1 : i32]}",
                "lab.scope {\n  }"
            })
    void formatsPrintWhatTheyRead(String text) {
        Operation module = requireNonNull(lastOf(text).parentOp());
        assertThat(module.toString()).contains("  " + text + "\n");
        Operation reread = IrText.parseModule(context, IrText.print(module, PrintOptions.GENERIC));
        assertThat(reread.toString()).isEqualTo(module.toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            lab.less %a, %b : f32 | needs operand 'lhs' to be a signless integer, or a vector or tensor of those, but it is f32
            "lab.less"(%a, %b) : (i8, i16) -> i1 | needs operand 'rhs' to be i8, like operand 'lhs', but it is i16
            "lab.less"(%a, %a) : (i8, i8) -> i8 | needs result 'result' to be i1, but it is i8
            "lab.less"(%a) : (i8) -> i1 | takes 2 operands, but has 1
            "lab.vote"(%a) : (i1) -> i1 | needs the attribute 'kind'
            "lab.vote"(%a) <{kind = 1 : i32}> : (i1) -> i1 | to be an i32 from 0 (any), 4 (ballot), but it is 1 : i32
            lab.vote balot %a | expected one of any, ballot, but found 'balot'; did you mean 'ballot'?
            "lab.wait"() : () -> () | needs 'operandSegmentSizes' to be an array<i32> of 2 sizes
            "lab.wait"(%a, %a) <{operandSegmentSizes = array<i32: 0, 2>}> : (i1, i1) -> () | cannot have 2 operands for 'unless'
            lab.wait[] eager eager | this clause is given twice
            lab.end | must be directly within 'lab.scope'
            "lab.scope"() ({}) : () -> () | needs exactly one block in region 'body'
            "lab.less"(%a, %a) : (!lab.tile<f32, lanes = 65>, i1) -> i1 | needs the parameter 'lanes' to be i32 in 1..64
            """)
    void mistakesAreNamed(String text, String message) {
        assertThatThrownBy(() -> lastOf(text))
                .isInstanceOf(DiagnosticException.class)
                .hasMessageContaining(message);
    }

    @Test
    void buildersInferResultsFromTheRulesThatVerifyThem() {
        Value lanes = builder.addArgument(block, VectorType.of(types.i8(), 4));
        Value flag = builder.addArgument(block, types.i1());
        assertThat(lab.less(lanes, lanes).type()).isSameAs(VectorType.of(types.i1(), 4));
        assertThat(lab.vote(flag, Vote.BALLOT).type()).isSameAs(types.i32());
        assertThat(lab.vote(flag, Vote.ANY).type()).isSameAs(types.i1());
    }

    @Test
    void buildersFoldUnlessToldNotTo() {
        Value two = lab.constant(IntegerAttr.of(types.i32(), 2));
        assertThat(lab.addWord(two, two).constant()).isSameAs(IntegerAttr.of(types.i32(), 4));
        builder.folding(false);
        AddOp add = requireNonNull(AddOp.match(lab.add(AddOp.Variant.ADD_WORD, two, two, Hints.HOT)));
        assertThat(add.variant()).isEqualTo(AddOp.Variant.ADD_WORD);
        assertThat(add.hints()).isEqualTo(Hints.HOT);
    }

    @Test
    void viewsAndBuildersUseHostTypes() {
        Value flag = builder.addArgument(block, types.i1());
        WaitOp wait = lab.waitOp(List.of(), flag, Duration.ofSeconds(2), true, List.of(7), List.of("seven"));
        assertThat(wait.after()).isEmpty();
        assertThat(wait.unless()).isSameAs(flag);
        assertThat(wait.timeout()).isEqualTo(Duration.ofSeconds(2));
        assertThat(wait.timeoutAttr()).isSameAs(IntegerAttr.of(types.i64(), 2000));
        assertThat(wait.ids()).containsExactly(7);
        assertThat(wait.names()).containsExactly("seven");
    }

    @Test
    void typesHaveCheckedFactoriesAndAccessors() {
        assertThat(TileType.of(types.f32()))
                .isSameAs(IrText.parseType(context, "!lab.tile<f32, lanes = 4>"))
                .hasToString("!lab.tile<f32>");
        assertThat(TileType.cast(TileType.of(types.i8(), 8)).lanes()).isEqualTo(8);
        assertThat(TileType.is(types.f32())).isFalse();
        assertThatThrownBy(() -> TileType.of(types.index())).hasMessageContaining("needs the parameter 'element'");
    }

    @Test
    void codeForAnotherSignatureIsRefusedByName() {
        assertThatThrownBy(() -> builder.draft(LabOps.VOTE, 1))
                .isInstanceOf(SignatureMismatchException.class)
                .hasMessageContaining("'lab.vote'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lab.add.long %a, %a : i64       | is not available on small, its module's chip; it is on large
            lab.vote ballot %a              | is not available in this form on small
            lab.less %a, %a : vector<2xi32> | is not available in this form on small
            """)
    void theWrongChipIsAnError(String text, String message) {
        Operation module = requireNonNull(lastOf(text).parentOp());
        module.setAttribute("lab.chip", StringAttr.of(context, "large"));
        Verifier.verify(module);
        module.setAttribute("lab.chip", StringAttr.of(context, "small"));
        assertThatThrownBy(() -> Verifier.verify(module)).hasMessageContaining(message);
    }

    @Test
    void examplesAreFilledInOrFound() {
        Definitions definitions = context.definitions();
        assertThat(Examples.of(definitions.op(LabOps.ADD_LONG))).isEqualTo("%sum = lab.add.long %a, %b : i64");
        assertThat(definitions.op(LabOps.ADD_LONG).definition().documentation().description())
                .isEqualTo("Arithmetic on i64.");
        assertThat(Examples.of(definitions.op(LabOps.LESS))).isEqualTo("%result = lab.less %lhs, %rhs : i32");
        assertThat(Examples.of(definitions.op(LabOps.SCOPE))).isNull();
    }
}
