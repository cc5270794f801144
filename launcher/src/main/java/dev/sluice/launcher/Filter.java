package dev.sluice.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.bytecode.Bytecode;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Source;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.verify.Verifier;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What {@code opt} and {@code translate} share: one input, perhaps in parts, each read, verified and written. */
final class Filter {
    private static final byte[] MARKER = "// -----".getBytes(UTF_8);

    private final String input;
    private final @Nullable String output;
    private final boolean split;
    private final boolean allowUnregistered;
    private final @Nullable DiagnosticCheck check;

    /** Writes what becomes of one valid module. It writes nothing if it fails. */
    @FunctionalInterface
    interface Action {
        void apply(Operation module, OutputStream out, Consumer<Diagnostic> warnings) throws IOException;
    }

    /** Takes its flags and the operand. */
    Filter(Arguments arguments) {
        this.input = arguments.operands().isEmpty() ? Input.STANDARD : arguments.operand("one input file");
        this.output = arguments.value("o");
        this.split = arguments.isOn("split-input-file");
        this.allowUnregistered = arguments.isOn("allow-unregistered-dialect");
        this.check = DiagnosticCheck.requestedBy(arguments);
    }

    Source read(Context context, Console console) {
        context.allowUnregistered(allowUnregistered);
        return Input.read(input, console).addTo(context);
    }

    /** Returns whether every part succeeded, or with {@code --verify-diagnostics}, reported what it expects. */
    boolean run(Source source, Console console, Action action) {
        byte[] text = source.text();
        boolean binary = Bytecode.matches(text);
        return Output.write(output, console, out -> {
            boolean succeeded = true;
            for (int from = 0; ; ) {
                int to = split && !binary ? nextMarker(text, from) : text.length;
                List<Diagnostic> reported = new ArrayList<>();
                try {
                    Operation module = binary ? Bytecode.read(source) : IrText.parseModule(source, from, to);
                    Verifier.verify(module);
                    action.apply(module, out, check == null ? console.err()::print : reported::add);
                } catch (DiagnosticException failure) {
                    reported.addAll(failure.diagnostics());
                }
                List<Diagnostic> errors = check == null ? reported : check.mismatches(source, from, to, reported);
                if (!errors.isEmpty()) {
                    out.flush();
                    console.report(errors);
                    succeeded = false;
                }
                if (to == text.length) {
                    return succeeded;
                }
                out.write(MARKER);
                out.write('\n');
                from = to + MARKER.length;
            }
        });
    }

    /** Where the next marker starts, or the end. A longer row of dashes is an ordinary comment. */
    private static int nextMarker(byte[] text, int from) {
        for (int at = from, end = from + MARKER.length; end <= text.length; at++, end++) {
            if (text[at] == '/'
                    && Arrays.equals(text, at, end, MARKER, 0, MARKER.length)
                    && (end == text.length || text[end] != '-')) {
                return at;
            }
        }
        return text.length;
    }
}
