package dev.sluice.ir.function;

import dev.sluice.ir.Block;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The pieces of a function's custom syntax, in their order: {@code private @name(%a: i32) -> f32 attributes {...} {
 * body }}. An operation puts its own clauses between them. {@link ParsedSignature} reads the signature. Each piece
 * that is printed starts with its own space, except for the signature.
 */
public final class FunctionSyntax {
    private static final String[] SHOWN_ELSEWHERE = {
        SymbolTable.NAME, Functions.TYPE, Functions.ARGUMENT_ATTRIBUTES, Functions.RESULT_ATTRIBUTES
    };

    private FunctionSyntax() {}

    /** Reads {@code public}, {@code private} or {@code nested}, if one is next. */
    public static void parseVisibility(OpParser parser, OpDraft draft) {
        String word = parser.peekKeyword();
        if ("public".equals(word) || "private".equals(word) || "nested".equals(word)) {
            draft.attribute(SymbolTable.VISIBILITY, StringAttr.of(parser.context(), parser.parseKeyword()));
        }
    }

    public static void printVisibility(OpPrinter printer, Operation function) {
        if (function.attribute(SymbolTable.VISIBILITY) instanceof StringAttr visibility) {
            printer.print(' ').print(visibility.value());
        }
    }

    public static void parseName(OpParser parser, OpDraft draft) {
        draft.attribute(SymbolTable.NAME, StringAttr.of(parser.context(), parser.parseSymbolName()));
    }

    public static void printName(OpPrinter printer, Operation function) {
        printer.print(' ').printSymbolName(Objects.requireNonNull(SymbolTable.nameOf(function)));
    }

    /** The signature, with the names of the entry block's first arguments if there is a body. */
    public static void printSignature(
            OpPrinter printer, Operation function, List<Type> inputs, boolean variadic, List<Type> results) {
        printInputs(printer, function, function.region(0).first(), inputs, variadic);
        if (!results.isEmpty()) {
            printResults(printer, function, results);
        }
    }

    /** The signature of a call that has {@code arg_attrs} and {@code res_attrs}; it always has its arrow. */
    public static void printCallSignature(OpPrinter printer, Operation call, List<Type> inputs, List<Type> results) {
        printInputs(printer, call, null, inputs, false);
        printResults(printer, call, results);
    }

    private static void printInputs(
            OpPrinter printer, Operation op, @Nullable Block entry, List<Type> inputs, boolean variadic) {
        printer.print('(');
        for (int i = 0; i < inputs.size(); i++) {
            if (i > 0) {
                printer.print(", ");
            }
            DictionaryAttr attributes = Functions.argumentAttributes(op, i);
            if (entry != null) {
                printer.printArgument(entry.argument(i), attributes);
            } else {
                printer.print(inputs.get(i)).printAttributes(attributes.entries());
            }
        }
        if (variadic) {
            printer.print(inputs.isEmpty() ? "..." : ", ...");
        }
        printer.print(')');
    }

    private static void printResults(OpPrinter printer, Operation op, List<Type> results) {
        boolean bare = results.size() == 1
                && !(results.get(0) instanceof FunctionType)
                && Functions.resultAttributes(op, 0).isEmpty();
        printer.print(bare ? " -> " : " -> (");
        for (int i = 0; i < results.size(); i++) {
            if (i > 0) {
                printer.print(", ");
            }
            printer.print(results.get(i))
                    .printAttributes(Functions.resultAttributes(op, i).entries());
        }
        if (!bare) {
            printer.print(')');
        }
    }

    /** Reads {@code attributes {...}}, if that is next. It may not restate the name or the type. */
    public static void parseAttributes(OpParser parser, OpDraft draft) {
        if (!parser.accept("attributes")) {
            return;
        }
        int position = parser.position();
        if (parser.peek() != '{') {
            throw parser.error("expected '{' after 'attributes'");
        }
        DictionaryAttr attributes = (DictionaryAttr) parser.parseAttribute();
        for (String name : List.of(SymbolTable.NAME, Functions.TYPE)) {
            if (attributes.get(name) != null) {
                throw parser.errorAt(
                        position, "'" + name + "' comes from the function's heading, so leave it out here");
            }
        }
        draft.attributes(attributes);
    }

    /** Prints {@code attributes {...}}, without those that the name and signature show, nor those named. */
    public static void printAttributes(OpPrinter printer, Operation function, String... elided) {
        String[] all = Arrays.copyOf(SHOWN_ELSEWHERE, SHOWN_ELSEWHERE.length + elided.length);
        System.arraycopy(elided, 0, all, SHOWN_ELSEWHERE.length, elided.length);
        printer.printAttributesWithKeyword(function, all);
    }

    /** Adds the body's region to the draft, and reads the body if one is next. */
    public static void parseOptionalBody(OpParser parser, OpDraft draft, List<OpParser.Argument> arguments) {
        Region body = draft.addRegion();
        if (parser.peek() == '{') {
            int position = parser.position();
            parser.parseRegion(body, arguments);
            if (body.isEmpty()) {
                throw parser.errorAt(position, "a function's body cannot be empty; leave out the braces to declare it");
            }
        }
    }

    /** Prints the body, if there is one. */
    public static void printBody(OpPrinter printer, Operation function) {
        if (!function.region(0).isEmpty()) {
            printer.print(' ').printRegion(function.region(0), false, true);
        }
    }
}
