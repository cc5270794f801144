package dev.sluice.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sluice.host.BundleInfo;
import dev.sluice.host.Pipeline;
import dev.sluice.host.Sluice;
import dev.sluice.host.support.HostErrors;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.definition.Definitions;
import dev.sluice.ir.definition.LoadedDialect;
import dev.sluice.ir.definition.ParametricDefinition;
import dev.sluice.ir.diagnostic.Suggestions;
import dev.sluice.transform.extension.Offer;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code pipeline describe NAME}: everything of that name, since a dialect and a pipeline may share one. */
final class DescribeCommand implements Command {
    @Override
    public List<String> flagsWithValues() {
        return List.of("d");
    }

    @Override
    public boolean run(Arguments arguments, Sluice sluice, Console console) {
        String folder = arguments.value("d");
        arguments.refuseOthers();
        Definitions definitions = sluice.newContext().definitions();
        if (folder != null) {
            writeReference(arguments.operands(), definitions, Arguments.path(folder));
            return true;
        }
        String name = arguments.operand("the name of one op, type, attribute, dialect, pass, pipeline or bundle");
        List<String> pages = new ArrayList<>();
        if (sluice.pipelineNames().contains(name) || Files.isRegularFile(Arguments.path(name))) {
            pages.add(pipeline(name, sluice.pipeline(name)));
        }
        Offer<PassDefinition> pass = sluice.extensions().find(PassDefinition.class, name);
        if (pass != null) {
            pages.add(pass(pass));
        }
        OpKind op = definitions.findOp(name);
        if (op != null) {
            pages.add("op " + name + "\n\n" + Reference.of(op));
        }
        addTypesAndAttributes(name.replaceFirst("^[!#]", ""), definitions, pages);
        LoadedDialect dialect = definitions.findDialect(name);
        if (dialect != null) {
            Table ops = new Table();
            ListCommand.addOps(dialect, definitions, ops);
            pages.add(heading("dialect", name, dialect.documentation().description()) + ops.under("Operations"));
        }
        for (BundleInfo bundle : sluice.bundles()) {
            if (bundle.name().equals(name)) {
                pages.add(bundle(bundle));
            }
        }
        if (pages.isEmpty()) {
            throw HostErrors.error("no op, type, attribute, dialect, pass, pipeline or bundle is named '" + name + "'"
                    + Suggestions.didYouMean(name, namesLike(name, sluice, definitions)));
        }
        console.print(String.join("\n", pages));
        return true;
    }

    private static void addTypesAndAttributes(String name, Definitions definitions, List<String> pages) {
        int dot = name.indexOf('.');
        LoadedDialect dialect = dot < 0 ? null : definitions.findDialect(name.substring(0, dot));
        ParametricDefinition type = dialect == null ? null : dialect.findType(name.substring(dot + 1));
        ParametricDefinition attribute = dialect == null ? null : dialect.findAttribute(name.substring(dot + 1));
        if (type != null) {
            pages.add("type !" + name + "\n\n" + Reference.of(type, true));
        }
        if (attribute != null) {
            pages.add("attribute #" + name + "\n\n" + Reference.of(attribute, false));
        }
    }

    /** A Markdown page for each dialect named, or for every one. */
    private static void writeReference(List<String> names, Definitions definitions, Path folder) {
        List<Product> pages = new ArrayList<>();
        for (String name : names.isEmpty() ? definitions.dialectNames() : names) {
            LoadedDialect dialect = definitions.findDialect(name);
            if (dialect == null) {
                throw HostErrors.error("no dialect is named '" + name + "'"
                        + Suggestions.didYouMean(name, definitions.dialectNames()));
            }
            pages.add(new Product(name + ".md", true, Location.unknown(dialect.context()), out -> {
                out.write(Reference.page(dialect, definitions).getBytes(UTF_8));
                return true;
            }));
        }
        OutputFolder.write(folder, pages);
    }

    private static List<String> namesLike(String name, Sluice sluice, Definitions definitions) {
        List<String> names = new ArrayList<>(sluice.pipelineNames());
        names.addAll(sluice.extensions().names(PassDefinition.class));
        names.addAll(definitions.dialectNames());
        sluice.bundles().forEach(bundle -> names.add(bundle.name()));
        String prefix = Suggestions.nearest(name.split("\\.", -1)[0], definitions.dialectNames());
        if (prefix != null) {
            names.addAll(requireNonNull(definitions.findDialect(prefix)).opNames());
        }
        return names;
    }

    private static String heading(String kind, String name, String description) {
        return kind + " " + name + "\n" + (description.isBlank() ? "" : "\n" + description.strip() + "\n");
    }

    private static String pipeline(String name, Pipeline pipeline) {
        Table parameters = new Table();
        for (Pipeline.Parameter parameter : pipeline.parameters()) {
            parameters.add(
                    parameter.name()
                            + (parameter.defaultValue() == null ? " (required)" : "=" + parameter.defaultValue()),
                    parameter.description() + choices(parameter.values()));
        }
        return heading("pipeline", name, pipeline.description()) + parameters.under("Parameters, with their defaults")
                + "\nDefined in " + pipeline.file() + "\n";
    }

    private static String pass(Offer<PassDefinition> offer) {
        PassDefinition pass = offer.get();
        Table options = new Table();
        for (PassOption<?> option : pass.options()) {
            options.add(withDefault(option), option.description() + choices(option.choices()));
        }
        String anchors = pass.anchors().isEmpty() ? "any operation" : String.join(" or ", pass.anchors());
        return heading("pass", pass.name(), pass.summary()) + options.under("Options, with their defaults")
                + "\nRuns on " + anchors + ". From the bundle " + offer.bundle() + ".\n";
    }

    private static <T> String withDefault(PassOption<T> option) {
        return option.name() + "=" + option.format(option.defaultValue());
    }

    private static String choices(List<String> values) {
        return values.isEmpty() ? "" : " (" + String.join(" | ", values) + ")";
    }

    private static String bundle(BundleInfo bundle) {
        Table provides = new Table();
        bundle.dialects().forEach(dialect -> provides.add(dialect, "Dialect"));
        bundle.extensions()
                .forEach((point, names) ->
                        names.forEach(name -> provides.add(name, point.substring(point.lastIndexOf('.') + 1))));
        return heading("bundle", bundle.name() + " " + bundle.version(), bundle.description())
                + provides.under("Provides") + "\nLoaded from " + bundle.file() + "\n";
    }
}
