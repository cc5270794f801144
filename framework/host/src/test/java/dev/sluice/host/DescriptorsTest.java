package dev.sluice.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.transform.pass.Artifact;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DescriptorsTest extends HostTestBase {
    private static final String TOY = """
            description: Toys to text
            parameters:
              chip: {default: small, description: The chip}
              emit: {default: text, values: [text, mlir]}
            steps:
              - nest: toy.unit
                steps:
                  - emit-toy: {chip: "${chip}", words: [for, "the ${chip} one"]}
                    when: {emit: [text]}
              - greet:
                when: {emit: mlir}
            """;

    @Test
    void parametersChooseValuesAndBranches() {
        Sluice sluice = start();
        Pipeline toy = pipeline(sluice, TOY);
        Artifact artifact = run(toy.with("chip", "large"), UNITS).artifact("b");
        assertThat(artifact.fileName()).isEqualTo("b.large.txt");
        assertThat(artifact.text()).isEqualTo("1.0[for, the large one]");
        assertThat(installed(sluice)).doesNotContain("fixture.greet");
        assertThat(toy.with("emit", "mlir").passes()).hasToString("builtin.module(greet)");
    }

    @Test
    void includesTakeArgumentsAndParametersOfTheSameName() {
        write("stock/toy.yaml", TOY);
        write("parts/large.yaml", "steps: [{include: toy, with: {chip: large}}]");
        Sluice sluice = start();
        assertThat(sluice.pipelineNames()).containsExactly("toy");
        Pipeline both = pipeline(sluice, """
                parameters: {chip: {default: large}}
                steps: [include: toy, include: parts/large.yaml]
                """);
        assertThat(run(both.with("chip", "small"), "toy.unit \"a\"").artifacts())
                .extracting(Artifact::fileName)
                .containsExactly("a.small.txt", "a.large.txt");
        assertThat(run(both, "toy.unit \"a\"").artifacts())
                .extracting(Artifact::chip)
                .containsOnly("large");
    }

    @Test
    void refusesACircleOfIncludes() {
        write("parts/other.yaml", "steps: [include: ../test.yaml]");
        assertRefused(() ->
                        pipeline(start(), "steps: [include: parts/other.yaml]").passes())
                .hasMessageContaining("test.yaml -> other.yaml -> test.yaml");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            steps:\\n  - nest     | stepz:\\n  - nest     | 5:1  | unknown key 'stepz'; did you mean 'steps'?
            default: small        | defualt: small        | 3:10 | unknown key 'defualt'; did you mean 'default'?
            default: small        | default: smal         | 3:19 | did you mean 'small'?
            `default: small, `    | ``                    | 3:3  | give it with --set chip=VALUE
            default: text         | default: txt          | 4:19 | must be one of text, mlir, but is 'txt'
            nest: toy.unit        | nest: toy.unt         | 6:11 | unknown operation 'toy.unt'; did you mean 'toy.unit'?
            nest: toy.unit        | nest: builtin.module  | 8:9  | runs on 'toy.unit', not on 'builtin.module'
            nest: toy.unit        | nset: toy.unit        | 6:5  | unknown key 'nset'; did you mean 'nest'?
            emit-toy              | emit-tyo              | 8:9  | unknown pass 'emit-tyo'; did you mean 'emit-toy'?
            words:                | wrods:                | 8:37 | has no option 'wrods'; did you mean 'words'?
            "${chip}"             | "${chpi}"             | 8:26 | has no parameter 'chpi'; did you mean 'chip'?
            "${chip}"             | ${chip}               | 8:27 | put quotes around
            when: {emit: [text]}  | wehn: {emit: [text]}  | 9:9  | unknown key 'wehn'; did you mean 'when'?
            when: {emit: [text]}  | when: {emit: [txt]}   | 9:23 | did you mean 'text'?
            greet                 | gret                  | 10:5 | unknown pass 'gret'; did you mean 'greet'?
            when: {emit: mlir}    | volume: 11            | 11:5 | indent 'volume' further
            greet:                | include: absent.yaml  | 10:14| does not exist
            description: Toys     | steps: Toys           | 5:1  | 'steps' is given twice
            """)
    void pointsAtAMistake(String right, String wrong, String place, String message) {
        String yaml = TOY.replace(right.replace("\\n", "\n"), wrong.replace("\\n", "\n"));
        assertRefused(() -> pipeline(start(), yaml).passes())
                .hasMessageContainingAll("test.yaml:" + place + ": error: ", message, "^\n");
    }

    @Test
    void namesANoBreakSpaceThatBreaksTheYaml() {
        assertRefused(() -> pipeline(start(), TOY.replace("description: Toys", "description:\u00A0Toys")))
                .hasMessageContaining("line 1 has a no-break space");
    }

    @Test
    void checkingAllBranchesFindsAWrongOptionInOneNotTaken() {
        Pipeline toy = pipeline(start(), TOY.replace("greet:", "greet: {loud: true}"));
        assertThat(run(toy, UNITS).artifacts()).hasSize(2);
        assertRefused(toy::checkAllBranches).hasMessageContaining("pass 'greet' has no option 'loud'");
    }

    @Test
    void blamesTheCommandLineForItsValues() {
        Pipeline toy = pipeline(start(), TOY);
        assertRefused(() -> toy.withFromCommandLine("chip", "larg").passes())
                .hasMessageStartingWith("<command line>:1:12: error: ")
                .hasMessageEndingWith("did you mean 'large'?\n--set chip=larg\n           ^\n");
        assertRefused(() -> toy.withFromCommandLine("chips", "large").passes())
                .hasMessageStartingWith(
                        "<command line>:1:7: error: test.yaml has no parameter 'chips'; did you mean 'chip'?");
    }

    @Test
    void inputWithNothingToCompileIsAnErrorUnlessTheNestIsOptional() {
        Sluice sluice = start();
        assertRefused(() -> run(pipeline(sluice, TOY), "module {}"))
                .hasMessageContaining("the input has no 'toy.unit'");
        String optional = TOY.replace("nest: toy.unit", "nest: toy.unit\n    optional: true");
        assertThat(run(pipeline(sluice, optional), "module {}").artifacts()).isEmpty();
    }

    @Test
    void readsFilesAsPeopleSaveThem() throws IOException {
        Sluice sluice = start();
        String expected = pipeline(sluice, TOY).passes().toString();
        String windows = "\uFEFF" + TOY.replace("Toys", "Spielzeug für").strip().replace("\n", "\r\n");
        assertThat(pipeline(sluice, windows).passes()).hasToString(expected);
        Path wide = Files.writeString(folder.resolve("wide.yaml"), windows, StandardCharsets.UTF_16LE);
        assertThat(sluice.pipeline(wide).passes()).hasToString(expected);
    }
}
