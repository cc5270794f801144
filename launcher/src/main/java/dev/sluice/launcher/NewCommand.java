package dev.sluice.launcher;

import static java.util.Objects.requireNonNull;

import dev.sluice.host.Sluice;
import dev.sluice.host.support.HostErrors;
import dev.sluice.plugin.ProjectTemplate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.lang.model.SourceVersion;

/** {@code pipeline new KIND NAME}: writes a project from a bundle's template. */
final class NewCommand implements Command {
    private static final String NAME = "[a-z][a-z0-9]*(_[a-z][a-z0-9]*)*";

    @Override
    public List<String> flagsWithValues() {
        return List.of("d", "package");
    }

    @Override
    public boolean run(Arguments arguments, Sluice sluice, Console console) {
        String givenFolder = arguments.value("d");
        String givenPackage = arguments.value("package");
        arguments.refuseOthers();
        List<String> kinds = sluice.extensions().names(ProjectTemplate.class);
        List<String> operands = arguments.operands();
        if (operands.size() != 2 || !kinds.contains(operands.get(0))) {
            throw new UsageException(
                    kinds.isEmpty()
                            ? "no bundle provides a project template"
                            : "expected 'pipeline new " + String.join("|", kinds) + " NAME'");
        }
        String name = operands.get(1);
        if (!name.matches(NAME)) {
            throw new UsageException(
                    "'" + name + "' cannot be a name; use lower-case words joined by underscores, as in 'my_ops2'");
        }
        String javaPackage = Objects.requireNonNullElse(givenPackage, "com.example." + name);
        if (!SourceVersion.isName(javaPackage) || !javaPackage.matches("(?!java(\\.|$))[\\w.]+")) {
            throw new UsageException("'" + javaPackage + "' cannot be a Java package; choose one with --package");
        }
        Path folder = Arguments.path(Objects.requireNonNullElse(givenFolder, name));
        ProjectTemplate.Project project = create(
                requireNonNull(sluice.extensions().find(ProjectTemplate.class, operands.get(0)))
                        .get(),
                new ProjectTemplate.Request(name, javaPackage, Help.version(), sluice.newContext()));
        try {
            write(project.files(), folder);
        } catch (IOException e) {
            throw HostErrors.cannot("write", folder, e);
        }
        console.print("Wrote a Maven project in " + folder + "\n\n" + project.nextSteps());
        return true;
    }

    private static ProjectTemplate.Project create(ProjectTemplate template, ProjectTemplate.Request request) {
        try {
            return template.create(request);
        } catch (IllegalArgumentException unsuitable) {
            throw new UsageException(String.valueOf(unsuitable.getMessage()));
        }
    }

    /** The folder appears whole, by one rename, which fails if the name has been taken meanwhile. */
    private static void write(Map<String, String> files, Path folder) throws IOException {
        Path target = folder.toAbsolutePath();
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
            throw HostErrors.error("'" + folder + "' already exists; name a new folder with -d");
        }
        try (Staging staging = new Staging(Files.createDirectories(target.getParent()))) {
            Path draft = Files.createDirectory(staging.folder().resolve("project"));
            for (Map.Entry<String, String> file : files.entrySet()) {
                Path path = draft.resolve(file.getKey());
                Files.createDirectories(path.getParent());
                Files.writeString(path, file.getValue());
            }
            Files.move(draft, target);
        }
    }
}
