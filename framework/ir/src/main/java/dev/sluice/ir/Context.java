package dev.sluice.ir;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.ir.definition.Definitions;
import dev.sluice.ir.definition.Dialect;
import dev.sluice.ir.definition.DialectProvider;
import dev.sluice.ir.diagnostic.Source;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.PrintOptions;
import dev.sluice.ir.type.CommonTypes;
import dev.sluice.ir.type.DialectType;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Owns the types, attributes and dialects of some IR. Objects of different contexts must never be mixed. A context is
 * thread-safe; the IR in it is not, except that operations isolated from above may be changed in parallel.
 */
public final class Context {
    private final InternTable interned = new InternTable();
    private final Definitions definitions;
    private final Workers workers;
    private final Map<String, Source> sources = new ConcurrentHashMap<>();
    private final CommonTypes types = new CommonTypes(this);
    private volatile boolean allowsUnregistered;
    private volatile @Nullable DialectType placeholder;

    public Context(DialectProvider dialects, Workers workers) {
        this.definitions = new Definitions(this, dialects);
        this.workers = workers;
    }

    /** A context that knows the builtin dialect and the given ones, and uses every core. */
    public static Context of(Dialect... dialects) {
        return new Context(DialectProvider.of(dialects), Workers.forAllCores());
    }

    public Definitions definitions() {
        return definitions;
    }

    public Workers workers() {
        return workers;
    }

    public CommonTypes types() {
        return types;
    }

    /** Whether operations, types and attributes of unknown dialects are accepted. */
    public boolean allowsUnregistered() {
        return allowsUnregistered;
    }

    public void allowUnregistered(boolean allow) {
        allowsUnregistered = allow;
    }

    /** The latest placeholder type to be made. While there is none, nobody need look for them. */
    public @Nullable DialectType placeholder() {
        return placeholder;
    }

    /** For {@link DialectType}, which calls it once for each. */
    public void notePlaceholder(DialectType type) {
        placeholder = type;
    }

    /** The one object of this context that has the same contents as {@code candidate}. */
    public <T extends Interned> T intern(T candidate) {
        return interned.intern(candidate);
    }

    /** As {@link #intern}, but null if there is none yet, for those who check a candidate only once. */
    public <T extends Interned> @Nullable T findInterned(T candidate) {
        return interned.lookup(candidate);
    }

    /** Makes text known under a name, so that diagnostics can quote it. */
    public Source addSource(String name, byte[] text) {
        Source source = new Source(this, name, text);
        sources.put(name, source);
        return source;
    }

    /**
     * A detached copy, in this context, of an operation of another that uses no value from outside itself. Locations and
     * the texts that they point into come along, and so does the leave to hold unregistered operations.
     */
    public Operation adopt(Operation op) {
        op.context().sources.forEach((name, source) -> addSource(name, source.text()));
        allowUnregistered(allowsUnregistered || op.context().allowsUnregistered);
        String text = IrText.print(op, new PrintOptions(true, true, true));
        Operation module = IrText.parseModule(addSource("<carried over>", text.getBytes(UTF_8)));
        Operation copy =
                op.is(module.name()) ? module : module.region(0).entry().terminator();
        copy.remove();
        return copy;
    }

    public @Nullable Source source(String name) {
        return sources.get(name);
    }
}
