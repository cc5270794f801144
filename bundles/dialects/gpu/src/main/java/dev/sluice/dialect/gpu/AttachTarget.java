package dev.sluice.dialect.gpu;

import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassOptions;
import dev.sluice.transform.pass.PassRun;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The pass that gives modules a vendor's target. Each vendor declares its own options beside the common ones here. */
public final class AttachTarget implements Pass {
    public static final PassOption<String> MODULE = PassOption.string(
                    "module", "", "A regular expression; only modules with a match in their name get the target")
            .validatedBy(java.util.regex.Pattern::compile);

    public static final PassOption<Integer> OPTIMIZATION =
            PassOption.integer("O", 2, "The level of optimisation, from 0 to 3").validatedBy(AttachTarget::checkLevel);

    public static final PassOption<List<String>> LIBRARIES = PassOption.list("l", "Bitcode files to link in");

    private final java.util.regex.@Nullable Pattern names;
    private final Function<Context, Attribute> target;

    public AttachTarget(PassOptions options, Function<Context, Attribute> target) {
        String pattern = options.get(MODULE);
        this.names = pattern.isEmpty() ? null : java.util.regex.Pattern.compile(pattern);
        this.target = target;
    }

    private static void checkLevel(int level) {
        if (level < 0 || level > 3) {
            throw new IllegalArgumentException("expected a level from 0 to 3");
        }
    }

    /** The dictionary of a target's flags, or null if it has none. */
    public static @Nullable DictionaryAttr flags(Context context, List<NamedAttribute> flags) {
        return flags.isEmpty() ? null : DictionaryAttr.of(context, flags);
    }

    /** The files that a target links in, or null if there are none. */
    public static @Nullable List<String> libraries(PassOptions options) {
        return options.get(LIBRARIES).isEmpty() ? null : options.get(LIBRARIES);
    }

    @Override
    public void run(PassRun run) {
        Attribute attribute;
        try {
            attribute = target.apply(run.context());
        } catch (IllegalArgumentException invalid) {
            throw run.op().error("cannot be given this target: " + invalid.getMessage());
        }
        for (GpuModuleOp module : GpuModules.within(run.op())) {
            if (names == null || names.matcher(module.symName()).find()) {
                Targets.attach(module, attribute);
            }
        }
    }
}
