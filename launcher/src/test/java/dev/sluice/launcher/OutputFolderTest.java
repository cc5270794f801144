package dev.sluice.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.Location;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputFolderTest {
    @TempDir
    Path folder;

    private static List<Product> products(String... names) {
        return Stream.of(names)
                .map(name -> new Product(name, true, Location.unknown(Context.of()), out -> {
                    out.write(name.getBytes(UTF_8));
                    return true;
                }))
                .toList();
    }

    @Test
    void noNameLeavesTheFolderOrMeetsAnother() {
        OutputFolder.write(
                folder.resolve("out"), products("../up.x", "/root.x", "a/b.x", "a%2Fb.x", "é.x", "plain_1.x"));
        assertThat(folder.toFile().list()).containsExactly("out");
        assertThat(folder.resolve("out").toFile().list())
                .containsExactlyInAnyOrder("%2E.%2Fup.x", "%2Froot.x", "a%2Fb.x", "a%252Fb.x", "%C3%A9.x", "plain_1.x");
    }

    @Test
    void writesNothingIfNamesCollideOrOneCannotBeWritten() {
        assertThatThrownBy(() -> OutputFolder.write(folder, products("a.x", "b.x", "a.x")))
                .hasMessageContaining("two outputs would both be named 'a.x'");
        assertThatThrownBy(() -> OutputFolder.write(folder, products("a.x", "long".repeat(100))))
                .hasMessageContaining("cannot write");
        assertThat(folder).isEmptyDirectory();
    }
}
