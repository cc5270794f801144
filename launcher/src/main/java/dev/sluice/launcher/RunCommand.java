package dev.sluice.launcher;

import dev.sluice.host.Sluice;
import java.util.List;

/** {@code pipeline run DESCRIPTOR FILE...} */
final class RunCommand implements Command {
    @Override
    public List<String> flagsWithValues() {
        return List.of("set", "o", "d");
    }

    @Override
    public boolean run(Arguments arguments, Sluice sluice, Console console) {
        RunJob job = new RunJob(arguments);
        return job.run(job.pipeline(sluice), console);
    }
}
