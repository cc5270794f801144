package dev.sluice.backend.llvm.compile;

import dev.sluice.backend.llvm.ExportTarget;
import dev.sluice.backend.llvm.LlvmExporter;
import dev.sluice.dialect.gpu.GpuModuleOp;
import dev.sluice.dialect.gpu.GpuModules;
import dev.sluice.dialect.gpu.ObjectFormat;
import dev.sluice.dialect.gpu.Targets;
import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmGlobalOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Workers;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassRun;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compiles each {@code gpu.module} whose last target is one vendor's, on all cores, and delivers the results in order. */
public abstract class CompilePass implements Pass {
    /** The format that is the exported IR itself, which needs no tools. */
    public static final String LLVM = "llvm";

    /** The format that replaces each module with a {@code gpu.binary}, where the others emit artifacts. */
    public static final String BINARY = "binary";

    /** What a format yields: how a {@code gpu.binary} would label it, its file's extension, and the LLVM tools that it takes. */
    public record Output(ObjectFormat kind, String extension, List<String> tools) {}

    private final Extensions extensions;
    private final String format;
    private final Output output;

    protected CompilePass(Extensions extensions, String format, Output output) {
        this.extensions = extensions;
        this.format = format;
        this.output = format.equals(LLVM) ? new Output(ObjectFormat.ASSEMBLY, "ll", List.of()) : output;
    }

    /** The machine for a module's target; null if that is another vendor's. */
    protected abstract @Nullable Machine machine(GpuModuleOp module, DialectAttr target);

    /** Whether the driver supplies a function that a module only declares. */
    protected abstract boolean driverProvides(String function);

    /** Makes the code of any format but {@link #LLVM}. Many threads call this at once. */
    protected abstract byte[] compile(Compilation compilation);

    /** Rejects the {@code link} parameter of a target, rather than ignoring it. */
    protected static void requireNothingLinked(GpuModuleOp module, @Nullable List<String> libraries) {
        if (libraries != null && !libraries.isEmpty()) {
            throw module.error(
                    "cannot be linked with " + String.join(", ", libraries) + ": linking libraries is not supported");
        }
    }

    @Override
    public final void run(PassRun run) {
        List<GpuModuleOp> modules = new ArrayList<>();
        List<Machine> machines = new ArrayList<>();
        for (GpuModuleOp module : GpuModules.within(run.op())) {
            DialectAttr target = Targets.current(module.operation());
            Machine machine = target == null ? null : machine(module, target);
            if (machine != null) {
                modules.add(module);
                machines.add(machine);
            }
        }
        boolean repaired = false;
        for (GpuModuleOp module : modules) {
            repaired |= CastRepairs.apply(module.operation());
        }
        byte[][] code = compileAll(run, modules, machines);
        for (int i = 0; i < code.length; i++) {
            if (format.equals(BINARY)) {
                GpuModules.embed(run, modules.get(i), output.kind(), code[i]);
            } else {
                GpuModules.emit(run, modules.get(i), output.kind(), output.extension(), code[i]);
            }
        }
        run.changedIf(repaired || format.equals(BINARY));
    }

    private byte[][] compileAll(PassRun run, List<GpuModuleOp> modules, List<Machine> machines) {
        byte[][] code = new byte[modules.size()][];
        Workers workers = run.context().workers();
        workers.forEach(
                code.length,
                i -> code[i] = LlvmExporter.export(
                        modules.get(i).operation(), extensions, machines.get(i).target()));
        if (format.equals(LLVM) || modules.isEmpty()) {
            return code;
        }
        LlvmTools tools = new LlvmTools(System.getenv());
        // Found now, a missing tool is reported once and not for each module.
        for (String tool : output.tools()) {
            tools.get(tool, modules.get(0).operation());
        }
        workers.forEach(code.length, i -> {
            Operation module = modules.get(i).operation();
            requireDefinitions(module, machines.get(i).target());
            code[i] = compile(new Compilation(module, machines.get(i), tools, code[i]));
        });
        return code;
    }

    private void requireDefinitions(Operation module, ExportTarget target) {
        Set<String> undefined = new HashSet<>();
        for (Operation symbol : module.region(0).entry()) {
            String name = SymbolTable.nameOf(symbol);
            if (name != null && isUndefined(symbol, name) && !target.library().containsKey(name)) {
                undefined.add(name);
            }
        }
        if (undefined.isEmpty()) {
            return;
        }
        List<Diagnostic> errors = new ArrayList<>();
        module.walk(user -> SymbolTable.forEachReference(user, reference -> {
            if (undefined.remove(reference.root())) {
                errors.addAll(
                        user.error("uses @" + reference.root() + ", which its gpu.module declares but does not define; "
                                        + "no library is linked, so give it a definition")
                                .diagnostics());
            }
        }));
        if (!errors.isEmpty()) {
            throw new DiagnosticException(errors);
        }
    }

    private boolean isUndefined(Operation symbol, String name) {
        if (LlvmFuncOp.is(symbol)) {
            return symbol.region(0).isEmpty() && !name.startsWith("llvm.") && !driverProvides(name);
        }
        if (!LlvmGlobalOp.is(symbol)) {
            return false;
        }
        // For both vendors, an external global in address space 3 is the shared memory that the launch provides.
        LlvmGlobalOp global = LlvmGlobalOp.cast(symbol);
        return global.linkage() == Linkage.EXTERNAL
                && global.value() == null
                && global.initializer().isEmpty()
                && global.addrSpace() != 3;
    }
}
