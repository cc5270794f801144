package dev.sluice.backend.ptx.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.backend.tools.Ptxas;
import dev.sluice.dialect.gpu.GpuModuleOp;
import dev.sluice.dialect.gpu.GpuModules;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.ObjectFormat;
import dev.sluice.dialect.gpu.Targets;
import dev.sluice.dialect.nvvm.NvvmTargetAttr;
import dev.sluice.ir.builtin.BuiltinOps;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassRun;
import java.util.ArrayList;
import java.util.List;

/** Writes the modules that have an NVVM target, in parallel, and delivers them in order. */
final class EmitPtx implements Pass {
    private static final String CUBIN = "cubin";
    private static final String BINARY = "binary";
    private static final PassOption<String> FORMAT = PassOption.choice(
            "format",
            "isa",
            List.of("isa", CUBIN, BINARY),
            "What to make: PTX, a cubin by way of ptxas, or PTX within a gpu.binary");

    static final PassDefinition DEFINITION = PassDefinition.named("emit-ptx")
            .summary("Writes each gpu.module that has an #nvvm.target as PTX, with no native tool")
            .anchor(BuiltinOps.MODULE, GpuOps.MODULE)
            .options(FORMAT)
            .create((options, extensions) -> new EmitPtx(options.get(FORMAT)));

    private final String format;

    private EmitPtx(String format) {
        this.format = format;
    }

    @Override
    public void run(PassRun run) {
        List<GpuModuleOp> modules = new ArrayList<>();
        for (GpuModuleOp module : GpuModules.within(run.op())) {
            if (NvvmTargetAttr.is(Targets.current(module.operation()))) {
                modules.add(module);
            }
        }
        byte[][] code = new byte[modules.size()][];
        run.context().workers().forEach(code.length, i -> code[i] = compile(modules.get(i)));
        for (int i = 0; i < code.length; i++) {
            switch (format) {
                case BINARY -> GpuModules.embed(run, modules.get(i), ObjectFormat.ASSEMBLY, code[i]);
                case CUBIN -> GpuModules.emit(run, modules.get(i), ObjectFormat.BIN, CUBIN, code[i]);
                default -> GpuModules.emit(run, modules.get(i), ObjectFormat.ASSEMBLY, "ptx", code[i]);
            }
        }
        run.changedIf(format.equals(BINARY));
    }

    private byte[] compile(GpuModuleOp module) {
        NvvmTargetAttr target = NvvmTargetAttr.cast(requireNonNull(Targets.current(module.operation())));
        byte[] ptx = ModuleWriter.write(module, target);
        return format.equals(CUBIN) ? Ptxas.assemble(module.operation(), target.chip(), target.o(), ptx) : ptx;
    }
}
