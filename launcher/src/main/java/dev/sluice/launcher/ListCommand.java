package dev.sluice.launcher;

import static java.util.Objects.requireNonNull;

import dev.sluice.host.Sluice;
import dev.sluice.ir.definition.Definitions;
import dev.sluice.ir.definition.LoadedDialect;
import dev.sluice.plugin.Translation;
import dev.sluice.transform.extension.Offer;
import dev.sluice.transform.pass.PassDefinition;
import java.util.List;

/** {@code pipeline list KIND}: one a line, the name first. */
final class ListCommand implements Command {
    private static final List<String> KINDS =
            List.of("dialects", "ops", "passes", "pipelines", "bundles", "translations");

    @Override
    public boolean run(Arguments arguments, Sluice sluice, Console console) {
        arguments.refuseOthers();
        String kind = arguments.operand("one of " + String.join(", ", KINDS));
        Table table = new Table();
        switch (kind) {
            case "dialects" ->
                dialects(sluice.newContext().definitions())
                        .forEach(dialect -> table.add(
                                dialect.name(), dialect.documentation().summary()));
            case "ops" -> addOps(sluice.newContext().definitions(), table);
            case "passes" -> addOffers(sluice.extensions().offers(PassDefinition.class), table);
            case "translations" -> addOffers(sluice.extensions().offers(Translation.class), table);
            case "pipelines" ->
                sluice.pipelineNames()
                        .forEach(name -> table.add(name, sluice.pipeline(name).description()));
            case "bundles" ->
                sluice.bundles()
                        .forEach(bundle -> table.add(bundle.name(), bundle.version() + "  " + bundle.description()));
            default ->
                throw new UsageException("cannot list '" + kind + "'; expected one of " + String.join(", ", KINDS));
        }
        console.print(table.toString());
        return true;
    }

    private static List<LoadedDialect> dialects(Definitions definitions) {
        return definitions.dialectNames().stream()
                .map(name -> requireNonNull(definitions.findDialect(name)))
                .toList();
    }

    private static void addOps(Definitions definitions, Table table) {
        dialects(definitions).forEach(dialect -> addOps(dialect, definitions, table));
    }

    static void addOps(LoadedDialect dialect, Definitions definitions, Table table) {
        for (String name : dialect.opNames()) {
            table.add(name, definitions.op(name).definition().documentation().summary());
        }
    }

    private static void addOffers(List<? extends Offer<?>> offers, Table table) {
        for (Offer<?> offer : offers) {
            table.add(offer.name(), String.join(" ", offer.tag(PassDefinition.SUMMARY_TAG)));
        }
    }
}
