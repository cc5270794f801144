package dev.sluice.backend.llvm.compile;

import dev.sluice.backend.tools.Scratch;
import dev.sluice.backend.tools.Tool;
import dev.sluice.ir.Operation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** LLVM's programs on this machine. Each is looked for once, when it is first needed, by any thread. */
public final class LlvmTools {
    /** Another major version would silently ignore the attributes that it does not know. */
    public static final int VERSION = 22;

    /** Names the folder that holds the programs, in place of the {@code PATH}. */
    public static final String FOLDER_VARIABLE = "SLUICE_LLVM_BIN";

    private static final Pattern MAJOR_VERSION = Pattern.compile("(?:LLVM version|LLD) (\\d+)\\.");

    private final Map<String, String> environment;
    private final Map<String, Tool> found = new HashMap<>();

    public LlvmTools(Map<String, String> environment) {
        this.environment = environment;
    }

    /** A program such as {@code llc}. If there is none of the right version, that is an error at {@code module}. */
    public synchronized Tool get(String name, Operation module) {
        Tool tool = found.get(name);
        if (tool == null) {
            tool = find(name, module);
            found.put(name, tool);
        }
        return tool;
    }

    private Tool find(String name, Operation module) {
        String versioned = name + "-" + VERSION;
        String problem = "it was not found";
        for (Tool tool : Tool.find(environment, FOLDER_VARIABLE, versioned, name)) {
            String version = tool.name().equals(versioned) ? String.valueOf(VERSION) : majorVersion(tool, module);
            if (version.equals(String.valueOf(VERSION))) {
                return tool;
            }
            problem = "the version of " + tool.path() + " is " + version;
        }
        throw module.error("needs " + name + " from LLVM " + VERSION + ", but " + problem
                + "; install it (on Debian, the package " + (name.equals("ld.lld") ? "lld-" : "llvm-") + VERSION
                + "), and put its folder on the PATH or in " + FOLDER_VARIABLE);
    }

    private static String majorVersion(Tool tool, Operation module) {
        try (Scratch scratch = new Scratch(module)) {
            Matcher version = MAJOR_VERSION.matcher(tool.run(scratch, List.of("--version")));
            return version.find() ? version.group(1) : "unknown";
        }
    }
}
