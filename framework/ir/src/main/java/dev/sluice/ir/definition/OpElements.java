package dev.sluice.ir.definition;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Slotted;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Placeholders;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.text.Printer;
import dev.sluice.ir.type.DialectType;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The format elements that only operations have. */
final class OpElements {
    private OpElements() {}

    /** An element for a group of operands, types, regions or successors, with commas between its items. */
    private abstract static class Part extends FormatElement {
        final PartLayout layout;
        final int part;
        final Arity arity;

        Part(PartLayout layout, int part) {
            this.layout = layout;
            this.part = part;
            this.arity = layout.arity(part);
        }

        abstract Object parseItem(OpParser parser, ParsedParts parts);

        @Override
        void parse(Parser parser, ParsedParts parts) {
            if (arity == Arity.ONE) {
                parts.setOne(part, parseItem((OpParser) parser, parts));
                return;
            }
            List<Object> items = parts.list(part);
            if (isNext(parser)) {
                do {
                    items.add(parseItem((OpParser) parser, parts));
                } while (arity == Arity.VARIADIC && parser.accept(','));
            }
        }
    }

    static final class Operands extends Part {
        Operands(PartLayout layout, int part) {
            super(layout, part);
        }

        @Override
        Object parseItem(OpParser parser, ParsedParts parts) {
            return parser.parseOperand();
        }

        @Override
        void parse(Parser parser, ParsedParts parts) {
            if (arity == Arity.VARIADIC) {
                parts.list(part).addAll(((OpParser) parser).parseOperands());
            } else {
                super.parse(parser, parts);
            }
        }

        @Override
        void print(Printer printer, Slotted subject) {
            if (arity == Arity.ONE) {
                ((OpPrinter) printer).print(layout.value((Operation) subject, part));
            } else {
                ((OpPrinter) printer).printValues(layout.values((Operation) subject, part));
            }
        }

        @Override
        boolean isNext(Parser parser) {
            return parser.peek() == '%';
        }

        @Override
        boolean isPresent(Slotted subject) {
            return !layout.values((Operation) subject, part).isEmpty();
        }
    }

    static final class Types extends Part {
        // The type whose name is left out, if the format says so.
        private final @Nullable ParametricDefinition stripped;

        Types(PartLayout layout, int part, @Nullable ParametricDefinition stripped) {
            super(layout, part);
            this.stripped = stripped;
        }

        @Override
        Object parseItem(OpParser parser, ParsedParts parts) {
            return stripped == null || parser.peek() == '!' ? parser.parseType() : stripped.parseType(parser);
        }

        @Override
        void print(Printer printer, Slotted subject) {
            if (arity != Arity.ONE) {
                ((OpPrinter) printer).printTypesOf(layout.values((Operation) subject, part));
                return;
            }
            Type type = ((OpPrinter) printer).typeOf(layout.value((Operation) subject, part));
            if (stripped != null && !type.isPlaceholder() && hasBody(stripped, (DialectType) type)) {
                stripped.print(printer, (DialectType) type);
            } else {
                printer.print(type);
            }
        }

        /** A type whose parameters all go unsaid keeps its name, or nothing would be left of it. */
        private static boolean hasBody(ParametricDefinition definition, DialectType type) {
            return !IrText.printWith(printer -> definition.print(printer, type)).isEmpty();
        }

        @Override
        boolean isNext(Parser parser) {
            return parser.atType();
        }

        @Override
        boolean isPresent(Slotted subject) {
            return !layout.values((Operation) subject, part).isEmpty();
        }
    }

    static final class FunctionalType extends FormatElement {
        private final PartLayout layout;
        private final int inputs;
        private final int results;

        FunctionalType(PartLayout layout, int inputs, int results) {
            this.layout = layout;
            this.inputs = inputs;
            this.results = results;
        }

        @Override
        void parse(Parser parser, ParsedParts parts) {
            int position = parser.position();
            if (!(parser.parseType() instanceof FunctionType function)) {
                throw parser.errorAt(position, "expected a function type, such as (i32) -> i32");
            }
            parts.list(inputs).addAll(function.inputs());
            parts.list(results).addAll(function.results());
        }

