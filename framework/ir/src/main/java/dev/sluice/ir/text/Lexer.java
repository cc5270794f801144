package dev.sluice.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.ir.Context;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Source;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A cursor over the bytes of a source. It always rests at the start of a token, and makes no token objects. */
abstract class Lexer implements Parser {
    private static final int MAX_QUOTED = 40;

    final Source source;
    final Context context;
    final byte[] text;
    final int end;
    final WordTable words;
    int pos;
    /** The end of the last token that was consumed. */
    int consumed;

    private int depth;
    private int peekedAt = -1;
    private @Nullable Word peeked;

    Lexer(Source source, int from, int to) {
        this.source = source;
        this.context = source.context();
        this.text = source.text();
        this.end = to;
        this.words = new WordTable(text);
        advanceTo(Math.max(from, source.start()));
    }

    /** The byte at an offset, or 0 past the end. */
    final int at(int offset) {
        return offset < end ? text[offset] : 0;
    }

    /** Consumes all before an offset, and then any space and comments. */
    final void advanceTo(int offset) {
        consumed = offset;
        int i = offset;
        while (i < end) {
            byte c = text[i];
            if (c > '/') {
                break;
            } else if (c == ' ' || c == '\n' || c == '\t' || c == '\r' || c == 0) {
                i++;
            } else if (c == '/' && at(i + 1) == '/') {
                i = lineEnd(i);
            } else {
                break;
            }
        }
        pos = i;
    }

    final int lineEnd(int from) {
        int i = from;
        while (i < end && text[i] != '\n' && text[i] != '\r') {
            i++;
        }
        return i;
    }

    final boolean atEnd() {
        return pos >= end;
    }

    @Override
    public final Context context() {
        return context;
    }

    @Override
    public final int position() {
        return pos;
    }

    @Override
    public final char peek() {
        return (char) (at(pos) & 0xFF);
    }

    // Errors

    @Override
    public final DiagnosticException error(String message) {
        return errorAt(pos, message);
    }

    @Override
    public final DiagnosticException errorAt(int position, String message) {
        return DiagnosticException.at(source.locate(position), message);
    }

    /** What is missing at the end of a line is reported there, rather than at the start of the next. */
    @Override
    public final DiagnosticException expected(String what) {
        boolean afterToken = consumed > 0 && text[consumed - 1] > ' ';
        int where = afterToken && lineEnd(consumed) < pos ? consumed : pos;
        return errorAt(where, "expected " + what + ", but found " + describeNext());
    }

    private String describeNext() {
        if (atEnd()) {
            return "the end of the input";
        }
        if (text[pos] < ' ' || text[pos] > '~') {
            return "the byte 0x" + new TextBuffer().appendHex(text[pos]);
        }
        int stop = pos + 1;
        boolean word = Chars.isSuffixPart(text[pos]) || "%^#!@\"".indexOf(text[pos]) >= 0;
        while (word && stop - pos < MAX_QUOTED && Chars.isKeywordPart(at(stop))) {
            stop++;
        }
        return "'" + slice(pos, stop) + "'";
    }

    final String slice(int from, int to) {
        return new String(text, from, to - from, UTF_8);
    }

    /** Begins something that may nest; {@link #leave} ends it. */
    final void enter() {
        if (++depth > IrText.MAX_NESTING) {
            throw tooDeep();
        }
    }

    final void leave() {
        depth--;
    }

    final DiagnosticException tooDeep() {
        return error("the input is nested more than " + IrText.MAX_NESTING + " levels deep, which is the limit");
    }

    // Punctuation and keywords

    @Override
    public final boolean accept(char punctuation) {
        if (at(pos) != punctuation || (punctuation == '-' && at(pos + 1) == '>')) {
            return false;
        }
        advanceTo(pos + 1);
        return true;
    }

    @Override
    public final void expect(char punctuation) {
        if (!accept(punctuation)) {
            throw expected("'" + punctuation + "'");
        }
    }

    @Override
    public final boolean accept(String token) {
        int length = token.length();
        for (int i = 0; i < length; i++) {
            if (at(pos + i) != token.charAt(i)) {
                return false;
            }
        }
        if (Chars.isKeywordStart(at(pos)) && Chars.isKeywordPart(at(pos + length))) {
            return false;
        }
        advanceTo(pos + length);
        return true;
    }

    @Override
    public final void expect(String token) {
        if (!accept(token)) {
            throw expected("'" + token + "'");
        }
    }

    /** The bare identifier that is next, without consuming it. */
    final @Nullable Word peekWord() {
        if (peekedAt != pos) {
            peekedAt = pos;
            peeked = Chars.isKeywordStart(at(pos)) ? scanKeyword() : null;
        }
        return peeked;
    }

    private Word scanKeyword() {
        int i = pos;
        int hash = 0;
        for (; i < end && Chars.isKeywordPart(text[i]); i++) {
            hash = WordTable.mix(hash, text[i]);
        }
        return words.get(pos, i, hash);
    }

    /** Consumes the word that is next. */
    final void skip(Word word) {
        advanceTo(pos + word.length);
    }

    @Override
    public final @Nullable String peekKeyword() {
        Word word = peekWord();
        return word == null ? null : word.text();
    }

