package dev.sluice.backend.llvm.compile;

import dev.sluice.backend.tools.Scratch;
import dev.sluice.backend.tools.Tool;
import dev.sluice.ir.Operation;
import java.util.ArrayList;
import java.util.List;

/** The steps that take one module from IR to code. They hand each other files in a scratch folder. */
public final class Compilation {
    private final Operation module;
    private final Machine machine;
    private final LlvmTools tools;
    private final byte[] ir;

    Compilation(Operation module, Machine machine, LlvmTools tools, byte[] ir) {
        this.module = module;
        this.machine = machine;
        this.tools = tools;
        this.ir = ir;
    }

    public Operation module() {
        return module;
    }

    public Machine machine() {
        return machine;
    }

    /** Optimizes the module and gives its assembly text. */
    public byte[] assembly() {
        try (Scratch scratch = new Scratch(module)) {
            generate(scratch, "asm", "module.s");
            return scratch.read("module.s");
        }
    }

    /** Optimizes the module and gives it as an ELF shared object that needs no other. */
    public byte[] sharedObject() {
        Tool linker = tools.get("ld.lld", module);
        try (Scratch scratch = new Scratch(module)) {
            generate(scratch, "obj", "module.o");
            linker.run(scratch, List.of("-shared", "--no-undefined", "--threads=1", "module.o", "-o", "module.so"));
            return scratch.read("module.so");
        }
    }

    private void generate(Scratch scratch, String fileType, String output) {
        scratch.write("module.ll", ir);
        run("opt", scratch, "module.ll", "-o", "module.bc");
        // A GPU has no library to call for conversions of longer integers.
        run("llc", scratch, "-expand-fp-convert-bits=64", "-filetype=" + fileType, "module.bc", "-o", output);
    }

    private void run(String tool, Scratch scratch, String... own) {
        List<String> arguments = new ArrayList<>(
                List.of("-O" + machine.optimization(), "-mcpu=" + machine.chip(), "-mattr=" + machine.features()));
        arguments.addAll(List.of(own));
        String printed = tools.get(tool, module).run(scratch, arguments);
        // LLVM would go on to make code for another chip than the one that was asked for.
        if (printed.contains("is not a recognized")) {
            throw scratch.error(printed.lines().findFirst().orElseThrow().replace(" (ignoring feature)", ""));
        }
    }
}
