package dev.sluice.plugin;

import dev.sluice.ir.Operation;
import dev.sluice.transform.extension.Extension;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.PassDefinition;
import java.util.List;
import java.util.Map;

/** Turns IR into another format. Its name, such as {@code mlir-to-c}, is a flag of {@code pipeline translate}. */
public interface Translation extends Extension {
    /** One line, with no full stop. */
    String summary();

    /**
     * Translates a valid module. Any number of threads may call at once.
     *
     * @throws DiagnosticException if something in the module has no translation
     */
    byte[] translate(Operation module, Extensions extensions);

    @Override
    default Map<String, List<String>> tags() {
        return Map.of(PassDefinition.SUMMARY_TAG, List.of(summary()));
    }
}
