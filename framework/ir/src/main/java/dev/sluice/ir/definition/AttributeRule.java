package dev.sluice.ir.definition;

import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.IntegerSetAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.text.Printer;
import dev.sluice.ir.type.NoneType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** What a declared attribute may hold, and its short syntax where a format has already said what it is. */
abstract class AttributeRule {
    static final AttributeRule ANY = new OfClass(Attribute.class);

    abstract boolean matches(Attribute attribute);

    /** Whether a value begins at the next token. */
    boolean isNext(Parser parser) {
        return parser.atAttribute();
    }

    Attribute parse(Parser parser) {
        return parser.parseAttribute();
    }

    void print(Printer printer, Attribute attribute) {
        printer.print(attribute);
    }

    /** The value that a definition file gives as a default. */
    Attribute fromDefault(Context context, String text) {
        return IrText.parse(context, text, this::parse);
    }

    static AttributeRule decode(Context context, Dialect dialect, Form form) {
        return switch (form.tag()) {
            case "class" -> new OfClass(builtinClass(form));
            case "typed" -> new Typed();
            case "number" -> new Numeric(IrText.parseType(context, form.word(0)), form);
            case "string" -> new Text(false);
            case "symbol" -> new Text(true);
            case "flatSymbolRef" -> new FlatSymbolRef();
            case "type" -> new HeldType(TypeRule.decode(context, dialect, form.item(0)));
            case "array" -> new ArrayOf(decode(context, dialect, form.item(0)));
            case "dense" -> new DenseArray(IrText.parseType(context, form.word(0)));
            case "enum" -> new EnumRule(context, form);
            case "dialect" -> new OfDialect(context, form.word(0));
            case "or" -> new Either(decode(context, dialect, form.item(0)), decode(context, dialect, form.item(1)));
            default -> throw form.unknown();
        };
    }

    private static Class<? extends Attribute> builtinClass(Form form) {
        return switch (form.word(0)) {
            case "Attribute" -> Attribute.class;
            case "UnitAttr" -> UnitAttr.class;
            case "IntegerAttr" -> IntegerAttr.class;
            case "FloatAttr" -> FloatAttr.class;
            case "ArrayAttr" -> ArrayAttr.class;
            case "DictionaryAttr" -> DictionaryAttr.class;
            case "SymbolRefAttr" -> SymbolRefAttr.class;
            case "DenseElementsAttr" -> DenseElementsAttr.class;
            case "AffineMapAttr" -> AffineMapAttr.class;
            case "IntegerSetAttr" -> IntegerSetAttr.class;
            default -> throw form.item(0).unknown();
        };
    }

    private static final class OfClass extends AttributeRule {
        private final Class<? extends Attribute> required;

        OfClass(Class<? extends Attribute> required) {
            this.required = required;
        }

        @Override
        boolean matches(Attribute attribute) {
            return required.isInstance(attribute);
        }

        @Override
        boolean isNext(Parser parser) {
            if (required == SymbolRefAttr.class) {
                return parser.peek() == '@';
            }
            return required == ArrayAttr.class ? parser.peek() == '[' : parser.atAttribute();
        }
    }

    private static final class Typed extends AttributeRule {
        @Override
        boolean matches(Attribute attribute) {
            return attribute.type() != null;
        }
    }

    /** An integer or float of one type, perhaps within bounds. */
    private static final class Numeric extends AttributeRule {
        private final Type type;
        private final long minimum;
        private final long maximum;

        Numeric(Type type, Form form) {
            this.type = type;
            minimum = form.size() > 1 ? Long.parseLong(form.word(1)) : Long.MIN_VALUE;
            maximum = form.size() > 2 ? Long.parseLong(form.word(2)) : Long.MAX_VALUE;
        }

        @Override
        boolean matches(Attribute attribute) {
            if (attribute instanceof IntegerAttr integer) {
                return integer.type() == type && integer.value() >= minimum && integer.value() <= maximum;
            }
            return attribute instanceof FloatAttr && attribute.type() == type;
        }

        @Override
        boolean isNext(Parser parser) {
            String keyword = parser.peekKeyword();
            return keyword != null
                    ? type.isInteger(1) && (keyword.equals("true") || keyword.equals("false"))
                    : Character.isDigit(parser.peek()) || (parser.peek() == '-' && parser.atAttribute());
        }

        @Override
        Attribute parse(Parser parser) {
            return parser.parseAttribute(type);
        }

        @Override
        void print(Printer printer, Attribute attribute) {
            printer.printWithoutType(attribute);
        }
    }

    /** A string, written in quotes or as a symbol's name. */
    private static final class Text extends AttributeRule {
        private final boolean symbol;

        Text(boolean symbol) {
            this.symbol = symbol;
        }

        @Override
        boolean matches(Attribute attribute) {
            return attribute instanceof StringAttr;
        }

        @Override
        boolean isNext(Parser parser) {
            return parser.peek() == (symbol ? '@' : '"');
        }

        @Override
        Attribute parse(Parser parser) {
            return symbol
                    ? StringAttr.of(parser.context(), parser.parseSymbolName())
                    : parser.parseAttribute(NoneType.of(parser.context()));
        }

