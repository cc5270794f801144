package dev.sluice.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Workers;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.affine.IntegerSet;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Source;
import dev.sluice.ir.type.Type;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.function.Consumer;
import java.util.function.Function;

/** Reads and writes MLIR's text form. Text that cannot be read is a {@link DiagnosticException}. */
public final class IrText {
    /**
     * How deeply regions, types, attributes and affine expressions may nest in text, all counted together. Depths near
     * this need more than a thread's default stack; {@link Workers#STACK_BYTES} is enough.
     */
    public static final int MAX_NESTING = 1100;

    private IrText() {}

    /** Reads a file, and wraps it in a {@code builtin.module} unless it is exactly one. Does not verify. */
    public static Operation parseModule(Source source) {
        return parseModule(source, 0, source.text().length);
    }

    /** As {@link #parseModule(Source)}, for the bytes between two offsets. Lines count from the top of the file. */
    public static Operation parseModule(Source source, int from, int to) {
        return new OperationParser(source, from, to).parseFile(false);
    }

    /** As {@link #parseModule(Source)}, for text that has no file. */
    public static Operation parseModule(Context context, String text) {
        return parseModule(sourceOf(context, text));
    }

    /**
     * Reads operations that use values which they do not define, as examples do. Each such value becomes the result of an
     * unrealized cast with no inputs, at the start of the module.
     */
    public static Operation parseFragment(Context context, String text) {
        Source source = context.addSource("<example>", text.getBytes(UTF_8));
        return new OperationParser(source, 0, source.text().length).parseFile(true);
    }

    public static Type parseType(Context context, String text) {
        TextParser parser = new TextParser(sourceOf(context, text));
        return parser.atEndWith(parser.parseType());
    }

    public static Attribute parseAttribute(Context context, String text) {
        TextParser parser = new TextParser(sourceOf(context, text));
        return parser.atEndWith(parser.parseAttribute());
    }

    /** Reads all of {@code text} with {@code syntax}. */
    public static <T> T parse(Context context, String text, Function<Parser, T> syntax) {
        TextParser parser = new TextParser(sourceOf(context, text));
        return parser.atEndWith(syntax.apply(parser));
    }

    private static Source sourceOf(Context context, String text) {
        return new Source(context, "<text>", text.getBytes(UTF_8));
    }

    /**
     * Writes valid IR as mlir-opt does, to the last line break. Only an operation that is in no block gets aliases.
     *
     * @throws UncheckedIOException if writing fails
     */
    public static void print(Operation op, PrintOptions options, OutputStream out) {
        OperationPrinter.printDocument(op, options, out);
    }

    /** Valid IR, without a line break at the end. */
    public static String print(Operation op, PrintOptions options) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        print(op, options, out);
        return out.toString(UTF_8).stripTrailing();
    }

    /** For debugging: IR that is too broken for its custom syntax comes out in the generic form. */
    public static String print(Operation op) {
        try {
            return print(op, PrintOptions.DEFAULT);
        } catch (RuntimeException invalid) {
            return print(op, PrintOptions.GENERIC);
        }
    }

    public static String print(Type type) {
        return new TextPrinter(new Aliases()).print(type).toString();
    }

    public static String print(Attribute attribute) {
        return new TextPrinter(new Aliases()).print(attribute).toString();
    }

    /** What {@code syntax} writes. */
    public static String printWith(Consumer<Printer> syntax) {
        TextPrinter printer = new TextPrinter(new Aliases());
        syntax.accept(printer);
        return printer.toString();
    }

    public static String print(AffineExpr expr) {
        TextBuffer out = new TextBuffer();
        new AffinePrinter(out).print(expr);
        return out.toString();
    }

    public static String print(AffineMap map) {
        TextBuffer out = new TextBuffer();
        new AffinePrinter(out).print(map);
        return out.toString();
    }

    public static String print(IntegerSet set) {
        TextBuffer out = new TextBuffer();
        new AffinePrinter(out).print(set);
        return out.toString();
    }
}