        @Override
        void print(Printer printer, Slotted subject) {
            Operation op = (Operation) subject;
            printer.printFunctionType(
                    ((OpPrinter) printer).typesOf(layout.values(op, inputs)), Value.types(layout.values(op, results)));
        }
    }

    static final class Regions extends Part {
        Regions(PartLayout layout, int part) {
            super(layout, part);
        }

        @Override
        Object parseItem(OpParser parser, ParsedParts parts) {
            Region region = new Region();
            parser.parseRegion(region, List.of());
            OpKind kind = parts.draft().kind();
            if (kind.has(Trait.SINGLE_BLOCK) || kind.definition().implicitTerminator() != null) {
                kind.definition().ensureTerminator(region, parts.draft());
            }
            return region;
        }

        private List<Region> regions(Operation op) {
            int first = part - layout.region(0);
            return op.regions().subList(first, arity == Arity.ONE ? first + 1 : op.regionCount());
        }

        @Override
        void print(Printer printer, Slotted subject) {
            Operation op = (Operation) subject;
            String separator = "";
            for (Region region : regions(op)) {
                Operation last = region.isEmpty() ? null : region.entry().last();
                boolean implied = op.kind().definition().implicitTerminator() != null
                        && last != null
                        && last.operandCount() + last.resultCount() == 0
                        && !last.hasDiscardable();
                ((OpPrinter) printer).print(separator).printRegion(region, true, !implied);
                separator = ", ";
            }
        }

        @Override
        boolean isNext(Parser parser) {
            return parser.peek() == '{';
        }

        @Override
        boolean isPresent(Slotted subject) {
            List<Region> regions = regions((Operation) subject);
            return arity == Arity.ONE ? !regions.get(0).isEmpty() : !regions.isEmpty();
        }
    }

    static final class Successors extends Part {
        Successors(PartLayout layout, int part) {
            super(layout, part);
        }

        @Override
        Object parseItem(OpParser parser, ParsedParts parts) {
            return parser.parseSuccessor();
        }

        @Override
        void print(Printer printer, Slotted subject) {
            Operation op = (Operation) subject;
            int first = part - layout.successor(0);
            int end = arity == Arity.ONE ? first + 1 : op.successorCount();
            for (int i = first; i < end; i++) {
                ((OpPrinter) printer).print(i > first ? ", " : "").print(op.successor(i));
            }
        }

        @Override
        boolean isNext(Parser parser) {
            return parser.peek() == '^';
        }
    }

    /** The attributes that the rest of the format does not show, less those at their defaults. */
    static final class AttributeDictionary extends FormatElement {
        private final Slots slots;
        private final boolean keyword;
        private final int[] remaining;

        AttributeDictionary(Slots slots, boolean keyword, int[] remaining) {
            this.slots = slots;
            this.keyword = keyword;
            this.remaining = remaining;
        }

        @Override
        void parse(Parser parser, ParsedParts parts) {
            if (keyword) {
                ((OpParser) parser).parseAttributesWithKeyword(parts.draft());
            } else {
                ((OpParser) parser).parseAttributes(parts.draft());
            }
        }

        @Override
        void print(Printer printer, Slotted subject) {
            Operation op = (Operation) subject;
            List<NamedAttribute> shown = op.hasDiscardable() ? new ArrayList<>(Placeholders.shownAttributes(op)) : null;
            for (int slot : remaining) {
                if (slots.isSet(op, slot)) {
                    shown = shown == null ? new ArrayList<>() : shown;
                    shown.add(new NamedAttribute(slots.name(slot), requireNonNull(op.slot(slot))));
                }
            }
            if (shown != null) {
                ((OpPrinter) printer).print(keyword ? " attributes" : "").printAttributes(shown);
            }
        }
    }

    static final class Newline extends FormatElement {
        @Override
        void parse(Parser parser, ParsedParts parts) {}

        @Override
        void print(Printer printer, Slotted subject) {
            ((OpPrinter) printer).newline();
        }

        @Override
        boolean isSpace() {
            return true;
        }
    }
}
