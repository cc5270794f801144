package dev.sluice.backend.nvptx.impl;

import dev.sluice.backend.llvm.ExportTarget;
import dev.sluice.backend.llvm.compile.Compilation;
import dev.sluice.backend.llvm.compile.CompilePass;
import dev.sluice.backend.llvm.compile.Machine;
import dev.sluice.backend.tools.Ptxas;
import dev.sluice.dialect.gpu.GpuModuleOp;
import dev.sluice.dialect.gpu.ObjectFormat;
import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LinkageAttr;
import dev.sluice.dialect.nvvm.NvidiaChip;
import dev.sluice.dialect.nvvm.NvvmTargetAttr;
import dev.sluice.dialect.nvvm.PtxVersion;
import dev.sluice.ir.Operation;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Compiles modules for NVIDIA's chips with LLVM. */
final class CompileNvptx extends CompilePass {
    private static final String CUBIN = "cubin";
    private static final PassOption<String> FORMAT = PassOption.choice(
            "format",
            "isa",
            List.of("isa", LLVM, CUBIN, BINARY),
            "What to make: PTX, LLVM IR, a cubin, or PTX within a gpu.binary");

    static final PassDefinition DEFINITION = PassDefinition.named("compile-nvptx")
            .summary("Compiles each gpu.module that has an #nvvm.target with LLVM")
            .anchor("builtin.module")
            .options(FORMAT)
            .create((options, extensions) -> new CompileNvptx(extensions, options.get(FORMAT)));

    private static final String DATA_LAYOUT = "e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64";
    private static final Set<String> DRIVER_FUNCTIONS = Set.of("vprintf", "malloc", "free", "__assertfail");

    private final Pattern identifier = Pattern.compile("[a-zA-Z][\\w$]*|[_$][\\w$]+");
    private final Pattern externalFunction =
            Pattern.compile("^\\.extern \\.func\\s+(?:\\([^)]*\\)\\s*)?([\\w$]+)", Pattern.MULTILINE);
    private final boolean cubin;

    private CompileNvptx(Extensions extensions, String format) {
        super(
                extensions,
                format,
                format.equals(CUBIN)
                        ? new Output(ObjectFormat.BIN, CUBIN, List.of("opt", "llc"))
                        : new Output(ObjectFormat.ASSEMBLY, "ptx", List.of("opt", "llc")));
        cubin = format.equals(CUBIN);
    }

    @Override
    protected @Nullable Machine machine(GpuModuleOp module, DialectAttr attribute) {
        if (!NvvmTargetAttr.is(attribute)) {
            return null;
        }
        NvvmTargetAttr target = NvvmTargetAttr.cast(attribute);
        NvidiaChip chip = NvidiaChip.of(module.operation());
        if (!target.triple().startsWith("nvptx64-")) {
            throw module.error("needs a triple that starts with 'nvptx64-', but has '" + target.triple() + "'");
        }
        requireNothingLinked(module, target.link());
        String features = PtxVersion.features(target, PtxVersion.of(module.operation(), target));
        return new Machine(
                new ExportTarget(target.triple(), DATA_LAYOUT, 0, true, List.of(), Map.of()),
                chip.name(),
                features,
                target.o());
    }

    @Override
    protected boolean driverProvides(String function) {
        return DRIVER_FUNCTIONS.contains(function);
    }

    @Override
    protected byte[] compile(Compilation compilation) {
        Operation module = compilation.module();
        requirePtxNames(module);
        byte[] ptx = compilation.assembly();
        Matcher external = externalFunction.matcher(new String(ptx, StandardCharsets.ISO_8859_1));
        while (external.find()) {
            if (!driverProvides(external.group(1))) {
                throw module.error("cannot be compiled: LLVM made a call to " + external.group(1)
                        + ", which no library is linked for");
            }
        }
        return cubin
                ? Ptxas.assemble(
                        module,
                        compilation.machine().chip(),
                        compilation.machine().optimization(),
                        ptx)
                : ptx;
    }

    // LLVM renames only the symbols that the host cannot see.
    private void requirePtxNames(Operation module) {
        for (Operation symbol : module.region(0).entry()) {
            String name = SymbolTable.nameOf(symbol);
            Attribute linkage = symbol.attribute("linkage");
            if (name != null
                    && linkage != null
                    && !name.startsWith("llvm.")
                    && !identifier.matcher(name).matches()
                    && !Set.of(Linkage.PRIVATE, Linkage.INTERNAL)
                            .contains(LinkageAttr.cast(linkage).linkage())) {
                throw symbol.error(
                        "has the name '" + name + "', which PTX cannot spell; use letters, digits, '_' and '$'");
            }
        }
    }
}
