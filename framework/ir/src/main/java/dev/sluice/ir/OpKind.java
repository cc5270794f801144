package dev.sluice.ir;

import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.definition.Definitions;
import dev.sluice.ir.definition.OpDefinition;
import org.jspecify.annotations.Nullable;

/** What all operations of one name share in one context. An unregistered kind has no definition. */
public final class OpKind {
    private static final OpInterface[] NO_INTERFACES = {};

    private final Context context;
    private final String name;
    private final String dialectName;
    private final int id;
    private final @Nullable OpDefinition definition;
    private final long traits;
    private final int valueSlot;
    private volatile OpInterface @Nullable [] interfaces;

    /** For {@link Definitions}, which makes one kind for each name. */
    public OpKind(Context context, String name, int id, @Nullable OpDefinition definition) {
        this.context = context;
        // Name constants in generated code are interned, which makes a successful comparison immediate.
        this.name = name.intern();
        this.dialectName = name.substring(0, Math.max(0, name.indexOf('.'))).intern();
        this.id = id;
        this.definition = definition;
        this.traits = definition == null ? 0 : definition.traits();
        this.valueSlot = slotOf("value");
    }

    public Context context() {
        return context;
    }

    public String name() {
        return name;
    }

    /** The part of the name before its first dot. */
    public String dialectName() {
        return dialectName;
    }

    /** Small and unique in the context, for indexing tables. It depends on the order of first use. */
    public int id() {
        return id;
    }

    /** The qualified name of the family that declares it, or an empty string. */
    public String family() {
        return definition == null ? "" : definition.family();
    }

    public boolean isRegistered() {
        return definition != null;
    }

    public OpDefinition definition() {
        if (definition == null) {
            throw new IllegalStateException(name + " is not registered");
        }
        return definition;
    }

    public boolean has(Trait trait) {
        return (traits & trait.bit()) != 0;
    }

    /** The slot of a declared attribute, or -1. */
    public int slotOf(String attributeName) {
        return definition == null ? -1 : definition.slots().indexOf(attributeName);
    }

    /** The text that the definition gives under a key with {@code data}, such as an intrinsic's name. */
    public @Nullable String data(String key) {
        return definition == null ? null : definition.data(key);
    }

    public <T extends OpInterface> @Nullable T implementation(Class<T> opInterface) {
        OpInterface[] known = interfaces;
        if (known == null) {
            known = definition == null
                    ? NO_INTERFACES
                    : definition.createInterfaces().toArray(NO_INTERFACES);
            interfaces = known;
        }
        for (OpInterface candidate : known) {
            if (opInterface.isInstance(candidate)) {
                return opInterface.cast(candidate);
            }
        }
        return null;
    }

    /**
     * Runs the kind's folder. Null means that nothing folded. If the two operands commute, a constant is first moved to
     * the right, so that folders and patterns need look only there.
     */
    public @Nullable Foldable fold(Operation op) {
        if (definition == null) {
            return null;
        }
        boolean swapped = has(Trait.COMMUTATIVE) && moveConstantRight(op);
        Foldable folded = definition.fold(op);
        return folded == null && swapped ? Foldable.IN_PLACE : folded;
    }

    private static boolean moveConstantRight(Operation op) {
        if (op.operandCount() != 2
                || op.operand(0).constant() == null
                || op.operand(1).constant() != null) {
            return false;
        }
        Value constant = op.operand(0);
        op.setOperand(0, op.operand(1));
        op.setOperand(1, constant);
        return true;
    }

    /** Fails unless code generated against {@code expected} still fits this kind. */
    public void checkSignature(long expected) {
        if (definition().signature() != expected) {
            throw new SignatureMismatchException(name, expected, definition().signature());
        }
    }

    @Nullable
    Attribute constantValue(Operation op) {
        if (valueSlot >= 0) {
            return op.slot(valueSlot);
        }
        return fold(op) instanceof Attribute value ? value : null;
    }

    /** An unregistered operation has one slot, for whatever the generic form gives as its properties. */
    @Nullable
    Attribute[] defaultSlots() {
        return definition == null ? new Attribute[1] : definition.slots().initialValues();
    }

    int requiredRegions() {
        return definition == null ? 0 : definition.regions().requiredCount();
    }

    boolean hasSegments() {
        return definition != null && definition.hasSegments();
    }

    @Override
    public String toString() {
        return name;
    }
}
