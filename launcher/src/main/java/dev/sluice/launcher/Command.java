package dev.sluice.launcher;

import dev.sluice.host.Sluice;
import dev.sluice.ir.diagnostic.Suggestions;
import java.util.List;

/** What follows {@code pipeline} on the command line. */
interface Command {
    List<String> NAMES = List.of("run", "watch", "opt", "translate", "list", "describe", "check", "new");

    /** The flags whose value may be the next word, besides {@code --plugin}. */
    default List<String> flagsWithValues() {
        return List.of();
    }

    /** Returns false if it has reported an error. It may throw one instead. */
    boolean run(Arguments arguments, Sluice sluice, Console console);

    static Command named(String name) {
        return switch (name) {
            case "run" -> new RunCommand();
            case "watch" -> new WatchCommand();
            case "opt" -> new OptCommand();
            case "translate" -> new TranslateCommand();
            case "list" -> new ListCommand();
            case "describe" -> new DescribeCommand();
            case "check" -> new CheckCommand();
            case "new" -> new NewCommand();
            default -> throw new UsageException("unknown command '" + name + "'" + Suggestions.didYouMean(name, NAMES));
        };
    }
}
