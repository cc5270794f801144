package dev.sluice.ir.analysis;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.function.Functions;
import dev.sluice.ir.type.DialectType;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.TupleType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds {@linkplain Type#isPlaceholder placeholders}. Where text uses a value of such a type under a real type, the user
 * keeps that as the operand's <em>written</em> type, until a pass resolves the placeholder.
 */
public final class Placeholders {
    /** The discardable attribute with a type for each operand. Text shows it only through those types. */
    public static final String WRITTEN_TYPES = "builtin.written_types";

    private Placeholders() {}

    /** The type under which {@code op} uses an operand. */
    public static Type writtenType(Operation op, int operand) {
        return hasWrittenTypes(op)
                        && op.discardable().get(WRITTEN_TYPES) instanceof ArrayAttr all
                        && operand < all.size()
                        && all.get(operand) instanceof TypeAttr written
                ? written.value()
                : op.operand(operand).type();
    }

    /** Records that {@code op} uses some of its operands under the given types. */
    public static void setWrittenTypes(Operation op, Map<Value, Type> types) {
        List<Attribute> all = new ArrayList<>(op.operandCount());
        for (int i = 0; i < op.operandCount(); i++) {
            all.add(TypeAttr.of(types.getOrDefault(op.operand(i), writtenType(op, i))));
        }
        op.setAttribute(WRITTEN_TYPES, ArrayAttr.of(op.context(), all));
    }

    public static boolean hasWrittenTypes(Operation op) {
        return op.hasDiscardable()
                && op.context().placeholder() != null
                && op.discardable().get(WRITTEN_TYPES) != null;
    }

    /** The discardable attributes that text shows as such. */
    public static List<NamedAttribute> shownAttributes(Operation op) {
        return (hasWrittenTypes(op) ? op.discardable().with(WRITTEN_TYPES, null) : op.discardable()).entries();
    }

    /** The first operation, from {@code root} on, that {@linkplain #isOpen is open}. Free if the context has none. */
    public static @Nullable Operation find(Operation root) {
        if (root.context().placeholder() == null) {
            return null;
        }
        if (isOpen(root)) {
            return root;
        }
        for (int i = 0; i < root.regionCount(); i++) {
            for (Block block : root.region(i)) {
                for (Operation op : block) {
                    Operation found = find(op);
                    if (found != null) {
                        return found;
                    }
                }
            }
        }
        return null;
    }

    /** Fails if there is a placeholder from {@code root} on. The message calls what cannot take one {@code reader}. */
    public static void requireNone(Operation root, String reader) {
        Operation op = find(root);
        if (op != null) {
            DialectType type = requireNonNull(root.context().placeholder());
            throw op.error("has the placeholder " + type + ", which " + reader + " cannot take; run '"
                    + type.definition().resolvingPass() + "' first");
        }
    }

    /** Whether an operand, a result, an argument of one of its blocks or an attribute has a placeholder. */
    public static boolean isOpen(Operation op) {
        return hasWrittenTypes(op) || firstType(op, Placeholders::isWithin) != null || isInAttributes(op);
    }

    /** As {@link #isOpen}, but also for those with which it exchanges values, and which its verifier may look at. */
    public static boolean isNearOpen(Operation op) {
        Operation parent = op.parentOp();
        if (isOpen(op) || (op.has(Trait.TERMINATOR) && parent != null && hasOpenBoundary(parent))) {
            return true;
        }
        for (int i = 0; i < op.successorCount(); i++) {
            if (isAmong(op.successor(i).arguments())) {
                return true;
            }
        }
        for (int i = 0; i < op.regionCount(); i++) {
            for (Block block : op.region(i)) {
                Operation last = block.last();
                if (last != null && last.has(Trait.TERMINATOR) && isOpen(last)) {
                    return true;
                }
            }
        }
        return false;
    }

    // Each of many terminators asks, so this must not look at every block.
    private static boolean hasOpenBoundary(Operation op) {
        for (int i = 0; i < op.regionCount(); i++) {
            if (!op.region(i).isEmpty() && isAmong(op.region(i).entry().arguments())) {
                return true;
            }
        }
        return isAmong(op.operands()) || isAmong(op.results()) || isWithin(op.attribute(Functions.TYPE));
    }

    /** Fails unless each placeholder of {@code op} is the whole type of a value, or of a function's input or result. */
    public static void requireWhole(Operation op) {
        Type signature = op.attribute(Functions.TYPE) instanceof TypeAttr held ? held.value() : null;
        Type partial = firstType(
                op,
                type -> (type == signature && type instanceof FunctionType function)
                        ? isPartOfAny(function.inputs()) || isPartOfAny(function.results())
                        : type != signature && isPartOf(type));
        if (partial != null) {
            throw op.error("has a placeholder within " + partial + ", but one can only stand for a whole type");
        }
        if (isInAttributes(op)) {
            throw op.error("has a placeholder in an attribute, but one can only stand for the type of a value");
        }
    }

    /** Whether any attribute but a function's type holds one. */
    private static boolean isInAttributes(Operation op) {
        for (int slot = 0; slot < op.slotCount(); slot++) {
            if (isWithin(op.slot(slot)) && slot != op.kind().slotOf(Functions.TYPE)) {
                return true;
            }
        }
        return op.hasDiscardable() && isInAny(shownAttributes(op));
    }

    private static boolean isInAny(List<NamedAttribute> entries) {
        return entries.stream().anyMatch(entry -> isWithin(entry.value()));
    }

    private static @Nullable Type firstType(Operation op, Predicate<Type> test) {
        Type found = firstType(op.operands(), test);
        found = found != null ? found : firstType(op.results(), test);
        for (int i = 0; found == null && i < op.regionCount(); i++) {
            for (Block block = op.region(i).first(); found == null && block != null; block = block.next()) {
                found = firstType(block.arguments(), test);
            }
        }
        return found != null || !(op.attribute(Functions.TYPE) instanceof TypeAttr held) || !test.test(held.value())
                ? found
                : held.value();
    }

    private static @Nullable Type firstType(List<Value> values, Predicate<Type> test) {
        for (int i = 0; i < values.size(); i++) {
            if (test.test(values.get(i).type())) {
                return values.get(i).type();
            }
        }
        return null;
    }

    /** Whether the type of any of these is a placeholder. */
    public static boolean isAmong(List<Value> values) {
        return firstType(values, Type::isPlaceholder) != null;
    }

    /** Whether a type is a placeholder or holds one. */
    public static boolean isWithin(Type type) {
        return type.isPlaceholder() || isPartOf(type);
    }

    private static boolean isWithin(@Nullable Attribute attribute) {
        if (attribute instanceof ArrayAttr array) {
            return array.elements().stream().anyMatch(Placeholders::isWithin);
        }
        if (attribute instanceof DictionaryAttr dictionary) {
            return isInAny(dictionary.entries());
        }
        for (int i = 0;
                attribute instanceof DialectAttr held
                        && i < held.definition().slots().count();
                i++) {
            if (isWithin(held.slot(i))) {
                return true;
            }
        }
        return attribute instanceof TypeAttr held && isWithin(held.value());
    }

    private static boolean isPartOfAny(List<Type> types) {
        return types.stream().anyMatch(Placeholders::isPartOf);
    }

    private static boolean isPartOf(Type type) {
        if (type instanceof ShapedType shaped) {
            return isWithin(shaped.element());
        }
        if (type instanceof TupleType tuple) {
            return tuple.elements().stream().anyMatch(Placeholders::isWithin);
        }
        if (type instanceof FunctionType function) {
            return function.inputs().stream().anyMatch(Placeholders::isWithin)
                    || function.results().stream().anyMatch(Placeholders::isWithin);
        }
        for (int i = 0;
                type instanceof DialectType held
                        && i < held.definition().slots().count();
                i++) {
            if (isWithin(held.slot(i))) {
                return true;
            }
        }
        return false;
    }
}
