package dev.sluice.testkit;

import java.util.ArrayList;
import java.util.List;

/** For builds: writes the reference page of each dialect of one bundle on the class path. */
public final class ReferencePages {
    private ReferencePages() {}

    /** Takes the bundle's name, and the folder to write into. */
    public static void main(String[] arguments) {
        List<String> dialects = TestHost.sluice().bundles().stream()
                .filter(bundle -> bundle.name().equals(arguments[0]))
                .flatMap(bundle -> bundle.dialects().stream())
                .toList();
        if (dialects.isEmpty()) {
            System.err.println("error: " + arguments[0] + " has no dialect; call dialect(...) in its PluginModule");
            System.exit(1);
        }
        List<String> command = new ArrayList<>(List.of("describe", "-d", arguments[1]));
        command.addAll(dialects);
        Outcome outcome = TestHost.run(command, new byte[0]);
        System.err.print(outcome.errors());
        System.exit(outcome.exitCode());
    }
}
