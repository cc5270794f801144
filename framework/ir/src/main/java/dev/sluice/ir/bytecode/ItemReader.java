package dev.sluice.ir.bytecode;

import dev.sluice.ir.Interned;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.ItemText;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The attributes and types of a file, each decoded when it is first used. */
final class ItemReader {
    private final FileTables tables;
    private final ItemText text;
    private final BuiltinAttributes builtinAttributes;
    private final BuiltinTypes builtinTypes;
    private final List<Entry> attributes = new ArrayList<>();
    private final List<Entry> types = new ArrayList<>();

    /** How many entries are being decoded, and the greatest height among those that the innermost has used. */
    private int depth;

    private int tallestPart;

    private static final class Entry {
        final String dialect;
        final boolean isText;
        final ByteReader bytes;
        boolean started;
        int height;

        @Nullable
        Interned item;

        Entry(String dialect, boolean isText, ByteReader bytes) {
            this.dialect = dialect;
            this.isText = isText;
            this.bytes = bytes;
        }
    }

    ItemReader(FileTables tables) {
        this.tables = tables;
        // MLIR numbers the distinct attributes of each text from zero, so equal numbers mean nothing there.
        text = new ItemText(tables.context, tables.isOurs);
        builtinAttributes = new BuiltinAttributes(tables, this);
        builtinTypes = new BuiltinTypes(tables.context, this);
        ByteReader sizes = tables.section(Codes.ITEM_SIZES);
        ByteReader data = tables.section(Codes.ITEMS);
        int attributeCount = sizes.readCount();
        int typeCount = sizes.readCount();
        readEntries(sizes, data, attributes, attributeCount);
        readEntries(sizes, data, types, typeCount);
        sizes.expectEnd();
    }

    private void readEntries(ByteReader sizes, ByteReader data, List<Entry> entries, int total) {
        while (entries.size() < total) {
            String dialect = tables.readDialect(sizes);
            for (int count = sizes.readCount(); count > 0; count--) {
                long size = sizes.readNumber();
                entries.add(new Entry(dialect, (size & 1) == 0, data.take(size >>> 1)));
            }
        }
    }

    Attribute attribute(ByteReader in) {
        return attributeAt(in, in.readNumber());
    }

    <T extends Attribute> T attribute(ByteReader in, Class<T> expected) {
        return cast(in, attribute(in), expected);
    }

    @Nullable
    Attribute optionalAttribute(ByteReader in) {
        long entry = in.readNumber();
        return (entry & 1) == 0 ? null : attributeAt(in, entry >>> 1);
    }

    <T extends Attribute> List<T> attributes(ByteReader in, Class<T> expected) {
        List<T> list = new ArrayList<>();
        for (int count = in.readCount(); count > 0; count--) {
            list.add(attribute(in, expected));
        }
        return list;
    }

    private Attribute attributeAt(ByteReader in, long index) {
        return (Attribute) resolve(attributes.get(in.index(index, attributes.size(), "an attribute's number")), false);
    }

    Type type(ByteReader in) {
        return typeAt(in, in.readNumber());
    }

    <T extends Type> T type(ByteReader in, Class<T> expected) {
        return cast(in, type(in), expected);
    }

    List<Type> types(ByteReader in) {
        List<Type> list = new ArrayList<>();
        for (int count = in.readCount(); count > 0; count--) {
            list.add(type(in));
        }
        return list;
    }

    Type typeAt(ByteReader in, long index) {
        return (Type) resolve(types.get(in.index(index, types.size(), "a type's number")), true);
    }

    private static <T> T cast(ByteReader in, Interned item, Class<T> expected) {
        if (!expected.isInstance(item)) {
            throw in.damaged("expected " + expected.getSimpleName() + ", but found "
                    + item.getClass().getSimpleName());
        }
        return expected.cast(item);
    }

    private Interned resolve(Entry entry, boolean isType) {
        Interned item = entry.item;
        if (item == null) {
            if (entry.started) {
                throw entry.bytes.damaged("an attribute or type contains itself");
            }
            entry.started = true;
            int tallestSibling = tallestPart;
            tallestPart = 0;
            checkNesting(entry.bytes, ++depth);
            item = decode(entry, isType);
            depth--;
            entry.item = item;
            entry.height = tallestPart + 1;
            // Parts that were decoded earlier add to the nesting without any recursion here.
            checkNesting(entry.bytes, entry.height);
            tallestPart = tallestSibling;
        }
        tallestPart = Math.max(tallestPart, entry.height);
        return item;
    }

    static void checkNesting(ByteReader in, int levels) {
        if (levels > IrText.MAX_NESTING) {
            throw in.error("the bytecode nests more than " + IrText.MAX_NESTING + " levels deep, which is the limit");
        }
    }

    private Interned decode(Entry entry, boolean isType) {
        ByteReader in = entry.bytes;
        Interned item;
        try {
            if (entry.isText) {
                item = parse(in, isType);
            } else if (entry.dialect.equals("builtin")) {
                item = isType ? builtinTypes.read(in) : builtinAttributes.read(in);
            } else {
                throw in.error("the bytecode holds " + (isType ? "a type" : "an attribute") + " in an encoding of the '"
                        + entry.dialect + "' dialect's own, which is not supported; convert it to text with mlir-opt");
            }
        } catch (IllegalArgumentException | ArithmeticException refused) {
            throw in.damaged(String.valueOf(refused.getMessage()));
        }
        in.expectEnd();
        return item;
    }

    private Interned parse(ByteReader in, boolean isType) {
        byte[] spelling = in.readTerminated();
        try {
            return isType ? text.parseType(spelling) : text.parseAttribute(spelling);
        } catch (DiagnosticException failure) {
            throw in.error("cannot read " + (isType ? "a type" : "an attribute") + " in the bytecode: "
                    + failure.diagnostics().get(0).message());
        }
    }
}
