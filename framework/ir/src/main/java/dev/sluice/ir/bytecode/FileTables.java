package dev.sluice.ir.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.ir.Context;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.attribute.DenseResourceAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.diagnostic.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The sections of a file, and the tables that its operations and attributes refer to by number. */
final class FileTables {
    final Context context;
    final boolean isOurs;

    private final ByteReader file;
    private final @Nullable ByteReader[] sections = new ByteReader[Codes.SECTION_COUNT];
    private final List<StringAttr> strings = new ArrayList<>();
    private final List<String> dialects = new ArrayList<>();
    private final List<OpName> opNames = new ArrayList<>();
    private final List<ByteReader> properties = new ArrayList<>();
    private final List<Resource> resources = new ArrayList<>();

    /** An operation's name, and whether the file's writer had its definition. */
    record OpName(OpKind kind, boolean wasRegistered) {}

    /** A blob as {@link DenseResourceAttr} holds it. */
    record Resource(String name, @Nullable StringAttr blob) {}

    FileTables(Source source) {
        context = source.context();
        file = new ByteReader(source, 0, source.text().length);
        if (!Bytecode.matches(source.text())) {
            throw file.error("this is not MLIR bytecode");
        }
        file.take(Bytecode.MAGIC.length);
        long version = file.readNumber();
        if (version != Bytecode.VERSION) {
            throw file.error("this is bytecode version " + Long.toUnsignedString(version) + ", and only version "
                    + Bytecode.VERSION + " can be read; convert it with 'mlir-opt --emit-bytecode-version="
                    + Bytecode.VERSION + " --emit-bytecode', or to text");
        }
        isOurs = new String(file.readTerminated(), UTF_8).equals(Codes.PRODUCER);
        while (file.remaining() > 0) {
            int header = file.readByte();
            int id = file.index(header & ~Codes.ALIGNED_SECTION, Codes.SECTION_COUNT, "a section's number");
            if (sections[id] != null) {
                throw file.damaged("section " + id + " appears twice");
            }
            sections[id] = file.readSectionAfter(header);
        }
        readStrings(section(Codes.STRINGS));
        readDialects(section(Codes.DIALECTS));
        readProperties(section(Codes.PROPERTIES));
        if (sections[Codes.RESOURCE_SIZES] != null) {
            readResources(section(Codes.RESOURCE_SIZES), section(Codes.RESOURCES));
        }
    }

    ByteReader section(int id) {
        ByteReader section = sections[id];
        if (section == null) {
            throw file.damaged("section " + id + " is missing");
        }
        return section;
    }

    StringAttr readString(ByteReader in) {
        return strings.get(in.readIndex(strings.size(), "a string's number"));
    }

    String readDialect(ByteReader in) {
        return dialects.get(in.readIndex(dialects.size(), "a dialect's number"));
    }

    OpName readOpName(ByteReader in) {
        return opNames.get(in.readIndex(opNames.size(), "the number of an operation's name"));
    }

    ByteReader readPropertyBytes(ByteReader in) {
        return properties
                .get(in.readIndex(properties.size(), "the number of an operation's properties"))
                .fork();
    }

    Resource readResource(ByteReader in) {
        return resources.get(in.readIndex(resources.size(), "a resource's number"));
    }

    private void readStrings(ByteReader in) {
        int[] lengths = new int[in.readCount()];
        for (int i = lengths.length - 1; i >= 0; i--) {
            lengths[i] = in.readCount();
        }
        for (int length : lengths) {
            strings.add(StringAttr.ofBytes(context, in.readBytes(length - 1L)));
            in.readByte();
        }
        in.expectEnd();
    }

    private String nameBesideFlag(ByteReader in, long flagged) {
        return strings.get(in.index(flagged >>> 1, strings.size(), "a string's number"))
                .value();
    }

    private void readDialects(ByteReader in) {
        for (int count = in.readCount(); count > 0; count--) {
            long entry = in.readNumber();
            dialects.add(nameBesideFlag(in, entry));
            if ((entry & 1) != 0) {
                in.readSection(Codes.DIALECT_VERSION);
            }
        }
        // The total is only a hint.
        in.readNumber();
        while (in.remaining() > 0) {
            String dialect = readDialect(in);
            for (int count = in.readCount(); count > 0; count--) {
                long entry = in.readNumber();
                String rest = nameBesideFlag(in, entry);
                opNames.add(
                        new OpName(kind(dialect, rest.isEmpty() ? dialect : dialect + '.' + rest), (entry & 1) != 0));
            }
        }
    }

    private OpKind kind(String dialect, String name) {
        OpKind kind = context.definitions().findOp(name);
        if (kind != null) {
            return kind;
        } else if (name.isEmpty() || name.indexOf(0) >= 0) {
            throw file.damaged("the name of an operation is empty or holds a null character");
        } else if (context.definitions().findDialect(dialect) != null) {
            throw file.error("dialect '" + dialect + "' has no operation '" + name + "'");
        } else if (!context.allowsUnregistered()) {
            throw file.error("'" + name + "' belongs to the unknown dialect '" + dialect
                    + "'. To keep it as it is, pass --allow-unregistered-dialect");
        }
        return context.definitions().unregisteredOp(name);
    }

    private void readProperties(ByteReader in) {
        for (int count = in.remaining() == 0 ? 0 : in.readCount(); count > 0; count--) {
            properties.add(in.take(in.readNumber()));
        }
        in.expectEnd();
    }

    private void readResources(ByteReader sizes, ByteReader data) {
        if (sizes.readNumber() != 0) {
            throw file.error("the bytecode has external resources, and only the builtin dialect's are supported");
        }
        while (sizes.remaining() > 0) {
            String dialect = readDialect(sizes);
            for (int count = sizes.readCount(); count > 0; count--) {
                String name = readString(sizes).value();
                ByteReader entry = data.take(sizes.readNumber());
                if (sizes.readByte() != Codes.BLOB_RESOURCE || !dialect.equals("builtin")) {
                    throw file.error("the resource '" + name + "' is not a blob of the builtin dialect,"
                            + " the only kind that is supported");
                }
                resources.add(new Resource(name, entry.remaining() == 0 ? null : readBlob(entry)));
            }
        }
    }

    private StringAttr readBlob(ByteReader in) {
        int alignment = in.readInt();
        long length = in.readNumber();
        in.align(alignment);
        ByteWriter blob =
                new ByteWriter().littleEndian(alignment, Integer.BYTES).put(in.readBytes(length));
        return StringAttr.ofBytes(context, blob.toArray());
    }
}
