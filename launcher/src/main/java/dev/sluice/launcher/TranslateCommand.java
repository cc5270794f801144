package dev.sluice.launcher;

import static java.util.Objects.requireNonNull;

import dev.sluice.host.Sluice;
import dev.sluice.ir.analysis.Placeholders;
import dev.sluice.plugin.Translation;
import dev.sluice.transform.extension.Extensions;
import java.util.List;

/** {@code pipeline translate}, which stands in for mlir-translate. */
final class TranslateCommand implements Command {
    @Override
    public List<String> flagsWithValues() {
        return List.of("o");
    }

    @Override
    public boolean run(Arguments arguments, Sluice sluice, Console console) {
        Filter filter = new Filter(arguments);
        Extensions extensions = sluice.extensions();
        List<String> names = extensions.names(Translation.class);
        List<Arguments.Flag> chosen = arguments.take(names);
        arguments.refuseOthers();
        if (chosen.size() != 1 || chosen.get(0).value() != null) {
            throw new UsageException(
                    names.isEmpty()
                            ? "no bundle provides a translation"
                            : "expected exactly one translation, with no value: --" + String.join(", --", names));
        }
        Translation translation = requireNonNull(
                        extensions.find(Translation.class, chosen.get(0).name()))
                .get();
        return filter.run(filter.read(sluice.newContext(), console), console, (module, out, warnings) -> {
            Placeholders.requireNone(module, "a translation");
            out.write(translation.translate(module, extensions));
        });
    }
}
