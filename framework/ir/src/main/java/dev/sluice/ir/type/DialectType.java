package dev.sluice.ir.type;

import dev.sluice.ir.Interned;
import dev.sluice.ir.Slotted;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.definition.ParametricDefinition;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A type of any dialect but builtin: a definition and its parameters. Generated views name the parameters. */
public final class DialectType extends Type implements Slotted {
    private final ParametricDefinition definition;
    private final @Nullable Attribute[] parameters;

    private DialectType(ParametricDefinition definition, @Nullable Attribute[] parameters) {
        super(definition.context(), 31 * definition.name().hashCode() + Arrays.hashCode(parameters));
        this.definition = definition;
        this.parameters = parameters;
    }

    /**
     * The type with these parameters, in declared order; null stands for the default, or for none.
     *
     * @throws IllegalArgumentException if the definition does not allow them
     */
    public static DialectType of(ParametricDefinition definition, @Nullable Attribute... parameters) {
        DialectType candidate = new DialectType(definition, definition.complete(parameters));
        DialectType known = definition.context().findInterned(candidate);
        if (known != null) {
            return known;
        }
        definition.verify(candidate);
        DialectType type = definition.context().intern(candidate);
        if (type.isPlaceholder()) {
            definition.context().notePlaceholder(type);
        }
        return type;
    }

    public ParametricDefinition definition() {
        return definition;
    }

    @Override
    public @Nullable Attribute slot(int index) {
        return parameters[index];
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof DialectType type
                && definition == type.definition
                && Arrays.equals(parameters, type.parameters);
    }
}
