package dev.sluice.ir.function;

import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A signature as it was written: {@code (%a: i32 {x.y}, ...) -> (f32 {x.z})}, with or without the names. */
public final class ParsedSignature {
    private final List<OpParser.Argument> arguments = new ArrayList<>();
    private final List<Type> inputs = new ArrayList<>();
    private final List<Type> results = new ArrayList<>();
    private final List<DictionaryAttr> inputAttributes = new ArrayList<>();
    private final List<DictionaryAttr> resultAttributes = new ArrayList<>();
    private final Context context;
    private boolean variadic;

    private ParsedSignature(Context context) {
        this.context = context;
    }

    /** Reads a signature, and sets {@code arg_attrs} and {@code res_attrs} on the draft if it has any. */
    public static ParsedSignature parse(OpParser parser, OpDraft draft, boolean allowVariadic) {
        ParsedSignature signature = new ParsedSignature(parser.context());
        parser.expect('(');
        if (!parser.accept(')')) {
            do {
                signature.variadic = allowVariadic && parser.accept("...");
                if (!signature.variadic) {
                    signature.parseInput(parser);
                }
            } while (!signature.variadic && parser.accept(','));
            parser.expect(')');
        }
        if (parser.accept("->")) {
            signature.parseResults(parser);
        }
        setIfAny(draft, Functions.ARGUMENT_ATTRIBUTES, signature.inputAttributes);
        setIfAny(draft, Functions.RESULT_ATTRIBUTES, signature.resultAttributes);
        return signature;
    }

    private static void setIfAny(OpDraft draft, String name, List<DictionaryAttr> each) {
        ArrayAttr packed = Functions.pack(each);
        if (packed != null) {
            draft.attribute(name, packed);
        }
    }

    private void parseInput(OpParser parser) {
        boolean named = parser.peek() == '%';
        if (!inputs.isEmpty() && named == arguments.isEmpty()) {
            throw parser.error("either name every argument, as in '%x: i32', or none");
        }
        if (named) {
            OpParser.Argument argument = parser.parseArgument(true);
            DictionaryAttr attributes = argument.attributes();
            arguments.add(argument);
            inputs.add(argument.type());
            inputAttributes.add(attributes != null ? attributes : DictionaryAttr.empty(context));
        } else {
            inputs.add(parser.parseType());
            inputAttributes.add(parseDictionary(parser));
            parser.parseOptionalLocation();
        }
    }

    private void parseResults(OpParser parser) {
        if (!parser.accept('(')) {
            results.add(parser.parseType());
        } else if (!parser.accept(')')) {
            do {
                results.add(parser.parseType());
                resultAttributes.add(parseDictionary(parser));
            } while (parser.accept(','));
            parser.expect(')');
        }
    }

    private DictionaryAttr parseDictionary(OpParser parser) {
        return parser.peek() == '{' ? (DictionaryAttr) parser.parseAttribute() : DictionaryAttr.empty(context);
    }

    /** The arguments of the entry block, or none if the inputs are not named. */
    public List<OpParser.Argument> arguments() {
        return Collections.unmodifiableList(arguments);
    }

    public List<Type> inputs() {
        return Collections.unmodifiableList(inputs);
    }

    public List<Type> results() {
        return Collections.unmodifiableList(results);
    }

    /** Whether the inputs end in {@code ...}. */
    public boolean isVariadic() {
        return variadic;
    }

    public FunctionType type() {
        return FunctionType.of(context, inputs, results);
    }
}