    @Override
    public final String parseKeyword() {
        Word word = peekWord();
        if (word == null) {
            throw expected("a keyword");
        }
        skip(word);
        return word.text();
    }

    /** The name whose sigil is next, without consuming it: either digits, or a word that begins with none. */
    final Word peekPrefixed() {
        int i = pos + 1;
        if (Chars.isDigit(at(i))) {
            int number = 0;
            for (; Chars.isDigit(at(i)); i++) {
                number = number * 10 + text[i] - '0';
            }
            boolean plain = text[pos] == '%' && i - pos < 10 && (text[pos + 1] != '0' || i == pos + 2);
            return plain ? words.numbered(pos, i, number) : words.get(pos, i);
        }
        int hash = text[pos];
        for (; i < end && Chars.isSuffixPart(text[i]); i++) {
            hash = WordTable.mix(hash, text[i]);
        }
        if (i == pos + 1) {
            throw error("expected a name after '" + peek() + "'");
        }
        return words.get(pos, i, hash);
    }

    // Literals

    @Override
    public final long parseInteger() {
        int start = pos;
        boolean negative = accept('-');
        if (!Chars.isDigit(at(pos))) {
            throw expected("an integer");
        }
        int radix = atHex() ? 16 : 10;
        int i = radix == 16 ? pos + 2 : pos;
        // Summed below zero, where there is room for one more number.
        long value = 0;
        for (int digit; (digit = Character.digit(at(i) & 0xFF, radix)) >= 0; i++) {
            if (value < (Long.MIN_VALUE + digit) / radix) {
                throw errorAt(start, "the integer does not fit in 64 bits");
            }
            value = value * radix - digit;
        }
        if (!negative && value == Long.MIN_VALUE) {
            throw errorAt(start, "the integer does not fit in 64 bits");
        }
        advanceTo(i);
        return negative ? value : -value;
    }

    final boolean atHex() {
        return at(pos) == '0' && at(pos + 1) == 'x' && Chars.hexValue(at(pos + 2)) >= 0;
    }

    /** The offset after the string whose opening quote is at {@code quote}. */
    final int stringEnd(int quote) {
        for (int i = quote + 1; i < end && text[i] != '\n' && text[i] != '\f' && text[i] != 0x0B; i++) {
            if (text[i] == '"') {
                return i + 1;
            } else if (text[i] == '\\') {
                i++;
            }
        }
        throw errorAt(quote, "the string has no closing quote on its line");
    }

    /** One step of a search through text that is not being parsed. */
    final void skipByteOrString() {
        advanceTo(at(pos) == '"' ? stringEnd(pos) : pos + 1);
    }

    final byte[] parseBytes() {
        if (at(pos) != '"') {
            throw expected("a string");
        }
        int stop = stringEnd(pos) - 1;
        byte[] bytes = new byte[stop - pos - 1];
        int size = 0;
        for (int i = pos + 1; i < stop; i++) {
            int c = text[i];
            if (c == '\\') {
                c = text[++i];
                if (c == 'n' || c == 't') {
                    c = c == 'n' ? '\n' : '\t';
                } else if (Chars.hexValue(c) >= 0 && Chars.hexValue(text[i + 1]) >= 0) {
                    c = Chars.hexValue(c) * 16 + Chars.hexValue(text[++i]);
                } else if (c != '"' && c != '\\') {
                    throw errorAt(
                            i - 1, "unknown escape; a string may hold \\n, \\t, \\\", \\\\ and \\ with two hex digits");
                }
            }
            bytes[size++] = (byte) c;
        }
        advanceTo(stop + 1);
        return size == bytes.length ? bytes : Arrays.copyOf(bytes, size);
    }

    @Override
    public final String parseString() {
        return new String(parseBytes(), UTF_8);
    }

    @Override
    public final String parseSymbolName() {
        if (at(pos) != '@') {
            throw expected("a symbol name such as @name");
        }
        if (at(pos + 1) != '"' && !Chars.isKeywordStart(at(pos + 1))) {
            throw error("expected a letter, '_' or a quoted name after '@'");
        }
        pos++;
        return at(pos) == '"' ? parseString() : parseKeyword();
    }

    /** The offset after the bracket that matches the {@code <} at {@code open}. */
    final int bracketEnd(int open) {
        StringBuilder closers = new StringBuilder();
        for (int i = open; i < end; i++) {
            char c = (char) text[i];
            if (c == '"') {
                i = stringEnd(i) - 1;
            } else if (c == '-' && at(i + 1) == '>') {
                i++;
            } else if (c == '<' || c == '[' || c == '(' || c == '{') {
                closers.append(">])}".charAt("<[({".indexOf(c)));
            } else if (c == '>' || c == ']' || c == ')' || c == '}') {
                int last = closers.length() - 1;
                if (closers.charAt(last) != c) {
                    throw errorAt(i, "expected '" + closers.charAt(last) + "', but found '" + c + "'");
                } else if (last == 0) {
                    return i + 1;
                }
                closers.setLength(last);
            }
        }
        throw errorAt(open, "this '<' is never closed");
    }
}
