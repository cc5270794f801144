package dev.sluice.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.transform.pass.Artifact;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Descriptors that extend others, fork, or hold pipeline strings. */
class CombiningTest extends HostTestBase {
    private static final String EMIT = "emit-toy{chip=small words=%s}";

    @BeforeEach
    void writeBases() {
        write(
                "inner.yaml",
                "steps: [{nest: toy.unit, steps: [{emit-toy: {words: [one]}}, {emit-toy: {words: [two]}, name: second}]}]");
        write("stock/base.yaml", """
                parameters: {mood: {default: calm, values: [calm, loud]}}
                steps: [{greet: , when: {mood: [loud]}}, {include: ../inner.yaml}]
                """);
    }

    @Test
    void editsReachIntoIncludesAndNests() {
        Pipeline extended = pipeline(start(), """
                extends: base
                parameters: {word: {default: mine}}
                edits:
                  - {before: emit-toy, steps: [{emit-toy: {words: ["${word}"]}}]}
                  - {replace: second, steps: [greet]}
                """);
        assertThat(extended.passes())
                .hasToString(
                        "builtin.module(toy.unit(" + EMIT.formatted("mine") + "," + EMIT.formatted("one") + ",greet))");
        assertThat(extended.parameters()).extracting(Pipeline.Parameter::name).containsExactly("mood", "word");
    }

    @Test
    void anInsertedStepSharesTheConditionOfItsNeighbour() {
        Pipeline extended =
                pipeline(start(), "{extends: base, edits: [{after: greet, steps: [crash]}, {drop: ../inner.yaml}]}");
        assertThat(extended.passes()).hasToString("builtin.module()");
        assertThat(extended.with("mood", "loud").passes()).hasToString("builtin.module(greet,crash)");
    }

    @Test
    void anExtensionCanBeExtended() {
        write(
                "middle.yaml",
                "{extends: base, parameters: {mood: {default: loud}}, edits: [{replace: ../inner.yaml, steps: [crash]}]}");
        assertThat(pipeline(start(), "{extends: middle.yaml, edits: [{before: crash, steps: [greet]}]}")
                        .passes())
                .hasToString("builtin.module(greet,greet,crash)");
    }

    @Test
    void sharedStepsRunOnceAndEachBranchEmits() {
        Pipeline forked = pipeline(start(), """
                parameters: {chips: {default: "small, large"}}
                steps:
                  - greet
                  - fork: {chip: "${chips}"}
                    steps: [{pipeline: "builtin.module(toy.unit(emit-toy{chip=${chip}}))"}]
                """);
        Result result = run(forked, UNITS);
        assertThat(result.warnings()).hasSize(1);
        assertThat(result.artifacts())
                .extracting(Artifact::fileName)
                .containsExactly("a.small.txt", "b.small.txt", "a.large.txt", "b.large.txt");
        assertRefused(() -> forked.with("chips", "small}) crash(").passes()).hasMessageContaining("option 'chip'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {extends: base, edits: [{drop: secnd}]}                               | 1:32: error: no step is named 'secnd'; did you mean 'second'?
            {extends: base, steps: []}                                            | either 'steps', or 'extends' with 'edits'
            {extends: base, edits: [{befor: greet, steps: []}]}                   | did you mean 'before'?
            {extends: base, edits: [{before: second, steps: [gret]}]}             | 1:50: error: unknown pass 'gret'
            {extends: test.yaml}                                                  | extend each other in a circle
            steps: [{fork: {x: [a, a]}, steps: [greet]}]                          | the x 'a' is given twice
            steps: [{fork: {x: [a1, b]}, steps: [{greet: , when: {x: [a*]}}]}]    | 1:25: error: no step of the fork is for the x 'b'
            steps: [{nest: toy.unit, steps: [{fork: {x: a}, steps: [greet]}]}]    | a fork cannot be within a nest
            steps: [{pipeline: "greet,emit-tyo"}]                                 | test.yaml:1>:1:7: error: unknown pass 'emit-tyo'
            """)
    void mistakesGetTheirPlace(String yaml, String message) {
        assertRefused(() -> pipeline(start(), yaml).passes()).hasMessageContaining(message);
    }
}
