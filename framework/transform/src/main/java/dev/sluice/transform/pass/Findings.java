package dev.sluice.transform.pass;

import dev.sluice.ir.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.List;

/** What the passes on one operation and on those within it gave, in an order that threads do not affect. */
final class Findings {
    final List<Diagnostic> warnings = new ArrayList<>(0);
    final List<Artifact> artifacts = new ArrayList<>(0);

    void addAll(Findings nested) {
        warnings.addAll(nested.warnings);
        artifacts.addAll(nested.artifacts);
    }
}
