package dev.sluice.transform.pass;

import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.attribute.Location;
import dev.sluice.transform.extension.Extensions;
import java.util.List;
import java.util.StringJoiner;

/** Checked passes and nests for one kind of operation. It is immutable, and can run in any context, many times at once. */
public final class PassPipeline implements Stage {
    private final String anchor;
    private final Location location;
    private final List<Stage> stages;

    PassPipeline(String anchor, Location location, List<Stage> stages) {
        this.anchor = anchor;
        this.location = location;
        this.stages = List.copyOf(stages);
    }

    /**
     * Checks a whole pipeline and makes its passes. The context serves to look up the anchors of nests.
     *
     * @throws DiagnosticException with every mistake in it
     */
    public static PassPipeline check(Step.Nest root, Extensions extensions, Context context) {
        return new PipelineChecker(extensions, context, false).check(root);
    }

    /** As {@link #check}, but a pass for another operation gets a nest of its own, as flags for single passes do. */
    public static PassPipeline checkNestingImplicitly(Step.Nest root, Extensions extensions, Context context) {
        return new PipelineChecker(extensions, context, true).check(root);
    }

    /** Reads and checks a pipeline string. */
    public static PassPipeline parse(String pipeline, Extensions extensions, Context context) {
        return check(PipelineParser.parse(context, "<pipeline>", pipeline), extensions, context);
    }

    /** The name of an operation, or {@link Step#ANY}. */
    public String anchor() {
        return anchor;
    }

    public Location location() {
        return location;
    }

    public List<Stage> stages() {
        return stages;
    }

    public boolean runsOn(Operation op) {
        if (!anchor.equals(Step.ANY)) {
            return op.is(anchor);
        }
        for (Stage stage : stages) {
            if (stage instanceof ScheduledPass pass && !pass.definition().runsOn(op.name())) {
                return false;
            }
        }
        return op.has(Trait.ISOLATED_FROM_ABOVE);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(",", anchor + "(", ")");
        for (Stage stage : stages) {
            text.add(stage.toString());
        }
        return text.toString();
    }
}
