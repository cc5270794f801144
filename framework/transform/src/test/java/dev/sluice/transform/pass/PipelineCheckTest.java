package dev.sluice.transform.pass;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ir.Context;
import dev.sluice.transform.Toy;
import dev.sluice.transform.extension.Extensions;
import java.util.List;
import org.junit.jupiter.api.Test;

class PipelineCheckTest {
    private static final PassOption<Integer> FACTOR = PassOption.integer("factor", 2, "A factor")
            .validatedBy(factor -> {
                if (factor < 1) {
                    throw new IllegalArgumentException("it must be positive");
                }
            });

    private final Context context = Toy.context(1);
    private final Extensions extensions = Extensions.of(
            PassDefinition.named("tidy").running(PassRun::unchanged),
            PassDefinition.named("unroll")
                    .anchor("toy.func")
                    .options(
                            FACTOR,
                            PassOption.bool("full", false, "A flag"),
                            PassOption.list("only", "Names"),
                            PassOption.choice("mode", "fast", List.of("fast", "exact"), "A mode"),
                            PassOption.dialects("keep", "Dialects"))
                    .running(PassRun::unchanged));

    private String check(String pipeline) {
        return PassPipeline.parse(pipeline, extensions, context).toString();
    }

    @Test
    void resolvesOptionsAndPrintsWhatItCanReadAgain() {
        String resolved =
                check("builtin.module(\n tidy ,\n toy.func(unroll{full factor=0x10 only={a, \"b,c\"}}), any())");
        assertThat(resolved)
                .isEqualTo(
                        "builtin.module(tidy,toy.func(unroll{factor=16 full=true only=a,\"b,c\" mode=fast keep=}),any())");
        assertThat(check(resolved)).isEqualTo(resolved);
    }

    @Test
    void pointsAtAMisspeltPass() {
        assertThatThrownBy(() -> check("builtin.module(\n  tidi)")).hasMessage("""
                <pipeline>:2:3: error: unknown pass 'tidi'; did you mean 'tidy'?
                  tidi)
                  ^
                """);
    }

    @Test
    void reportsEveryMistakeAtOnce() {
        assertThatThrownBy(() ->
                        check("builtin.module(unroll,toy.fnc(unroll{factr=1 mode=exakt factor=0 keep=tpy}),toy.add())"))
                .hasMessageContainingAll(
                        "1:16: error: pass 'unroll' runs on 'toy.func', not on 'builtin.module'",
                        "1:23: error: unknown operation 'toy.fnc'; did you mean 'toy.func'?",
                        "1:38: error: pass 'unroll' has no option 'factr'; did you mean 'factor'?",
                        "but found 'exakt'; did you mean 'exact'?",
                        "it must be positive",
                        "unknown dialect 'tpy'; did you mean 'toy'?",
                        "'toy.add', since it is not isolated from above");
    }

    @Test
    void rejectsBadSyntax() {
        assertThatThrownBy(() -> check("tidy")).hasMessageContaining("wrap the pipeline");
        assertThatThrownBy(() -> check("any(tidy")).hasMessageContaining("1:9: error: expected ',' or the ')'");
        assertThatThrownBy(() -> check("any(unroll{only='a})"))
                .hasMessageContaining("1:17: error: this quote or brace");
        assertThatThrownBy(() -> check("any(".repeat(10_000))).hasMessageContaining("nests more than");
    }

    @Test
    void nestsTheFlagOfAPassUnderItsAnchor() {
        Step.Run flag = PipelineParser.parseFlag(context, "<flag>", "--unroll=factor=3 mode=exact");
        Step.Nest root = new Step.Nest("builtin.module", flag.location(), List.of(flag));
        assertThat(PassPipeline.checkNestingImplicitly(root, extensions, context))
                .hasToString("builtin.module(toy.func(unroll{factor=3 full=false only= mode=exact keep=}))");
    }
}
