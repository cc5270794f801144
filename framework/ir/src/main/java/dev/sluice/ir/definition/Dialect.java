package dev.sluice.ir.definition;

import dev.sluice.ir.Builder;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Slotted;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.text.Printer;
import dev.sluice.ir.text.ValueNamer;
import dev.sluice.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A dialect as the generator writes it: an index of encoded definitions, and a dispatcher from numbered hooks to the
 * hand-written methods that the definition file names. It is stateless, and serves any number of contexts.
 */
public abstract class Dialect {
    public abstract String name();

    /**
     * The encoded definition under a key: {@code op NAME}, {@code type NAME} or {@code attribute NAME}, with the name
     * less its dialect; or {@code dialect}, which lists them all.
     */
    protected abstract @Nullable String descriptor(String key);

    /** Makes this dialect's constant operation for a folded value; null if it has none for it. */
    public @Nullable Value materialize(Builder builder, Attribute value, Type type) {
        return null;
    }

    /** Checks a discardable attribute whose name begins with this dialect's, on an operation of any dialect. */
    public void verifyAttribute(Operation op, NamedAttribute attribute) {}

    /** Checks an attribute whose name begins with this dialect's, on an argument of a function of any dialect. */
    public void verifyArgumentAttribute(Operation function, int index, NamedAttribute attribute) {}

    /** A new table of the chips that its operations run on, if it is a vendor's. */
    protected @Nullable ChipTable chips() {
        return null;
    }

    protected @Nullable String requiredFeature(int hook, Operation op) {
        throw noSuchHook(hook);
    }

    protected @Nullable Foldable fold(int hook, Operation op) {
        throw noSuchHook(hook);
    }

    protected boolean canonicalize(int hook, Operation op, Rewriter rewriter) {
        throw noSuchHook(hook);
    }

    protected void verify(int hook, Operation op) {
        throw noSuchHook(hook);
    }

    protected void verifySymbols(int hook, Operation op, Symbols symbols) {
        throw noSuchHook(hook);
    }

    protected void verifyParameters(int hook, Slotted subject) {
        throw noSuchHook(hook);
    }

    protected boolean check(int hook, Type type) {
        throw noSuchHook(hook);
    }

    protected void infer(int hook, OpDraft draft) {
        throw noSuchHook(hook);
    }

    protected void suggestNames(int hook, Operation op, ValueNamer namer) {
        throw noSuchHook(hook);
    }

    protected List<OpInterface> implement(int hook) {
        throw noSuchHook(hook);
    }

    protected void parseOp(int hook, OpParser parser, OpDraft draft) {
        throw noSuchHook(hook);
    }

    protected Object parseParametric(int hook, Parser parser) {
        throw noSuchHook(hook);
    }

    protected void parseDirective(int hook, Parser parser, ParsedParts parts) {
        throw noSuchHook(hook);
    }

    /** Prints a whole custom syntax, or one custom directive of a format. */
    protected void print(int hook, Printer printer, Slotted subject) {
        throw noSuchHook(hook);
    }

    protected final IllegalStateException noSuchHook(int hook) {
        return new IllegalStateException("dialect " + name() + " has no hook " + hook);
    }
}
