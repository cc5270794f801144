package dev.sluice.generator.parse;

import dev.sluice.generator.DefinitionException;
import dev.sluice.generator.model.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The tokens of a definition file, or of a format string within one. */
final class Scanner {
    private static final Pattern NAME = Pattern.compile("-?\\w+([.-]\\w+)*");

    private final String file;
    private final String source;
    private final String text;
    // Where each character of a format lies in the source; empty for a whole file.
    private final int[] offsets;
    private final StringBuilder doc = new StringBuilder();
    private int at;

    Scanner(String file, String source) {
        this.file = file;
        this.source = source;
        this.text = source;
        this.offsets = new int[0];
    }

    /** Scans the contents of adjacent strings as one text. */
    Scanner(List<Word> strings) {
        file = strings.get(0).file();
        source = strings.get(0).source();
        text = strings.stream().map(string -> string.text() + " ").collect(Collectors.joining());
        offsets = strings.stream()
                .flatMapToInt(string ->
                        IntStream.rangeClosed(0, string.text().length()).map(i -> string.offset() + 1 + i))
                .toArray();
    }

    private void skipSpace() {
        while (at < text.length()) {
            if (offsets.length == 0 && text.startsWith("//", at)) {
                int end = text.indexOf('\n', at);
                end = end < 0 ? text.length() : end;
                if (text.startsWith("///", at)) {
                    doc.append(text.substring(at + 3, end)
                                    .replaceFirst("^ ", "")
                                    .stripTrailing())
                            .append('\n');
                }
                at = end;
            } else if (Character.isWhitespace(text.charAt(at))) {
                at++;
            } else {
                return;
            }
        }
    }

    /** The doc comment in front of the next token. */
    String doc() {
        skipSpace();
        return doc.toString().strip();
    }

    /** The next character, or 0 at the end. */
    char peek() {
        skipSpace();
        return at < text.length() ? text.charAt(at) : 0;
    }

    boolean atEnd() {
        skipSpace();
        return at == text.length();
    }

    /** Whether a character is next with no space before it. */
    boolean touches(char character) {
        return at < text.length() && text.charAt(at) == character && !Character.isWhitespace(text.charAt(at - 1));
    }

    boolean accept(String token) {
        skipSpace();
        boolean found = Character.isLetter(token.charAt(0)) ? token.equals(peekName()) : text.startsWith(token, at);
        if (found) {
            take(at + token.length());
        }
        return found;
    }

    void expect(String token) {
        if (!accept(token)) {
            throw error("expected '" + token + "'");
        }
    }

    @Nullable
    String peekName() {
        skipSpace();
        Matcher name = NAME.matcher(text).region(at, text.length());
        return name.lookingAt() ? name.group() : null;
    }

    /** A name or number, which may have dots and dashes within it. */
    Word name() {
        String name = peekName();
        if (name == null) {
            throw error("expected a name");
        }
        return take(at + name.length());
    }

    Word nameOrString() {
        return peek() == '"' ? quoted('"') : name();
    }

    /** The text between two quotes on one line. A string's only escape is {@code \"}. */
    Word quoted(char quote) {
        if (peek() != quote) {
            throw error("expected " + quote);
        }
        int end = at + 1;
        while (end < text.length() && text.charAt(end) != quote && text.charAt(end) != '\n') {
            end += text.startsWith("\\\"", end) ? 2 : 1;
        }
        if (end == text.length() || text.charAt(end) != quote) {
            throw error("the closing " + quote + " is missing");
        }
        Word whole = take(end + 1);
        return whole.as(whole.text().substring(1, whole.text().length() - 1).replace("\\\"", "\""));
    }

    /** The text from a {@code <} to its partner. */
    String angled() {
        int depth = 0;
        for (int end = at; end < text.length() && text.charAt(end) != '\n'; end++) {
            char next = text.charAt(end);
            depth += next == '<' ? 1 : next == '>' && text.charAt(end - 1) != '-' ? -1 : 0;
            if (depth == 0) {
                return take(end + 1).text();
            }
        }
        throw error("the closing '>' is missing");
    }

    /** Reads items with commas between them, up to and including {@code close}. A last comma is allowed. */
    <T> List<T> listUntil(String close, Supplier<T> item) {
        List<T> items = new ArrayList<>();
        while (!accept(close)) {
            items.add(item.get());
            if (!accept(",")) {
                expect(close);
                break;
            }
        }
        return items;
    }

    /** An empty word at the next token. */
    Word here() {
        skipSpace();
        return new Word("", file, source, offsets.length == 0 ? at : offsets[Math.min(at, offsets.length - 1)]);
    }

    DefinitionException error(String message) {
        return here().error(message);
    }

    private Word take(int end) {
        Word word = here().as(text.substring(at, end));
        at = end;
        doc.setLength(0);
        return word;
    }
}
