package dev.sluice.backend.tools;

import dev.sluice.ir.Operation;
import java.util.List;

/** NVIDIA's assembler, which turns the PTX of any back end into a cubin. */
public final class Ptxas {
    /** Names the folder that holds {@code ptxas}, in place of the {@code PATH}. */
    public static final String FOLDER_VARIABLE = "SLUICE_CUDA_BIN";

    private Ptxas() {}

    /** Any number of threads may call at once. A missing or failing assembler is an error at {@code module}. */
    public static byte[] assemble(Operation module, String chip, int optimization, byte[] ptx) {
        List<Tool> found = Tool.find(System.getenv(), FOLDER_VARIABLE, "ptxas");
        if (found.isEmpty()) {
            throw module.error("cannot be made into a cubin without ptxas; install the CUDA toolkit, and put its bin "
                    + "folder on the PATH or in " + FOLDER_VARIABLE);
        }
        try (Scratch scratch = new Scratch(module)) {
            scratch.write("module.ptx", ptx);
            found.get(0)
                    .run(scratch, List.of("-arch=" + chip, "-O" + optimization, "module.ptx", "-o", "module.cubin"));
            return scratch.read("module.cubin");
        }
    }
}
