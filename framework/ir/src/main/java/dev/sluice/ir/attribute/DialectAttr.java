package dev.sluice.ir.attribute;

import dev.sluice.ir.Interned;
import dev.sluice.ir.Slotted;
import dev.sluice.ir.definition.ParametricDefinition;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An attribute of any dialect but builtin: a definition and its parameters. Generated views name the parameters. */
public final class DialectAttr extends Attribute implements Slotted {
    private final ParametricDefinition definition;
    private final @Nullable Attribute[] parameters;

    private DialectAttr(ParametricDefinition definition, @Nullable Attribute[] parameters) {
        super(definition.context(), 31 * definition.name().hashCode() + Arrays.hashCode(parameters));
        this.definition = definition;
        this.parameters = parameters;
    }

    /**
     * The attribute with these parameters, in declared order; null stands for the default, or for none.
     *
     * @throws IllegalArgumentException if the definition does not allow them
     */
    public static DialectAttr of(ParametricDefinition definition, @Nullable Attribute... parameters) {
        DialectAttr candidate = new DialectAttr(definition, definition.complete(parameters));
        DialectAttr known = definition.context().findInterned(candidate);
        if (known != null) {
            return known;
        }
        definition.verify(candidate);
        return definition.context().intern(candidate);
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
        return other instanceof DialectAttr attribute
                && definition == attribute.definition
                && Arrays.equals(parameters, attribute.parameters);
    }
}
