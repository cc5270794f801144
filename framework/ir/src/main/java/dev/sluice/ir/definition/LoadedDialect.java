package dev.sluice.ir.definition;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.NamedAttribute;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A dialect in one context. */
public final class LoadedDialect {
    private final Context context;
    private final Dialect dialect;
    private final Map<String, ParametricDefinition> parametrics = new ConcurrentHashMap<>();

    LoadedDialect(Context context, Dialect dialect) {
        this.context = context;
        this.dialect = dialect;
    }

    public Context context() {
        return context;
    }

    public String name() {
        return dialect.name();
    }

    /** See {@link Dialect#verifyAttribute}. */
    public void verifyAttribute(Operation op, NamedAttribute attribute) {
        dialect.verifyAttribute(op, attribute);
    }

    /** See {@link Dialect#verifyArgumentAttribute}. */
    public void verifyArgumentAttribute(Operation function, int index, NamedAttribute attribute) {
        dialect.verifyArgumentAttribute(function, index, attribute);
    }

    public Documentation documentation() {
        return Documentation.decode(index());
    }

    /** The full names of its operations, sorted. */
    public List<String> opNames() {
        return index().field("ops").words();
    }

    /** The names of its types, without the dialect's. */
    public List<String> typeNames() {
        return index().field("types").words();
    }

    /** The names of its attributes, without the dialect's. */
    public List<String> attributeNames() {
        return index().field("attributes").words();
    }

    public @Nullable ParametricDefinition findType(String mnemonic) {
        return findParametric("type", mnemonic);
    }

    public @Nullable ParametricDefinition findAttribute(String mnemonic) {
        return findParametric("attribute", mnemonic);
    }

    @Nullable
    ParametricDefinition findParametric(String what, String mnemonic) {
        String key = what + " " + mnemonic;
        ParametricDefinition known = parametrics.get(key);
        if (known != null) {
            return known;
        }
        Form form = decode(key);
        return form == null
                ? null
                : Definitions.keepFirst(parametrics, key, new ParametricDefinition(context, dialect, mnemonic, form));
    }

    @Nullable
    OpDefinition decodeOp(String mnemonic) {
        Form form = decode("op " + mnemonic);
        return form == null ? null : new OpDefinition(context, dialect, form);
    }

    private Form index() {
        return requireNonNull(decode("dialect"));
    }

    private @Nullable Form decode(String key) {
        String descriptor = dialect.descriptor(key);
        return descriptor == null ? null : Form.read(descriptor);
    }

    /** The chips that its operations are for, if it is a vendor's. */
    public @Nullable ChipTable chips() {
        return dialect.chips();
    }
}
