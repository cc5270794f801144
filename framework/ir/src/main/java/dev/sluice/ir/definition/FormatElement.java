package dev.sluice.ir.definition;

import dev.sluice.ir.Slotted;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.text.Printer;

/** One piece of a declarative format. The generator has checked it, and has turned its spacing into elements. */
abstract class FormatElement {
    abstract void parse(Parser parser, ParsedParts parts);

    abstract void print(Printer printer, Slotted subject);

    /** Whether the element begins at the next token, which decides an optional group that starts with it. */
    boolean isNext(Parser parser) {
        return true;
    }

    /** Whether there is something to print, which decides an optional group that it anchors. */
    boolean isPresent(Slotted subject) {
        return true;
    }

    /** Whether it only prints white space, and so says nothing of what comes next. */
    boolean isSpace() {
        return false;
    }
}
