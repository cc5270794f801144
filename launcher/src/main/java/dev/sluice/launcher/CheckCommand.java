package dev.sluice.launcher;

import dev.sluice.host.Pipeline;
import dev.sluice.host.Sluice;
import dev.sluice.transform.pass.Fork;
import dev.sluice.transform.pass.PassPipeline;
import dev.sluice.transform.pass.Stage;
import java.util.List;
import java.util.stream.Collectors;

/** {@code pipeline check DESCRIPTOR}: checks every branch, and prints the steps taken as a pipeline string. */
final class CheckCommand implements Command {
    @Override
    public List<String> flagsWithValues() {
        return List.of("set");
    }

    @Override
    public boolean run(Arguments arguments, Sluice sluice, Console console) {
        List<String> settings = arguments.values("set");
        arguments.refuseOthers();
        Pipeline pipeline = RunJob.configure(sluice, arguments.operand("one descriptor"), settings);
        console.print(layOut(pipeline.checkAllBranches(), "") + "\n");
        return true;
    }

    private static String layOut(Stage stage, String indent) {
        if (stage instanceof Fork fork) {
            return fork.branches().stream()
                    .map(branch -> layOut(branch, indent + "  "))
                    .collect(Collectors.joining(" |\n", indent + "fork[\n", "\n" + indent + "]"));
        }
        if (!(stage instanceof PassPipeline nest) || nest.stages().isEmpty()) {
            return indent + stage;
        }
        return nest.stages().stream()
                .map(inner -> layOut(inner, indent + "  "))
                .collect(Collectors.joining(",\n", indent + nest.anchor() + "(\n", "\n" + indent + ")"));
    }
}