        @Override
        void print(Printer printer, Attribute attribute) {
            if (symbol) {
                printer.printSymbolName(((StringAttr) attribute).value());
            } else {
                printer.printWithoutType(attribute);
            }
        }

        @Override
        Attribute fromDefault(Context context, String text) {
            return StringAttr.of(context, text);
        }
    }

    private static final class FlatSymbolRef extends AttributeRule {
        @Override
        boolean matches(Attribute attribute) {
            return attribute instanceof SymbolRefAttr reference
                    && reference.nested().isEmpty();
        }

        @Override
        boolean isNext(Parser parser) {
            return parser.peek() == '@';
        }
    }

    private static final class HeldType extends AttributeRule {
        private final TypeRule rule;

        HeldType(TypeRule rule) {
            this.rule = rule;
        }

        @Override
        boolean matches(Attribute attribute) {
            return attribute instanceof TypeAttr held && rule.matches(held.value(), TypeBindings.NONE);
        }

        @Override
        boolean isNext(Parser parser) {
            return parser.atType();
        }

        @Override
        Attribute parse(Parser parser) {
            return TypeAttr.of(parser.parseType());
        }
    }

    private static final class ArrayOf extends AttributeRule {
        private final AttributeRule element;

        ArrayOf(AttributeRule element) {
            this.element = element;
        }

        @Override
        boolean matches(Attribute attribute) {
            if (!(attribute instanceof ArrayAttr array)) {
                return false;
            }
            for (Attribute each : array.elements()) {
                if (!element.matches(each)) {
                    return false;
                }
            }
            return true;
        }

        @Override
        boolean isNext(Parser parser) {
            return parser.peek() == '[';
        }
    }

    private static final class DenseArray extends AttributeRule {
        private final Type element;

        DenseArray(Type element) {
            this.element = element;
        }

        @Override
        boolean matches(Attribute attribute) {
            return attribute instanceof DenseArrayAttr array && array.elementType() == element;
        }

        @Override
        boolean isNext(Parser parser) {
            return parser.peek() == '[';
        }

        @Override
        Attribute parse(Parser parser) {
            if (parser.peek() != '[') {
                return parser.parseAttribute();
            }
            List<Long> values = new ArrayList<>();
            parser.parseList('[', ']', () -> {
                int position = parser.position();
                if (!(parser.parseAttribute(element) instanceof IntegerAttr integer)) {
                    throw parser.errorAt(position, "expected an integer");
                }
                values.add(integer.value());
            });
            long[] longs = new long[values.size()];
            int[] ints = new int[longs.length];
            boolean[] bools = new boolean[longs.length];
            for (int i = 0; i < longs.length; i++) {
                longs[i] = values.get(i);
                ints[i] = (int) longs[i];
                bools[i] = longs[i] != 0;
            }
            return switch (element.width()) {
                case 1 -> DenseArrayAttr.ofBools(parser.context(), bools);
                case 32 -> DenseArrayAttr.ofI32(parser.context(), ints);
                default -> DenseArrayAttr.ofI64(parser.context(), longs);
            };
        }

        @Override
        void print(Printer printer, Attribute attribute) {
            DenseArrayAttr array = (DenseArrayAttr) attribute;
            printer.print('[');
            for (int i = 0; i < array.size(); i++) {
                printer.print(i > 0 ? ", " : "").printWithoutType(IntegerAttr.of(element, array.getLong(i)));
            }
            printer.print(']');
        }
    }

    /** A dialect's attribute, whose short syntax leaves out its name. */
    private static final class OfDialect extends AttributeRule {
        private final Context context;
        private final String name;

        OfDialect(Context context, String name) {
            this.context = context;
            this.name = name.intern();
        }

        // Not looked up when decoded, since an attribute may hold one of its own kind.
        private ParametricDefinition definition() {
            return context.definitions().attribute(name);
        }

        @Override
        boolean matches(Attribute attribute) {
            return attribute instanceof DialectAttr held
                    && held.definition().name().equals(name);
        }

        @Override
        boolean isNext(Parser parser) {
            return parser.peek() == '#' || definition().isNext(parser);
        }

        @Override
        Attribute parse(Parser parser) {
            return parser.peek() == '#' ? parser.parseAttribute() : definition().parseAttribute(parser);
        }

        @Override
        Attribute fromDefault(Context context, String text) {
            Slots parameters = definition().slots();
            boolean isCase = parameters.count() == 1
                    && parameters.rule(0) instanceof EnumRule
                    && Character.isLetter(text.charAt(0));
            return isCase
                    ? DialectAttr.of(definition(), parameters.rule(0).fromDefault(context, text))
                    : super.fromDefault(context, text);
        }

        @Override
        void print(Printer printer, Attribute attribute) {
            DialectAttr held = (DialectAttr) attribute;
            if (held.definition().alias() != null) {
                printer.print(attribute);
            } else {
                held.definition().print(printer, held);
            }
        }
    }

    private static final class Either extends AttributeRule {
        private final AttributeRule first;
        private final AttributeRule second;

        Either(AttributeRule first, AttributeRule second) {
            this.first = first;
            this.second = second;
        }

        @Override
        boolean matches(Attribute attribute) {
            return first.matches(attribute) || second.matches(attribute);
        }
    }
}
