package dev.sluice.backend.llvm.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.text.IrText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LlvmToolsTest {
    private final Operation module = IrText.parseModule(Context.of(), "module {}");

    @TempDir
    Path folder;

    private void install(String name, String version) throws IOException {
        Path file = Files.writeString(folder.resolve(name), "#!/bin/sh\necho '" + version + "'\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private String find(String name) {
        return new LlvmTools(Map.of(LlvmTools.FOLDER_VARIABLE, folder.toString()))
                .get(name, module)
                .name();
    }

    @Test
    void prefersTheNameWithTheVersion() throws IOException {
        install("llc", "LLVM version 22.1.0");
        install("llc-22", "LLVM version 22.1.8");
        assertThat(find("llc")).isEqualTo("llc-22");
    }

    @Test
    void takesAPlainNameOfTheRightVersion() throws IOException {
        install("ld.lld", "Debian LLD 22.1.8 (compatible with GNU linkers)");
        assertThat(find("ld.lld")).isEqualTo("ld.lld");
    }

    @Test
    void refusesAnotherVersion() throws IOException {
        install("opt", "LLVM version 19.1.7");
        assertThatThrownBy(() -> find("opt")).hasMessageContaining("opt is 19").hasMessageContaining("llvm-22");
    }

    @Test
    void saysWhatToInstall() {
        assertThatThrownBy(() -> find("ld.lld"))
                .isInstanceOf(DiagnosticException.class)
                .hasMessageContaining("it was not found")
                .hasMessageContaining("lld-22");
    }
}
