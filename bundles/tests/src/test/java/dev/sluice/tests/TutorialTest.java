package dev.sluice.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Every snippet of the tutorial, other than a shell command, is in the file that was last linked before it. */
class TutorialTest {
    private static final Path TUTORIAL = Path.of("../../docs/tutorial.md");
    private static final Pattern LINK_OR_SNIPPET =
            Pattern.compile("(?ms)\\]\\((\\.\\./[^)]+)\\)|^```(\\w*)\\n(.*?)^```$");

    @Test
    void theSnippetsMatchTheExample() throws IOException {
        Path source = null;
        int snippets = 0;
        for (MatchResult found :
                LINK_OR_SNIPPET.matcher(Files.readString(TUTORIAL)).results().toList()) {
            if (found.group(1) != null) {
                source = TUTORIAL.resolveSibling(found.group(1));
                assertThat(source).exists();
            } else if (!found.group(2).equals("sh")) {
                assertThat(source).content().containsIgnoringWhitespaces(found.group(3));
                snippets++;
            }
        }
        assertThat(snippets).isPositive();
    }
}
