package dev.sluice.backend.amdgpu.impl;

import dev.sluice.backend.llvm.ExportTarget;
import dev.sluice.backend.llvm.compile.Compilation;
import dev.sluice.backend.llvm.compile.CompilePass;
import dev.sluice.backend.llvm.compile.Machine;
import dev.sluice.dialect.gpu.GpuModuleOp;
import dev.sluice.dialect.gpu.ObjectFormat;
import dev.sluice.dialect.rocdl.AmdChip;
import dev.sluice.dialect.rocdl.RocdlTargetAttr;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Compiles modules for AMD's chips with LLVM. */
final class CompileAmdgpu extends CompilePass {
    private static final String ISA = "isa";
    private static final PassOption<String> FORMAT = PassOption.choice(
            "format",
            "hsaco",
            List.of("hsaco", ISA, LLVM, BINARY),
            "What to make: a code object, assembly text, LLVM IR, or a code object within a gpu.binary");

    static final PassDefinition DEFINITION = PassDefinition.named("compile-amdgpu")
            .summary("Compiles each gpu.module that has a #rocdl.target with LLVM")
            .anchor("builtin.module")
            .options(FORMAT)
            .create((options, extensions) -> new CompileAmdgpu(extensions, options.get(FORMAT)));

    private static final int PRIVATE_ADDRESS_SPACE = 5;

    private final boolean assembly;

    private CompileAmdgpu(Extensions extensions, String format) {
        super(
                extensions,
                format,
                format.equals(ISA)
                        ? new Output(ObjectFormat.ASSEMBLY, "s", List.of("opt", "llc"))
                        : new Output(ObjectFormat.BIN, "hsaco", List.of("opt", "llc", "ld.lld")));
        assembly = format.equals(ISA);
    }

    @Override
    protected @Nullable Machine machine(GpuModuleOp module, DialectAttr attribute) {
        if (!RocdlTargetAttr.is(attribute)) {
            return null;
        }
        RocdlTargetAttr target = RocdlTargetAttr.cast(attribute);
        AmdChip chip = AmdChip.of(module.operation());
        if (!target.triple().startsWith("amdgcn-amd-amdhsa")) {
            throw module.error("needs the triple 'amdgcn-amd-amdhsa', but has '" + target.triple() + "'");
        }
        requireNothingLinked(module, target.link());
        // The module's own layout says nothing of how symbols are mangled, which for ELF the machine's does.
        String layout = "e-m:e" + AmdChip.DATA_LAYOUT.substring(1);
        List<String> flags = List.of("i32 1, !\"amdhsa_code_object_version\", i32 " + target.abi());
        return new Machine(
                new ExportTarget(
                        target.triple(),
                        layout,
                        PRIVATE_ADDRESS_SPACE,
                        true,
                        flags,
                        LaunchFunctions.definitions(target.abi())),
                chip.name(),
                target.features(),
                target.o());
    }

    @Override
    protected boolean driverProvides(String function) {
        return false;
    }

    @Override
    protected byte[] compile(Compilation compilation) {
        return assembly ? compilation.assembly() : compilation.sharedObject();
    }
}
