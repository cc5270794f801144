package dev.sluice.ir.bytecode;

import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.DenseResourceAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.text.ItemText;
import dev.sluice.ir.type.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Numbers and writes strings, attributes, types and resources. Locations, containers and bulk data are encoded; all else
 * goes as text, which the format allows for anything.
 */
final class ItemWriter {
    /** The number of the builtin dialect, under which every entry is filed: text names its dialect itself. */
    static final int BUILTIN = 0;

    private final Operation module;
    private final Context context;
    private final ItemText text;
    private final Numbering<StringAttr> strings = new Numbering<>();
    private final Numbering<Attribute> attributes = new Numbering<>();
    private final Numbering<Type> types = new Numbering<>();
    private final Numbering<String> resourceKeys = new Numbering<>();
    private final Map<String, StringAttr> blobs = new HashMap<>();

    ItemWriter(Operation module) {
        this.module = module;
        this.context = module.context();
        this.text = new ItemText(context, true);
    }

    int number(Attribute attribute) {
        return attributes.of(attribute);
    }

    int number(Type type) {
        return types.of(type);
    }

    int stringNumber(String string) {
        return strings.of(StringAttr.of(context, string));
    }

    /** Writes the sections of all that was numbered, and of its parts. Nothing can be numbered afterwards. */
    void writeSections(ByteWriter file) {
        ByteWriter data = new ByteWriter();
        ByteWriter attributeSizes = new ByteWriter();
        // Encoding an attribute numbers its parts, which makes this loop longer.
        for (int i = 0; i < attributes.size(); i++) {
            int start = data.size();
            boolean encoded = encode(attributes.get(i), data);
            if (!encoded) {
                data.put(text.print(attributes.get(i))).putByte(0);
            }
            attributeSizes.flagged(data.size() - start, encoded);
        }
        ByteWriter sizes = new ByteWriter().number(attributes.size()).number(types.size());
        sizes.number(BUILTIN).number(attributes.size()).put(attributeSizes);
        if (types.size() > 0) {
            sizes.number(BUILTIN).number(types.size());
        }
        for (int i = 0; i < types.size(); i++) {
            int start = data.size();
            data.put(text.print(types.get(i))).putByte(0);
            sizes.flagged(data.size() - start, false);
        }
        if (text.printedResource()) {
            throw module.error(
                    "has a dense_resource within a type or a dialect's attribute, which bytecode cannot hold");
        }
        file.section(Codes.ITEM_SIZES, sizes).section(Codes.ITEMS, data);
        if (resourceKeys.size() > 0) {
            writeResources(file);
        }
        writeStrings(file);
    }

    private boolean encode(Attribute attribute, ByteWriter out) {
        if (attribute instanceof Location location) {
            return encodeLocation(location, out);
        } else if (attribute instanceof StringAttr string && string.type() == null) {
            out.number(Codes.STRING).number(strings.of(string));
        } else if (attribute instanceof ArrayAttr array) {
            list(array.elements(), out.number(Codes.ARRAY));
        } else if (attribute instanceof DictionaryAttr dictionary) {
            out.number(Codes.DICTIONARY).number(dictionary.entries().size());
            for (NamedAttribute entry : dictionary.entries()) {
                out.number(name(entry.name())).number(number(entry.value()));
            }
        } else if (attribute instanceof DenseElementsAttr dense) {
            byte[] bytes = DenseBytes.encode(dense);
            out.number(Codes.DENSE_NUMBERS).number(number(dense.type()));
            out.number(bytes.length).put(bytes);
        } else if (attribute instanceof DenseResourceAttr resource) {
            out.number(Codes.DENSE_RESOURCE).number(number(resource.type())).number(resourceNumber(resource));
        } else {
            return false;
        }
        return true;
    }

    private boolean encodeLocation(Location location, ByteWriter out) {
        if (location instanceof Location.FileRange range) {
            if (range.endLine() != range.line() || range.endColumn() != range.column()) {
                return false;
            }
            out.number(Codes.FILE_POSITION).number(name(range.file()));
            out.number(Integer.toUnsignedLong(range.line())).number(Integer.toUnsignedLong(range.column()));
        } else if (location instanceof Location.CallSite call) {
            out.number(Codes.CALL_SITE).number(number(call.callee())).number(number(call.caller()));
        } else if (location instanceof Location.Name named) {
            out.number(Codes.NAMED_LOCATION).number(name(named.name())).number(number(named.child()));
        } else if (location instanceof Location.Fused fused) {
            Attribute metadata = fused.metadata();
            list(fused.locations(), out.number(metadata == null ? Codes.FUSED : Codes.FUSED_WITH_METADATA));
            if (metadata != null) {
                out.number(number(metadata));
            }
        } else {
            out.number(Codes.UNKNOWN_LOCATION);
        }
        return true;
    }

    private int name(String name) {
        return number(StringAttr.of(context, name));
    }

    private void list(List<? extends Attribute> elements, ByteWriter out) {
        out.number(elements.size());
        for (Attribute element : elements) {
            out.number(number(element));
        }
    }

    /** IR from several files may have different bytes under one name. */
    private int resourceNumber(DenseResourceAttr resource) {
        StringAttr blob = resource.blob();
        String key = resource.name();
        if (blob != null) {
            for (int suffix = 1; blobs.getOrDefault(key, blob) != blob; suffix++) {
                key = resource.name() + '_' + suffix;
            }
            blobs.put(key, blob);
        }
        return resourceKeys.of(key);
    }

    private void writeResources(ByteWriter file) {
        int externalGroups = 0;
        ByteWriter sizes =
                new ByteWriter().number(externalGroups).number(BUILTIN).number(resourceKeys.size());
        ByteWriter data = new ByteWriter();
        int strictest = 1;
        for (int i = 0; i < resourceKeys.size(); i++) {
            int start = data.size();
            StringAttr blob = blobs.get(resourceKeys.get(i));
            if (blob != null) {
                byte[] bytes = blob.bytes();
                int alignment = Math.max(
                        1, ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getInt());
                strictest = Math.max(strictest, alignment);
                data.number(alignment).number(bytes.length - Integer.BYTES);
                data.align(alignment).put(bytes, Integer.BYTES, bytes.length);
            }
            sizes.number(stringNumber(resourceKeys.get(i)))
                    .number(data.size() - start)
                    .putByte(Codes.BLOB_RESOURCE);
        }
        file.section(Codes.RESOURCE_SIZES, sizes);
        file.putByte(Codes.RESOURCES | Codes.ALIGNED_SECTION).number(data.size());
        file.number(strictest).align(strictest).put(data);
    }

    private void writeStrings(ByteWriter file) {
        ByteWriter out = new ByteWriter().number(strings.size());
        for (int i = strings.size() - 1; i >= 0; i--) {
            out.number(strings.get(i).byteCount() + 1L);
        }
        for (int i = 0; i < strings.size(); i++) {
            out.put(strings.get(i).bytes()).putByte(0);
        }
        file.section(Codes.STRINGS, out);
    }
}
