package dev.sluice.ir.bytecode;

import dev.sluice.ir.Block;
import dev.sluice.ir.Cancellation;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.type.NoneType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the operations, regions and blocks of a file. */
final class OperationReader {
    private static final String MODULE = "builtin.module";

    private final Context context;
    private final FileTables tables;
    private final ItemReader items;
    private final Location unknown;
    private final Map<OpKind, PropertyLayout> layouts = new HashMap<>();

    /** The values of the open regions, outermost first. One that is used before its definition has a stand-in. */
    private final List<@Nullable Value> values = new ArrayList<>();

    private final Block standIns = new Block();

    /** Where the values of the innermost isolated operation start. */
    private int scopeStart;

    /** Each block and value takes a byte, so all regions together cannot announce more than this. */
    private int budget;

    private int depth;

    /** The blocks of a region, and the part of the values that it has yet to define. */
    private static final class OpenRegion {
        final List<Block> blocks = new ArrayList<>();
        int nextValue;
        int endValue;
    }

    OperationReader(FileTables tables) {
        this.context = tables.context;
        this.tables = tables;
        this.items = new ItemReader(tables);
        this.unknown = Location.unknown(context);
    }

    Operation readModule() {
        ByteReader in = tables.section(Codes.IR);
        budget = in.remaining();
        Block top = new Block();
        readBlock(in, top, new OpenRegion());
        in.expectEnd();
        Operation first = top.first();
        if (first != null && first == top.last() && first.is(MODULE)) {
            first.remove();
            return first;
        }
        OpDraft module = new OpDraft(context.definitions().op(MODULE), unknown);
        module.addRegion().insertBefore(null, top);
        return module.create();
    }

    private void readRegion(ByteReader in, Region region) {
        int blockCount = readAnnounced(in);
        if (blockCount == 0) {
            return;
        }
        OpenRegion open = new OpenRegion();
        int start = values.size();
        open.nextValue = start;
        open.endValue = start + readAnnounced(in);
        while (values.size() < open.endValue) {
            values.add(null);
        }
        for (int i = 0; i < blockCount; i++) {
            open.blocks.add(region.addBlock());
        }
        for (Block block : open.blocks) {
            readBlock(in, block, open);
        }
        if (open.nextValue != open.endValue) {
            throw in.damaged("a region defines fewer values than it announces");
        }
        values.subList(start, values.size()).clear();
    }

    private int readAnnounced(ByteReader in) {
        int count = in.readCount();
        budget -= count;
        if (budget < 0) {
            throw in.damaged("its regions announce more blocks and values than it can hold");
        }
        return count;
    }

    private void readBlock(ByteReader in, Block block, OpenRegion region) {
        long header = in.readNumber();
        if ((header & 1) != 0) {
            for (int count = in.readCount(); count > 0; count--) {
                long entry = in.readNumber();
                Type type = items.typeAt(in, entry >>> 1);
                Location location = (entry & 1) != 0 ? items.attribute(in, Location.class) : unknown;
                define(in, region, block.addArgument(type, location));
            }
            if (in.readByte() != 0) {
                skipUseOrders(in, block.argumentCount());
            }
        }
        for (int count = in.count(header >>> 1); count > 0; count--) {
            Operation op = readOperation(in, region);
            block.append(op);
            for (int i = 0; i < op.resultCount(); i++) {
                define(in, region, op.result(i));
            }
        }
    }

    private Operation readOperation(ByteReader in, OpenRegion region) {
        Cancellation.check();
        FileTables.OpName name = tables.readOpName(in);
        int parts = in.readByte();
        OpDraft draft = new OpDraft(name.kind(), items.attribute(in, Location.class));
        if ((parts & Codes.HAS_ATTRIBUTES) != 0) {
            draft.attributes(items.attribute(in, DictionaryAttr.class));
        }
        if ((parts & Codes.HAS_PROPERTIES) != 0) {
            readProperties(tables.readPropertyBytes(in), name, draft);
        }
        for (int count = readCountIf(in, parts, Codes.HAS_RESULTS); count > 0; count--) {
            draft.result(items.type(in));
        }
        for (int count = readCountIf(in, parts, Codes.HAS_OPERANDS); count > 0; count--) {
            draft.operand(readOperand(in));
        }
        for (int count = readCountIf(in, parts, Codes.HAS_SUCCESSORS); count > 0; count--) {
            draft.successor(region.blocks.get(in.readIndex(region.blocks.size(), "a block's number")));
        }
        if ((parts & Codes.HAS_USE_ORDERS) != 0) {
            skipUseOrders(in, draft.resultCount());
        }
        if ((parts & Codes.HAS_REGIONS) != 0) {
            readRegions(in, draft);
        }
        return draft.createVerbatim();
    }

    private static int readCountIf(ByteReader in, int parts, int part) {
        return (parts & part) != 0 ? in.readCount() : 0;
    }

    private void readProperties(ByteReader in, FileTables.OpName name, OpDraft draft) {
        OpKind kind = name.kind();
        if (name.wasRegistered() && kind.isRegistered()) {
            layouts.computeIfAbsent(kind, PropertyLayout::new).read(in, items, draft);
        } else if (name.wasRegistered()) {
            throw in.error("the properties of '" + kind + "' cannot be read from bytecode without its dialect."
                    + " Add a plugin for it, or get the generic form with 'mlir-opt --mlir-print-op-generic'");
        } else if (kind.isRegistered()) {
            draft.attributes(items.attribute(in, DictionaryAttr.class));
        } else {
            draft.slot(0, items.attribute(in));
        }
    }

    private void readRegions(ByteReader in, OpDraft draft) {
        long header = in.readNumber();
        boolean isolated = (header & 1) != 0;
        ByteReader body = isolated ? in.readSection(Codes.IR) : in;
        int outerScope = scopeStart;
        scopeStart = isolated ? values.size() : outerScope;
        ItemReader.checkNesting(in, ++depth);
        for (int count = body.count(header >>> 1); count > 0; count--) {
            readRegion(body, draft.addRegion());
        }
        depth--;
        scopeStart = outerScope;
        if (isolated) {
            body.expectEnd();
        }
    }

    private Value readOperand(ByteReader in) {
        int index = scopeStart + in.readIndex(values.size() - scopeStart, "a value's number");
        Value value = values.get(index);
        if (value == null) {
            value = standIns.addArgument(NoneType.of(context), unknown);
            values.set(index, value);
        }
        return value;
    }

    private void define(ByteReader in, OpenRegion region, Value value) {
        if (region.nextValue == region.endValue) {
            throw in.damaged("a region defines more values than it announces");
        }
        Value standIn = values.set(region.nextValue++, value);
        if (standIn != null) {
            standIn.replaceAllUsesWith(value);
        }
    }

    /** The order of a value's uses has no meaning. */
    private static void skipUseOrders(ByteReader in, int valueCount) {
        for (int orders = valueCount > 1 ? in.readCount() : 1; orders > 0; orders--) {
            if (valueCount > 1) {
                in.readNumber();
            }
            for (int count = in.count(in.readNumber() >>> 1); count > 0; count--) {
                in.readNumber();
            }
        }
    }
}
