package dev.sluice.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the generated code does is tested in the modules that compile it. */
class DialectCompilerTest {
    private static final String HEADER = "dialect toy { package com.acme.toy }\n";

    @TempDir
    Path folder;

    private Path compile(String name, String text, Path... classPath) throws IOException {
        Path file = Files.writeString(folder.resolve(name + ".dialect"), text);
        DialectCompiler.compile(
                List.of(file), List.of(classPath), folder.resolve(name + "-java"), folder.resolve(name + "-resources"));
        return folder.resolve(name + "-java/com/acme/" + name);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            op a(x: i33x)                                    | 3:9: error: 'i33x' is no type
            op a(x: i32, x: i32)                             | 3:14: error: 'x' is declared twice
            op a() { traits Puer }                           | 3:17: error: unknown trait 'Puer'
            op a() { folds A.b }                             | 3:10: error: expected '}' or one of attr, region
            op a[T](x: i32)                                  | 3:6: error: no operand or result is declared as just 'T'
            op a(x: i32) { format "$y attr-dict" }           | 3:25: error: 'y' is no operand, attribute
            op a(x: i32) { format "$x" }                     | 3:23: error: the format needs an attr-dict
            op a(x: i32) { format "attr-dict" }              | error: the format leaves out 'x'
            op a(x: Type) { format "$x attr-dict" }          | error: the type of 'x' in 'a' follows from nothing in the format
            op a(x: i32?) { format "($x)? attr-dict" }       | error: an optional group needs an anchor
            op a(x: other.Thing)                             | 3:9: error: 'other' is not imported
            op a() { requires mfma }                         | error: 'requires' needs the dialect to name its table of chips
            op a() { attr k: K = c } enum K { a, b }         | 3:22: error: K has no case 'c'
            op a(x: C) constraint C = like(C)                | error: 'C' is defined in terms of itself
            op a() op b()                                    | 3:11: error: 'b' needs a /// comment
            type t(n: i32)                                   | 3:8: error: the format of 't' leaves out 'n'
            op a() { format "attr-dict }                     | error: the closing " is missing
            """)
    void aMistakeGetsItsPlaceAndWritesNothing(String declaration, String message) {
        assertThatThrownBy(() -> compile("toy", HEADER + "/// A.\n" + declaration))
                .isInstanceOf(DefinitionException.class)
                .hasMessageContaining(message)
                .hasMessageContaining(declaration + "\n");
        assertThat(folder.resolve("toy-java")).doesNotExist();
    }

    @Test
    void aFileAsWindowsSavesItGivesTheSameCode() throws IOException {
        String text = HEADER + "/// Größer.\n/// ```\n/// toy.a\n/// ```\nop a() {\n\tformat \"attr-dict\"\n}";
        String plain = Files.readString(compile("toy", text).resolve("impl/ToyDialect.java"));
        assertThat(compile("toy", "\uFEFF" + text.replace("\n", "\r\n")).resolve("impl/ToyDialect.java"))
                .content(UTF_8)
                .isEqualTo(plain);
    }

    @Test
    void theClassesOfARemovedOperationGo() throws IOException {
        assertThat(compile("toy", HEADER + "/// A.\nop first()").resolve("FirstOp.java"))
                .exists();
        assertThat(compile("toy", HEADER + "/// B.\nop second()").resolve("FirstOp.java"))
                .doesNotExist();
    }

    @Test
    void oneEntryCoversAClassOfTypesAndAttributesAreKeyedByTheirRule() throws IOException {
        Path java = compile("toy", HEADER + """
                host attribute array(string) { java com.acme.Words via Hosts.words }
                /// A.
                op a(narrow: i32, wide: i64) { attr sizes: array(i32) attr words: array(string) }
                """);
        assertThat(java.resolve("AOp.java"))
                .content()
                .contains(
                        "IntegerType narrowType()", "IntegerType wideType()", "List<Integer> sizes()", "Words words()");
    }

    @Test
    void aHostEntryMayBeRepeatedButNotContradicted() throws IOException {
        compile("toy", HEADER + "host attribute i32 { python \"int | IntegerAttr\" }");
        assertThatThrownBy(() -> compile("toy", HEADER + "host attribute i32 { python \"float\" }"))
                .hasMessageContaining("toy.dialect:2:29: error: 'i32' is mapped to the python type 'float' here")
                .hasMessageMatching("(?s).*builtin-hosts.dialect:\\d+:\\d+: note: but to 'int \\| IntegerAttr' here.*");
    }

    @Test
    void theEntriesOfAnImportCountToo() throws IOException {
        compile(
                "toy",
                HEADER
                        + "/// A handle.\ntype handle\nhost type HandleType { java com.acme.Handle via com.acme.Handles }");
        String user = "dialect user { package com.acme.user import toy }\n/// A.\nop a(x: !toy.handle)\n";
        assertThat(compile("user", user, folder.resolve("toy-resources")).resolve("AOp.java"))
                .content()
                .contains("Handle xType()");
        assertThatThrownBy(() -> compile(
                        "user",
                        user + "host type toy.HandleType { java com.acme.Other }",
                        folder.resolve("toy-resources")))
                .hasMessageContainingAll(
                        "user.dialect:4",
                        "'com.acme.Other'",
                        "toy.dialect:4",
                        "'com.acme.Handle via com.acme.Handles'");
    }
}
