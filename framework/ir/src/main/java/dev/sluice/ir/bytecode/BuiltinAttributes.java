package dev.sluice.ir.bytecode;

import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.DenseResourceAttr;
import dev.sluice.ir.attribute.DenseStringsAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.DistinctAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.SparseElementsAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.TensorType;
import dev.sluice.ir.type.Type;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Decodes the builtin dialect's attributes and locations. */
final class BuiltinAttributes {
    private final Context context;
    private final FileTables tables;
    private final ItemReader items;

    BuiltinAttributes(FileTables tables, ItemReader items) {
        this.context = tables.context;
        this.tables = tables;
        this.items = items;
    }

    Attribute read(ByteReader in) {
        int code = in.readInt();
        return switch (code) {
            case Codes.ARRAY -> ArrayAttr.of(context, items.attributes(in, Attribute.class));
            case Codes.DICTIONARY -> dictionary(in);
            case Codes.STRING -> tables.readString(in);
            case Codes.TYPED_STRING -> tables.readString(in).withType(items.type(in));
            case Codes.FLAT_SYMBOL -> SymbolRefAttr.of(context, name(in));
            case Codes.SYMBOL -> symbol(in);
            case Codes.TYPE -> TypeAttr.of(items.type(in));
            case Codes.UNIT -> UnitAttr.of(context);
            case Codes.INTEGER -> integer(in);
            case Codes.FLOAT -> {
                FloatType type = items.type(in, FloatType.class);
                yield FloatAttr.ofBits(type, bits(in, type.width()));
            }
            case Codes.CALL_SITE -> Location.callSite(location(in), location(in));
            case Codes.FILE_POSITION -> Location.file(context, name(in), in.readInt(), in.readInt());
            case Codes.FILE_RANGE -> range(in);
            case Codes.FUSED -> Location.fused(context, items.attributes(in, Location.class), null);
            case Codes.FUSED_WITH_METADATA ->
                Location.fused(context, items.attributes(in, Location.class), items.attribute(in));
            case Codes.NAMED_LOCATION -> Location.named(name(in), location(in));
            case Codes.UNKNOWN_LOCATION -> Location.unknown(context);
            case Codes.DENSE_RESOURCE -> {
                ShapedType type = staticShape(in);
                FileTables.Resource resource = tables.readResource(in);
                yield DenseResourceAttr.of(type, resource.name(), resource.blob());
            }
            case Codes.DENSE_ARRAY -> denseArray(in);
            case Codes.DENSE_NUMBERS -> DenseBytes.decode(staticShape(in), in.readBlob());
            case Codes.DENSE_STRINGS -> denseStrings(in);
            case Codes.SPARSE -> sparse(in);
            case Codes.DISTINCT -> DistinctAttr.create(items.attribute(in));
            default -> throw in.damaged("no builtin attribute has the code " + code);
        };
    }

    private String name(ByteReader in) {
        return items.attribute(in, StringAttr.class).value();
    }

    private Location location(ByteReader in) {
        return items.attribute(in, Location.class);
    }

    private ShapedType staticShape(ByteReader in) {
        ShapedType type = items.type(in, ShapedType.class);
        if (!type.hasStaticShape()) {
            throw in.damaged("constant elements need a static shape, which " + type + " lacks");
        }
        return type;
    }

    private Attribute dictionary(ByteReader in) {
        List<NamedAttribute> entries = new ArrayList<>();
        for (int count = in.readCount(); count > 0; count--) {
            entries.add(new NamedAttribute(name(in), items.attribute(in)));
        }
        return DictionaryAttr.of(context, entries);
    }

    private Attribute symbol(ByteReader in) {
        String root = name(in);
        List<String> nested = new ArrayList<>();
        for (SymbolRefAttr part : items.attributes(in, SymbolRefAttr.class)) {
            nested.add(part.root());
        }
        return SymbolRefAttr.of(context, root, nested);
    }

    private Attribute integer(ByteReader in) {
        Type type = items.type(in);
        if (!(type instanceof IntegerType || type instanceof IndexType)) {
            throw in.damaged("an integer cannot have the type " + type);
        }
        return IntegerAttr.of(type, bits(in, type instanceof IndexType ? Long.SIZE : type.width()));
    }

    /** A byte, a signed number, or a list of 64-bit words, whichever is the first to hold the width. */
    private static BigInteger bits(ByteReader in, int width) {
        if (width <= Byte.SIZE) {
            return BigInteger.valueOf(in.readByte() & ((1L << width) - 1));
        }
        int words = width <= Long.SIZE ? 1 : in.index(in.readCount(), width / Long.SIZE + 2, "a number's length");
        ByteBuffer bigEndian = ByteBuffer.allocate(words * Long.BYTES);
        for (int i = words - 1; i >= 0; i--) {
            bigEndian.putLong(i * Long.BYTES, in.readSigned());
        }
        BigInteger bits = new BigInteger(1, bigEndian.array());
        return bits.bitLength() <= width ? bits : bits.mod(BigInteger.ONE.shiftLeft(width));
    }

    private Attribute range(ByteReader in) {
        String file = name(in);
        int count = in.readIndex(5, "the length of a location");
        int line = count > 0 ? in.readInt() : 0;
        int column = count > 1 ? in.readInt() : 0;
        int endLine = count > 3 ? in.readInt() : line;
        int endColumn = count > 2 ? in.readInt() : column;
        return Location.range(context, file, line, column, endLine, endColumn);
    }

    private Attribute denseArray(ByteReader in) {
        Type element = items.type(in);
        int size = in.readCount();
        byte[] data = in.readBlob();
        if (!(element instanceof IntegerType || element instanceof FloatType)
                || data.length != (long) size * ((element.width() + 7) / 8)) {
            throw in.damaged(data.length + " bytes are not an array of " + size + " times " + element);
        }
        return DenseArrayAttr.of(
                element,
                size == 0
                        ? List.of()
                        : DenseElementsAttr.ofBytes(TensorType.of(element, size), data)
                                .elements());
    }

    private Attribute denseStrings(ByteReader in) {
        ShapedType type = staticShape(in);
        List<StringAttr> strings = new ArrayList<>();
        for (int count = in.readNumber() != 0 ? 1 : in.count(type.elementCount()); count > 0; count--) {
            strings.add(tables.readString(in));
        }
        return DenseStringsAttr.of(type, strings);
    }

    private Attribute sparse(ByteReader in) {
        ShapedType type = staticShape(in);
        DenseElementsAttr indices = items.attribute(in, DenseElementsAttr.class);
        Attribute values = items.attribute(in);
        if (!indices.type().element().isInteger(Long.SIZE)
                || !(values instanceof DenseElementsAttr || values instanceof DenseStringsAttr)) {
            throw in.damaged("sparse elements need dense values and 64-bit indices");
        }
        return SparseElementsAttr.of(type, indices, values);
    }
}
