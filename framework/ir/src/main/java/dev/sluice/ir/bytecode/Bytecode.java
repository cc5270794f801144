package dev.sluice.ir.bytecode;

import dev.sluice.ir.Operation;
import dev.sluice.ir.PortableSpelling;
import dev.sluice.ir.Trait;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Source;
import dev.sluice.ir.text.IrText;
import java.util.Arrays;

/** Reads and writes MLIR bytecode. Bytes that cannot be read are a {@link DiagnosticException}. */
public final class Bytecode {
    /** The one version that is read and written, which is MLIR 22's. */
    public static final int VERSION = 6;

    static final byte[] MAGIC = {'M', 'L', (byte) 0xEF, 'R'};

    private Bytecode() {}

    /** Whether the bytes begin with bytecode's magic number. */
    public static boolean matches(byte[] bytes) {
        return bytes.length >= MAGIC.length && Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length);
    }

    /** Reads a module from bytecode or from text, whichever the source holds. Does not verify. */
    public static Operation readOrParse(Source source) {
        return matches(source.text()) ? read(source) : IrText.parseModule(source);
    }

    /** Reads a file, and wraps it in a {@code builtin.module} unless it is exactly one. Does not verify. */
    public static Operation read(Source source) {
        // Locations may name this very file, as with standard input, and diagnostics must not quote its bytes.
        source.context().addSource(source.name(), new byte[0]);
        return new OperationReader(new FileTables(source)).readModule();
    }

    /** Writes a valid module, with its operations spelt as MLIR 22 reads them. The module is not changed. */
    public static byte[] write(Operation module) {
        if (module.resultCount() > 0 || !module.has(Trait.ISOLATED_FROM_ABOVE)) {
            throw module.error("cannot be written as bytecode on its own; write the module that holds it");
        }
        boolean[] respell = {false};
        module.walk(op -> respell[0] |= op.as(PortableSpelling.class) != null);
        Operation portable = module;
        if (respell[0]) {
            portable = module.copy();
            PortableSpelling.respellWithin(portable);
        }
        return new OperationWriter(module).write(portable);
    }
}
