package dev.sluice.ir.text;

import dev.sluice.ir.Interned;
import dev.sluice.ir.diagnostic.Suggestions;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads {@code #name = attribute} and {@code !name = type}, and their uses. The location of an operation may use an alias
 * from further down; the parser then reads that definition ahead of its turn.
 */
final class AliasDefinitions {
    private final TextParser in;
    private final List<Word> defined = new ArrayList<>();
    private boolean scannedAhead;
    /** The start of the definition that is being read ahead of its turn, or -1. */
    private int readingAhead = -1;

    AliasDefinitions(TextParser in) {
        this.in = in;
    }

    void parseDefinition() {
        int start = in.pos;
        Word name = in.peekPrefixed();
        if (name.text().indexOf('.') >= 0) {
            throw in.error("the name of an alias cannot hold a '.', which marks the names of dialects");
        }
        if (name.meaning != null && name.definedAt != start) {
            throw in.error("redefinition of the alias '" + name.text() + "'")
                    .withNote(in.source.locate(name.definedAt), "previously defined here");
        }
        in.skip(name);
        in.expect('=');
        Interned value = in.text[start] == '!' ? in.parseType() : in.parseAttribute();
        if (name.meaning == null) {
            name.meaning = value;
            name.definedAt = start;
            defined.add(name);
        }
    }

    /** Consumes a use of an alias. */
    Interned parseUse(Word name, boolean mayLookAhead) {
        if (name.meaning == null && mayLookAhead && !scannedAhead) {
            scanAhead();
        }
        if (name.meaning == null && name.definedAt >= 0 && (mayLookAhead || name.definedAt < readingAhead)) {
            readAhead(name);
        }
        if (!(name.meaning instanceof Interned value)) {
            List<String> names = new ArrayList<>();
            for (Word word : defined) {
                names.add(word.text());
            }
            throw in.error("undefined alias '" + name.text() + "'" + Suggestions.didYouMean(name.text(), names));
        }
        in.skip(name);
        return value;
    }

    private void readAhead(Word name) {
        int resume = in.pos;
        int outer = readingAhead;
        readingAhead = name.definedAt;
        in.advanceTo(name.definedAt);
        parseDefinition();
        readingAhead = outer;
        in.advanceTo(resume);
    }

    /** Notes where each alias in the rest of the text is first defined. */
    private void scanAhead() {
        scannedAhead = true;
        int resume = in.pos;
        while (!in.atEnd()) {
            int start = in.pos;
            char c = in.peek();
            if ((c == '#' || c == '!') && Chars.isSuffixPart(in.at(start + 1))) {
                Word name = in.peekPrefixed();
                in.skip(name);
                if (in.peek() == '=' && name.definedAt < 0) {
                    name.definedAt = start;
                }
            } else {
                in.skipByteOrString();
            }
        }
        in.advanceTo(resume);
    }
}
