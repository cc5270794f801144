package dev.sluice.ir.definition;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.ir.Slotted;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.diagnostic.Suggestions;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.text.Printer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The format elements that operations share with types and attributes. */
final class CommonElements {
    private CommonElements() {}

    static final class Sequence extends FormatElement {
        private final FormatElement[] all;
        private final FormatElement[] parsed;

        Sequence(List<FormatElement> elements) {
            all = elements.toArray(new FormatElement[0]);
            List<FormatElement> visible = new ArrayList<>();
            for (FormatElement element : all) {
                if (!element.isSpace()) {
                    visible.add(element);
                }
            }
            parsed = visible.toArray(new FormatElement[0]);
        }

        @Override
        void parse(Parser parser, ParsedParts parts) {
            for (FormatElement element : parsed) {
                element.parse(parser, parts);
            }
        }

        @Override
        void print(Printer printer, Slotted subject) {
            for (FormatElement element : all) {
                element.print(printer, subject);
            }
        }

        @Override
        boolean isNext(Parser parser) {
            return parsed.length > 0 && parsed[0].isNext(parser);
        }

        /** As the anchor of a group, a sequence is present if any of its elements is. */
        @Override
        boolean isPresent(Slotted subject) {
            for (FormatElement element : parsed) {
                if (element.isPresent(subject)) {
                    return true;
                }
            }
            return false;
        }
    }

    /** A keyword or punctuation, with any spaces around it; or spaces alone. */
    static final class Literal extends FormatElement {
        private final byte[] printed;
        private final String token;

        Literal(String text) {
            printed = text.getBytes(UTF_8);
            token = text.strip();
        }

        private boolean isKeyword() {
            return token.charAt(0) == '_' || Character.isLetter(token.charAt(0));
        }

        @Override
        void parse(Parser parser, ParsedParts parts) {
            if (token.length() == 1 && !isKeyword()) {
                parser.expect(token.charAt(0));
            } else {
                parser.expect(token);
            }
        }

        @Override
        void print(Printer printer, Slotted subject) {
            printer.print(printed);
        }

        @Override
        boolean isNext(Parser parser) {
            return isKeyword() ? token.equals(parser.peekKeyword()) : parser.peek() == token.charAt(0);
        }

        @Override
        boolean isSpace() {
            return token.isEmpty();
        }
    }

    static final class AttributeValue extends FormatElement {
        private final Slots slots;
        private final int slot;
        private final AttributeRule syntax;
        private final boolean mayBeLeftOut;

        AttributeValue(Slots slots, int slot, AttributeRule syntax, boolean mayBeLeftOut) {
            this.slots = slots;
            this.slot = slot;
            this.syntax = syntax;
            this.mayBeLeftOut = mayBeLeftOut;
        }

        @Override
        void parse(Parser parser, ParsedParts parts) {
            if (!mayBeLeftOut || isNext(parser)) {
                parts.setSlot(slot, syntax.parse(parser));
            }
        }

        @Override
        void print(Printer printer, Slotted subject) {
            Attribute value = slots.valueOrDefault(subject, slot);
            if (value != null) {
                syntax.print(printer, value);
            }
        }

        @Override
        boolean isNext(Parser parser) {
            return syntax.isNext(parser);
        }

        @Override
        boolean isPresent(Slotted subject) {
            return slots.isSet(subject, slot);
        }
    }

    /** A unit attribute that the group around it stands for. */
    static final class Flag extends FormatElement {
        private final int slot;

        Flag(int slot) {
            this.slot = slot;
        }

        @Override
        void parse(Parser parser, ParsedParts parts) {
            parts.setSlot(slot, UnitAttr.of(parser.context()));
        }

        @Override
        void print(Printer printer, Slotted subject) {}

        @Override
        boolean isPresent(Slotted subject) {
            return subject.slot(slot) != null;
        }
    }

    static final class OptionalGroup extends FormatElement {
        private final FormatElement anchor;
        private final FormatElement then;
        private final FormatElement otherwise;

        OptionalGroup(FormatElement anchor, FormatElement then, FormatElement otherwise) {
            this.anchor = anchor;
            this.then = then;
            this.otherwise = otherwise;
        }

        @Override
        void parse(Parser parser, ParsedParts parts) {
            (then.isNext(parser) ? then : otherwise).parse(parser, parts);
        }

        @Override
        void print(Printer printer, Slotted subject) {
            (anchor.isPresent(subject) ? then : otherwise).print(printer, subject);
        }

        @Override
        boolean isNext(Parser parser) {
            return then.isNext(parser) || otherwise.isNext(parser);
        }
    }

    /** Optional groups that may come in any order, each at most once. */
    static final class Clauses extends FormatElement {
        private final List<FormatElement> clauses;

        Clauses(List<FormatElement> clauses) {
            this.clauses = clauses;
        }

        @Override
        void parse(Parser parser, ParsedParts parts) {
            BitSet seen = new BitSet();
            for (int i = 0; i < clauses.size(); i++) {
                if (clauses.get(i).isNext(parser)) {
                    if (seen.get(i)) {
                        throw parser.error("this clause is given twice");
                    }
                    seen.set(i);
                    clauses.get(i).parse(parser, parts);
                    i = -1;
                }
            }
        }

        @Override
        void print(Printer printer, Slotted subject) {
            for (FormatElement clause : clauses) {
                clause.print(printer, subject);
            }
        }
    }

    /** Parameters as {@code name = value}, in any order; those at their defaults are left out. */
    static final class KeyedParameters extends FormatElement {
        private final List<String> names;
        private final List<FormatElement> values;
        private final List<Boolean> required;

        KeyedParameters(List<String> names, List<FormatElement> values, List<Boolean> required) {
            this.names = names;
            this.values = values;
            this.required = required;
        }

        @Override
        void parse(Parser parser, ParsedParts parts) {
            if (!isNext(parser)) {
                return;
            }
            BitSet seen = new BitSet();
            do {
                int position = parser.position();
                String name = parser.parseKeyword();
                int index = names.indexOf(name);
                if (index < 0) {
                    throw parser.errorAt(
                            position, "unknown parameter '" + name + "'" + Suggestions.didYouMean(name, names));
                }
                if (seen.get(index)) {
                    throw parser.errorAt(position, "the parameter '" + name + "' is given twice");
                }
                seen.set(index);
                parser.expect('=');
                values.get(index).parse(parser, parts);
            } while (parser.accept(','));
        }

        @Override
        void print(Printer printer, Slotted subject) {
            String separator = "";
            for (int i = 0; i < names.size(); i++) {
                if (required.get(i) || values.get(i).isPresent(subject)) {
                    printer.print(separator).print(names.get(i)).print(" = ");
                    values.get(i).print(printer, subject);
                    separator = ", ";
                }
            }
        }

        @Override
        boolean isNext(Parser parser) {
            return parser.peekKeyword() != null;
        }
    }

    static final class Custom extends FormatElement {
        private final Dialect dialect;
        private final int parseHook;
        private final int printHook;

        Custom(Dialect dialect, int parseHook, int printHook) {
            this.dialect = dialect;
            this.parseHook = parseHook;
            this.printHook = printHook;
        }

        @Override
        void parse(Parser parser, ParsedParts parts) {
            dialect.parseDirective(parseHook, parser, parts);
        }

        @Override
        void print(Printer printer, Slotted subject) {
            dialect.print(printHook, printer, subject);
        }
    }
}
