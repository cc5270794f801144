package dev.sluice.transform.pass;

import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Source;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Reads MLIR's pipeline strings, such as {@code builtin.module(a{x=1 y=p,q}, gpu.module(b))}. */
public final class PipelineParser {
    private static final int MAX_DEPTH = 100;

    private final Source source;
    /** One char for each byte, so that positions are the source's offsets. */
    private final String text;

    private int at;

    private PipelineParser(Context context, String sourceName, String input) {
        this.source = context.addSource(sourceName, input.getBytes(StandardCharsets.UTF_8));
        this.text = new String(source.text(), StandardCharsets.ISO_8859_1);
    }

    /** Reads a whole pipeline, which is one nest. Diagnostics quote the text under {@code sourceName}. */
    public static Step.Nest parse(Context context, String sourceName, String pipeline) {
        PipelineParser parser = new PipelineParser(context, sourceName, pipeline);
        List<Step> steps = parser.steps(0);
        parser.expectEnd();
        if (steps.size() != 1 || !(steps.get(0) instanceof Step.Nest nest)) {
            throw parser.error(0, "wrap the pipeline in the operation that it runs on, as in 'builtin.module(...)'");
        }
        return nest;
    }

    /** Reads steps that are separated by commas and have no nest around them. */
    public static List<Step> parseSteps(Context context, String sourceName, String steps) {
        PipelineParser parser = new PipelineParser(context, sourceName, steps);
        List<Step> parsed = parser.steps(0);
        parser.expectEnd();
        return parsed;
    }

    /** Reads a flag such as {@code --pass} or {@code --pass=x=1 y=2}. Give each flag a source name of its own. */
    public static Step.Run parseFlag(Context context, String sourceName, String flag) {
        PipelineParser parser = new PipelineParser(context, sourceName, flag);
        while (parser.text.startsWith("-", parser.at)) {
            parser.at++;
        }
        Location location = parser.here();
        String name = parser.name("a pass");
        List<Step.Option> options = parser.accept('=') ? parser.options() : List.of();
        parser.expectEnd();
        return new Step.Run(name, location, options);
    }

    private List<Step> steps(int depth) {
        List<Step> steps = new ArrayList<>();
        skipSpace();
        if (at < text.length() && text.charAt(at) != ')') {
            do {
                steps.add(step(depth));
            } while (accept(','));
        }
        return steps;
    }

    private Step step(int depth) {
        skipSpace();
        Location location = here();
        String name = name("a pass or an operation");
        if (accept('(')) {
            if (depth == MAX_DEPTH) {
                throw error(at, "the pipeline nests more than " + MAX_DEPTH + " deep");
            }
            List<Step> steps = steps(depth + 1);
            expect(')', "expected ',' or the ')' that closes '" + name + "('");
            return new Step.Nest(name, location, steps);
        }
        List<Step.Option> options = List.of();
        if (accept('{')) {
            options = options();
            expect('}', "expected the '}' that closes the options of '" + name + "'");
        }
        return new Step.Run(name, location, options);
    }

    private List<Step.Option> options() {
        List<Step.Option> options = new ArrayList<>();
        for (skipSpace(); at < text.length() && text.charAt(at) != '}'; skipSpace()) {
            Location location = here();
            String name = name("an option");
            if (text.startsWith("=", at)) {
                at++;
                Location valueLocation = here();
                options.add(new Step.Option(name, location, OptionText.unquote(value()), valueLocation));
            } else {
                options.add(new Step.Option(name, location, "", location));
            }
        }
        return options;
    }

    private String value() {
        int start = at;
        while (at < text.length() && text.charAt(at) > ' ' && text.charAt(at) != '}') {
            int end = OptionText.skip(text, at);
            if (end < 0) {
                throw error(at, "this quote or brace is never closed");
            }
            at = end;
        }
        return decode(start);
    }

    private String name(String what) {
        int start = at;
        while (at < text.length() && text.charAt(at) > ' ' && ",(){}=".indexOf(text.charAt(at)) < 0) {
            at++;
        }
        if (at == start) {
            throw error(at, "expected the name of " + what);
        }
        return decode(start);
    }

    private String decode(int start) {
        return new String(source.text(), start, at - start, StandardCharsets.UTF_8);
    }

    private void skipSpace() {
        while (at < text.length() && text.charAt(at) <= ' ') {
            at++;
        }
    }

    private boolean accept(char wanted) {
        skipSpace();
        boolean found = at < text.length() && text.charAt(at) == wanted;
        at += found ? 1 : 0;
        return found;
    }

    private void expect(char wanted, String message) {
        if (!accept(wanted)) {
            throw error(at, message);
        }
    }

    private void expectEnd() {
        skipSpace();
        if (at < text.length()) {
            throw error(at, "expected ',' or the end of the pipeline");
        }
    }

    private Location here() {
        return source.locate(at);
    }

    private DiagnosticException error(int offset, String message) {
        return DiagnosticException.at(source.locate(offset), message);
    }
}
