package dev.sluice.backend.tools;

import dev.sluice.ir.Cancellation;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A program on this machine. It runs as a child process, never through a shell. */
public final class Tool {
    private static final int MESSAGE_LINES = 12;

    private final Path program;

    private Tool(Path program) {
        this.program = program;
    }

    /**
     * The programs with any of some names, in the order of the names. They are looked for in the folder that the
     * environment gives under {@code variable}, or on its {@code PATH} if it gives none.
     */
    public static List<Tool> find(Map<String, String> environment, String variable, String... names) {
        String chosen = environment.getOrDefault(variable, "");
        List<Path> folders = new ArrayList<>();
        if (!chosen.isEmpty()) {
            folders.add(Path.of(chosen).toAbsolutePath());
        } else {
            for (String entry : environment.getOrDefault("PATH", "").split(File.pathSeparator, -1)) {
                // A relative entry would run whatever lies beside the input.
                if (Path.of(entry).isAbsolute()) {
                    folders.add(Path.of(entry));
                }
            }
        }
        List<Tool> found = new ArrayList<>();
        for (String name : names) {
            for (Path folder : folders) {
                Path program = folder.resolve(name);
                if (Files.isRegularFile(program) && Files.isExecutable(program)) {
                    found.add(new Tool(program));
                }
            }
        }
        return found;
    }

    public String name() {
        return String.valueOf(program.getFileName());
    }

    public Path path() {
        return program;
    }

    /**
     * Runs it in a scratch folder, where the arguments may name files, and returns all that it printed.
     *
     * @throws DiagnosticException at the folder's operation, if it fails or crashes
     */
    public String run(Scratch scratch, List<String> arguments) {
        List<String> command = new ArrayList<>(arguments);
        command.add(0, program.toString());
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(scratch.folder().toFile()).redirectErrorStream(true);
        // Naming the frames of a crash takes seconds, and only the message is shown.
        builder.environment().put("LLVM_DISABLE_SYMBOLIZATION", "1");
        Cancellation.check();
        try {
            return await(builder.start(), scratch);
        } catch (IOException failure) {
            throw scratch.error("cannot run " + program + ": " + failure.getMessage());
        }
    }

    private String await(Process process, Scratch scratch) throws IOException {
        Runnable kill = () -> kill(process.toHandle());
        Cancellation cancellation = Cancellation.current();
        cancellation.addListener(kill);
        try {
            process.getOutputStream().close();
            String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            int status = process.waitFor();
            Cancellation.check();
            if (status != 0) {
                throw scratch.error(name() + " failed with status " + status + essence(printed));
            }
            return printed;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw scratch.error(name() + " was interrupted");
        } finally {
            cancellation.removeListener(kill);
            process.destroyForcibly();
        }
    }

    // A tool may be a script, whose children would keep its output open.
    private static void kill(ProcessHandle process) {
        List<ProcessHandle> descendants = process.descendants().toList();
        process.destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    /** The first lines of a complaint, without the stack dump of a crash. */
    private static String essence(String printed) {
        StringBuilder text = new StringBuilder();
        for (String line : printed.lines().limit(MESSAGE_LINES).toList()) {
            if (line.startsWith("PLEASE submit") || line.startsWith("Stack dump")) {
                break;
            }
            text.append(text.length() == 0 ? ": " : "\n").append(line);
        }
        return text.toString().stripTrailing();
    }
}
