package dev.sluice.ir.text;

import dev.sluice.ir.Context;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the custom syntax of a type or attribute. An {@code accept} method consumes its token only if it is next; an
 * {@code expect} or {@code parse} method throws a {@link DiagnosticException} if it is not.
 */
public interface Parser {
    Context context();

    /** The offset of the next token, for a later {@link #errorAt}. */
    int position();

    /** An error at the next token, to be thrown. */
    DiagnosticException error(String message);

    DiagnosticException errorAt(int position, String message);

    /** The error "expected WHAT, but found ..." at the next token, to be thrown. */
    DiagnosticException expected(String what);

    /** The first byte of the next token, or 0 at the end. */
    char peek();

    /** One punctuation character. A {@code -} does not match the start of {@code ->}. */
    boolean accept(char punctuation);

    void expect(char punctuation);

    /** A whole keyword, or longer punctuation such as {@code ->} and {@code ...}. */
    boolean accept(String token);

    void expect(String token);

    /** The bare identifier that is next, without consuming it. */
    @Nullable
    String peekKeyword();

    String parseKeyword();

    /** A quoted string, unescaped. */
    String parseString();

    /** An integer with an optional sign. */
    long parseInteger();

    /** {@code @name} or {@code @"name"}. */
    String parseSymbolName();

    /** Whether a type begins at the next token. */
    boolean atType();

    Type parseType();

    /** For types that are told apart by name: the first one in this text to claim {@code name}, which may be this. */
    Type firstTypeNamed(String name, Type type);

    /** One or more types with commas between them. */
    List<Type> parseTypes();

    /** What follows an arrow: one type, or any number in parentheses. */
    List<Type> parseResultTypes();

    /** Whether an attribute begins at the next token. */
    boolean atAttribute();

    Attribute parseAttribute();

    /** An attribute whose type is known, and so is not written after it. */
    Attribute parseAttribute(Type type);

    /** Sizes that each end in {@code x}, as in {@code 4x?x}, with {@link ShapedType#DYNAMIC} for {@code ?}. */
    long[] parseDimensions();

    /** {@code (d0)[s0] -> (d0 + s0)}, without {@code affine_map<...>} around it. */
    AffineMap parseAffineMap();

    /** Runs {@code element} for each item of a list such as {@code (a, b)}, which may be empty. */
    default void parseList(char open, char close, Runnable element) {
        expect(open);
        if (!accept(close)) {
            do {
                element.run();
            } while (accept(','));
            expect(close);
        }
    }
}
