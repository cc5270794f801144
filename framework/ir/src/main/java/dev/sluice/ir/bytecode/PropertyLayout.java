package dev.sluice.ir.bytecode;

import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.definition.Groups;
import dev.sluice.ir.definition.OpDefinition;
import dev.sluice.ir.definition.Slots;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * How one kind of operation stores its declared attributes: in the order of their names, then the one that MLIR holds as
 * a plain integer or flag, if its definition names one, and then the sizes of its groups.
 */
final class PropertyLayout {
    private static final int MAX_INDEX_BITS = 8;

    private final Context context;
    private final Slots slots;

    /** The names of the attributes, in order, each with whether it may be absent. */
    private final Map<String, Boolean> attributes = new TreeMap<>();

    private final List<Groups> segmented = new ArrayList<>();
    private final int integerSlot;
    private final int flagSlot;

    PropertyLayout(OpKind kind) {
        context = kind.context();
        OpDefinition definition = kind.definition();
        slots = definition.slots();
        integerSlot = slotNamedBy(kind, "bytecode_integer");
        flagSlot = slotNamedBy(kind, "bytecode_flag");
        for (Groups groups : List.of(definition.operands(), definition.results())) {
            if (groups.segmentSlot() >= 0) {
                segmented.add(groups);
            }
        }
        for (int slot : slots.sortedByName()) {
            if (slot != integerSlot
                    && slot != flagSlot
                    && slot != definition.operands().segmentSlot()
                    && slot != definition.results().segmentSlot()) {
                attributes.put(slots.name(slot), slots.isOptional(slot) || slots.defaultValue(slot) != null);
            }
        }
        String differing = kind.data("bytecode_attributes");
        if (differing != null) {
            for (String entry : differing.split(" ", -1)) {
                attributes.put(entry.replace("?", ""), entry.endsWith("?"));
            }
        }
    }

    private static int slotNamedBy(OpKind kind, String key) {
        String name = kind.data(key);
        return name == null ? -1 : kind.slotOf(name);
    }

    /** The operation's discardable attributes, less those that MLIR holds as properties. */
    DictionaryAttr discardable(Operation op) {
        DictionaryAttr rest = op.discardable();
        for (NamedAttribute entry : op.discardable().entries()) {
            if (attributes.containsKey(entry.name())) {
                rest = rest.with(entry.name(), null);
            }
        }
        return rest;
    }

    void read(ByteReader in, ItemReader items, OpDraft draft) {
        for (Map.Entry<String, Boolean> entry : attributes.entrySet()) {
            Attribute value = entry.getValue() ? items.optionalAttribute(in) : items.attribute(in);
            if (value != null) {
                draft.attribute(entry.getKey(), value);
            }
        }
        if (integerSlot >= 0) {
            draft.slot(integerSlot, IntegerAttr.of(context.types().i32(), in.readInt()));
        }
        if (flagSlot >= 0 && in.readByte() != 0) {
            draft.slot(flagSlot, UnitAttr.of(context));
        }
        for (Groups groups : segmented) {
            draft.slot(groups.segmentSlot(), DenseArrayAttr.ofI32(context, readSizes(in, groups.count())));
        }
        if (in.remaining() > 0) {
            throw in.damaged("'" + draft.kind() + "' has more properties than its definition");
        }
    }

    /** Either the leading sizes, or those that are not zero, each with its position in its low bits. */
    private static int[] readSizes(ByteReader in, int groups) {
        int[] sizes = new int[groups];
        long header = in.readNumber();
        int count = in.index(header >>> 1, groups + 1, "a number of groups");
        boolean sparse = (header & 1) != 0 && count > 0;
        int indexBits = sparse ? in.readIndex(MAX_INDEX_BITS + 1, "the width of a group's number") : 0;
        for (int i = 0; i < count; i++) {
            long entry = in.readNumber();
            int group = sparse ? in.index(entry & ((1L << indexBits) - 1), groups, "a group's number") : i;
            sizes[group] = in.index(entry >>> indexBits, Integer.MAX_VALUE, "a group's size");
        }
        return sizes;
    }

    void write(Operation op, ItemWriter items, ByteWriter out) {
        for (Map.Entry<String, Boolean> entry : attributes.entrySet()) {
            Attribute value = op.attribute(entry.getKey());
            if (entry.getValue()) {
                out.flagged(value == null ? 0 : items.number(value), value != null);
            } else {
                out.number(items.number(required(op, entry.getKey())));
            }
        }
        if (integerSlot >= 0) {
            out.number(op.slot(integerSlot) instanceof IntegerAttr integer ? integer.unsignedValue() : 0);
        }
        if (flagSlot >= 0) {
            Attribute flag = op.slot(flagSlot);
            boolean set = flag instanceof UnitAttr || (flag instanceof IntegerAttr bool && !bool.isZero());
            out.putByte(set ? 1 : 0);
        }
        for (Groups groups : segmented) {
            out.flagged(groups.count(), false);
            for (int size : ((DenseArrayAttr) required(op, slots.name(groups.segmentSlot()))).toInts()) {
                out.number(size);
            }
        }
    }

    private static Attribute required(Operation op, String name) {
        Attribute value = op.attribute(name);
        if (value == null) {
            throw op.error("needs the attribute '" + name + "'");
        }
        return value;
    }
}
