package dev.sluice.ir.definition;

import dev.sluice.ir.Context;
import dev.sluice.ir.SignatureMismatchException;
import dev.sluice.ir.Slotted;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.text.Printer;
import dev.sluice.ir.type.DialectType;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** All that a definition file says about one type or attribute, decoded for one context. */
public final class ParametricDefinition {
    private final Context context;
    private final Dialect dialect;
    private final Form form;
    private final String mnemonic;
    private final String name;
    private final long signature;
    private final Slots slots;
    private final FormatElement format;
    private final @Nullable String alias;
    private final @Nullable String resolvingPass;
    private final int verifyHook;
    private final int parseHook;
    private final int printHook;

    ParametricDefinition(Context context, Dialect dialect, String mnemonic, Form form) {
        this.context = context;
        this.dialect = dialect;
        this.form = form;
        this.mnemonic = mnemonic;
        name = (dialect.name() + "." + mnemonic).intern();
        signature = Long.parseLong(form.field("signature").word(0));
        slots = new Slots(context, dialect, form.field("slots"));
        format = new FormatDecoder(context, dialect, slots, null).sequence(form.field("format"));
        alias = form.optionalWord("alias");
        resolvingPass = form.optionalWord("placeholder");
        verifyHook = form.hook("verify");
        parseHook = form.hook("parse");
        printHook = form.hook("print");
    }

    public Context context() {
        return context;
    }

    public String dialectName() {
        return dialect.name();
    }

    /** The name within its dialect. */
    public String mnemonic() {
        return mnemonic;
    }

    /** The dialect's name and the mnemonic, with a dot between them. */
    public String name() {
        return name;
    }

    public Documentation documentation() {
        return Documentation.decode(form);
    }

    Form form() {
        return form;
    }

    public Slots slots() {
        return slots;
    }

    /** The stem of the names under which the printer hoists these to the top of the file, if it does. */
    public @Nullable String alias() {
        return alias;
    }

    /** For a placeholder type, the name of the pass that replaces it. */
    public @Nullable String resolvingPass() {
        return resolvingPass;
    }

    /** Returns this, unless code generated against {@code expected} no longer fits it. */
    public ParametricDefinition withSignature(long expected) {
        if (signature != expected) {
            throw new SignatureMismatchException(name, expected, signature);
        }
        return this;
    }

    /** A copy of {@code parameters} with the defaults filled in. */
    public @Nullable Attribute[] complete(@Nullable Attribute[] parameters) {
        if (parameters.length != slots.count()) {
            throw new IllegalArgumentException(name + " takes " + slots.count() + " parameters");
        }
        @Nullable Attribute[] complete = parameters.clone();
        for (int i = 0; i < complete.length; i++) {
            if (complete[i] == null) {
                complete[i] = slots.defaultValue(i);
            }
        }
        return complete;
    }

    /** Throws {@link IllegalArgumentException} unless the parameters of {@code subject} are allowed. */
    public void verify(Slotted subject) {
        String problem = slots.problem(subject, "parameter");
        if (problem != null) {
            throw new IllegalArgumentException("'" + name + "' " + problem);
        }
        if (verifyHook >= 0) {
            dialect.verifyParameters(verifyHook, subject);
        }
    }

    /** Reads what follows the mnemonic of a type. */
    public Type parseType(Parser parser) {
        return (Type) parse(parser, true);
    }

    /** Reads what follows the mnemonic of an attribute. */
    public Attribute parseAttribute(Parser parser) {
        return (Attribute) parse(parser, false);
    }

    private Object parse(Parser parser, boolean isType) {
        int position = parser.position();
        try {
            if (parseHook >= 0) {
                return dialect.parseParametric(parseHook, parser);
            }
            ParsedParts parts = ParsedParts.forParameters(slots.count());
            format.parse(parser, parts);
            return isType ? DialectType.of(this, parts.parameters()) : DialectAttr.of(this, parts.parameters());
        } catch (IllegalArgumentException invalid) {
            throw parser.errorAt(position, String.valueOf(invalid.getMessage()));
        }
    }

    boolean isNext(Parser parser) {
        return parseHook >= 0 ? parser.peek() == '<' : format.isNext(parser);
    }

    /** Writes what follows the mnemonic. */
    public void print(Printer printer, Slotted subject) {
        if (printHook >= 0) {
            dialect.print(printHook, printer, subject);
        } else {
            format.print(printer, subject);
        }
    }
}
