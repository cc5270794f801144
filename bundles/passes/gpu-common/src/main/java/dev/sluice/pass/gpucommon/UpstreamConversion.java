package dev.sluice.pass.gpucommon;

import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.pass.llvmcommon.LlvmSettings;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.LoweringPass;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.convert.Settings;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.extension.Offer;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassOptions;
import dev.sluice.transform.pass.PassRun;
import dev.sluice.transform.rewrite.FrozenPatterns;
import dev.sluice.transform.rewrite.GreedyDriver;
import dev.sluice.transform.rewrite.PatternSet;
import java.util.ArrayList;
import java.util.List;

/**
 * A pass that does what mlir-opt's {@code convert-gpu-to-*} does: it folds, and then applies a vendor's lowerings with
 * the rewrites for all vendors and every installed lowering to the llvm dialect.
 */
public final class UpstreamConversion implements Pass {
    public static final PassOption<List<String>> ALLOWED_DIALECTS =
            PassOption.dialects("allowed-dialects", "The other dialects to lower; by default, all");

    private static final List<String> REWRITES =
            List.of("gpu-derived-ids", "gpu-all-reduce-by-branches", "gpu-reductions");

    private final LoweringPass lowering;

    public UpstreamConversion(PassOptions options, Extensions extensions, Settings own, Lowering... vendor) {
        List<Lowering> lowerings = new ArrayList<>(List.of(vendor));
        for (String name : REWRITES) {
            for (Offer<Lowering> offer : extensions.offers(Lowering.class)) {
                if (offer.name().equals(name)) {
                    lowerings.add(offer.get());
                }
            }
        }
        lowering = LoweringPass.of(lowerings.toArray(new Lowering[0]))
                .andInstalled(extensions, "llvm", options.get(ALLOWED_DIALECTS))
                .with(own.with(DeviceSettings.AS_UPSTREAM, true)
                        .with(Setting.INDEX_BITWIDTH, options)
                        .with(LlvmSettings.BARE_POINTERS, options))
                .rejecting("gpu");
    }

    /** Starts the pass's definition, with the options that this reads. */
    public static PassDefinition.Draft named(String name) {
        return PassDefinition.named(name)
                .anchor(GpuOps.MODULE)
                .options(ALLOWED_DIALECTS, Setting.INDEX_BITWIDTH.option(), LlvmSettings.BARE_POINTERS.option());
    }

    @Override
    public void run(PassRun run) {
        for (Operation op : run.op().region(0).entry()) {
            if (op.is("func.func")) {
                op.setAttribute("llvm.emit_c_interface", UnitAttr.of(run.context()));
            }
        }
        FrozenPatterns none =
                run.shared(UpstreamConversion.class, FrozenPatterns.class, () -> new PatternSet().freeze());
        GreedyDriver.DEFAULT.run(run.op(), none);
        lowering.apply(run);
    }
}
