package dev.sluice.dialect.rocdl.impl;

import dev.sluice.dialect.gpu.AttachTarget;
import dev.sluice.dialect.rocdl.AmdChip;
import dev.sluice.dialect.rocdl.RocdlTargetAttr;
import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Contributes the rocdl dialect, and the pass that attaches its target. */
public final class RocdlModule extends PluginModule {
    private static final PassOption<String> CHIP =
            PassOption.string("chip", "gfx900", "The chip to compile for").validatedBy(AmdChip::named);
    private static final PassOption<String> TRIPLE = PassOption.string("triple", "amdgcn-amd-amdhsa", "LLVM's triple");
    private static final PassOption<String> FEATURES =
            PassOption.string("features", "", "LLVM's features, such as +wavefrontsize64");
    private static final PassOption<String> ABI =
            PassOption.choice("abi", "600", TargetChecks.ABI_VERSIONS, "The version of the code object, times 100");
    private static final PassOption<Boolean> WAVE64 =
            PassOption.bool("wave64", true, "Tells AMD's device library that a wavefront has 64 lanes");
    private static final PassOption<Boolean> FAST = PassOption.bool("fast", false, "Allows fast, inexact maths");
    private static final PassOption<Boolean> DAZ = PassOption.bool("daz", false, "Reads subnormal floats as zero");
    private static final PassOption<Boolean> FINITE_ONLY =
            PassOption.bool("finite-only", false, "Assumes that no float is infinite or NaN");
    private static final PassOption<Boolean> UNSAFE_MATH =
            PassOption.bool("unsafe-math", false, "Allows rewrites that change the results of maths");
    private static final PassOption<Boolean> CORRECT_SQRT =
            PassOption.bool("correct-sqrt", true, "Rounds square roots correctly");

    @Override
    protected void contribute() {
        dialect(new RocdlDialect());
        pass(PassDefinition.named("rocdl-attach-target")
                .summary("Gives each gpu.module an AMD chip to be compiled for")
                .options(
                        AttachTarget.MODULE,
                        TRIPLE,
                        CHIP,
                        FEATURES,
                        ABI,
                        AttachTarget.OPTIMIZATION,
                        WAVE64,
                        FAST,
                        DAZ,
                        FINITE_ONLY,
                        UNSAFE_MATH,
                        CORRECT_SQRT,
                        AttachTarget.LIBRARIES)
                .create((options, extensions) -> new AttachTarget(options, context -> target(context, options))));
    }

    private static Attribute target(Context context, PassOptions options) {
        List<NamedAttribute> flags = new ArrayList<>();
        // A flag records that an option departs from its default.
        Map.of(
                        "no_wave64",
                        WAVE64,
                        "fast",
                        FAST,
                        "daz",
                        DAZ,
                        "finite_only",
                        FINITE_ONLY,
                        "unsafe_math",
                        UNSAFE_MATH,
                        "unsafe_sqrt",
                        CORRECT_SQRT)
                .forEach((flag, option) -> {
                    if (!options.get(option).equals(option.defaultValue())) {
                        flags.add(new NamedAttribute(flag, UnitAttr.of(context)));
                    }
                });
        return RocdlTargetAttr.of(
                context,
                options.get(AttachTarget.OPTIMIZATION),
                options.get(TRIPLE),
                options.get(CHIP),
                options.get(FEATURES),
                options.get(ABI),
                AttachTarget.flags(context, flags),
                AttachTarget.libraries(options));
    }
}
