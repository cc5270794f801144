package dev.sluice.ir.bytecode;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Block;
import dev.sluice.ir.Cancellation;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.DictionaryAttr;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** Writes one module as a file. */
final class OperationWriter {
    private final ItemWriter items;
    private final Numbering<OpKind> kinds = new Numbering<>();
    private final Numbering<ByteBuffer> properties = new Numbering<>();
    private final Map<OpKind, PropertyLayout> layouts = new HashMap<>();
    private final Map<Block, Integer> blockNumbers = new HashMap<>();
    private Map<Value, Integer> valueNumbers = new HashMap<>();

    /** How many values the open regions define, within the innermost isolated operation. */
    private int openValues;

    OperationWriter(Operation module) {
        items = new ItemWriter(module);
    }

    byte[] write(Operation module) {
        ByteWriter ir = new ByteWriter().flagged(1, false);
        writeOperation(module, ir);
        ByteWriter file = new ByteWriter().put(Bytecode.MAGIC).number(Bytecode.VERSION);
        file.put(Codes.PRODUCER.getBytes(UTF_8)).putByte(0);
        file.section(Codes.DIALECTS, dialectSection()).section(Codes.IR, ir);
        items.writeSections(file);
        return file.section(Codes.PROPERTIES, propertySection()).toArray();
    }

    private ByteWriter dialectSection() {
        Numbering<String> dialects = new Numbering<>();
        dialects.of("builtin");
        ByteWriter names = new ByteWriter().number(kinds.size());
        for (int i = 0; i < kinds.size(); i++) {
            String name = kinds.get(i).name();
            int dot = name.indexOf('.');
            names.number(dialects.of(dot < 0 ? name : name.substring(0, dot))).number(1);
            names.flagged(
                    items.stringNumber(dot < 0 ? "" : name.substring(dot + 1)),
                    kinds.get(i).isRegistered());
        }
        ByteWriter out = new ByteWriter().number(dialects.size());
        for (int i = 0; i < dialects.size(); i++) {
            out.flagged(items.stringNumber(dialects.get(i)), false);
        }
        return out.put(names);
    }

    private ByteWriter propertySection() {
        ByteWriter out = new ByteWriter().number(properties.size());
        for (int i = 0; i < properties.size(); i++) {
            ByteBuffer entry = properties.get(i);
            out.number(entry.remaining());
            while (entry.hasRemaining()) {
                out.putByte(entry.get());
            }
        }
        return out;
    }

    private void writeOperation(Operation op, ByteWriter out) {
        Cancellation.check();
        DictionaryAttr discardable = op.hasDiscardable() ? op.discardable() : null;
        boolean hasProperties = hasFilledSlot(op);
        if (discardable != null && op.kind().isRegistered()) {
            DictionaryAttr rest = layoutOf(op).discardable(op);
            hasProperties |= rest != discardable;
            discardable = rest.isEmpty() ? null : rest;
        }
        out.number(kinds.of(op.kind()));
        out.putByte((discardable != null ? Codes.HAS_ATTRIBUTES : 0)
                | (hasProperties ? Codes.HAS_PROPERTIES : 0)
                | (op.resultCount() > 0 ? Codes.HAS_RESULTS : 0)
                | (op.operandCount() > 0 ? Codes.HAS_OPERANDS : 0)
                | (op.successorCount() > 0 ? Codes.HAS_SUCCESSORS : 0)
                | (op.regionCount() > 0 ? Codes.HAS_REGIONS : 0));
        out.number(items.number(op.location()));
        if (discardable != null) {
            out.number(items.number(discardable));
        }
        if (hasProperties) {
            out.number(propertyNumber(op));
        }
        for (int i = 0, count = countUnlessZero(op.resultCount(), out); i < count; i++) {
            out.number(items.number(op.result(i).type()));
        }
        for (int i = 0, count = countUnlessZero(op.operandCount(), out); i < count; i++) {
            out.number(numberIn(valueNumbers, op.operand(i), op));
        }
        for (int i = 0, count = countUnlessZero(op.successorCount(), out); i < count; i++) {
            out.number(numberIn(blockNumbers, op.successor(i), op));
        }
        if (op.regionCount() > 0) {
            writeRegions(op, out);
        }
    }

    /** Empty slots are left out altogether, since a respelt operation may have none in MLIR. */
    private static boolean hasFilledSlot(Operation op) {
        for (int i = 0; i < op.slotCount(); i++) {
            if (op.slot(i) != null) {
                return true;
            }
        }
        return false;
    }

    private static int countUnlessZero(int count, ByteWriter out) {
        if (count > 0) {
            out.number(count);
        }
        return count;
    }

    private static <T> int numberIn(Map<T, Integer> numbers, T used, Operation user) {
        Integer number = numbers.get(used);
        if (number == null) {
            throw user.error("uses a value or block that is not visible from it");
        }
        return number;
    }

    private PropertyLayout layoutOf(Operation op) {
        return layouts.computeIfAbsent(op.kind(), PropertyLayout::new);
    }

    private int propertyNumber(Operation op) {
        ByteWriter out = new ByteWriter();
        if (op.kind().isRegistered()) {
            layoutOf(op).write(op, items, out);
        } else {
            out.number(items.number(requireNonNull(op.slot(0))));
        }
        return properties.of(ByteBuffer.wrap(out.toArray()));
    }

    private void writeRegions(Operation op, ByteWriter out) {
        boolean isolated = op.has(Trait.ISOLATED_FROM_ABOVE);
        out.flagged(op.regionCount(), isolated);
        Map<Value, Integer> outerNumbers = valueNumbers;
        int outerValues = openValues;
        ByteWriter body = isolated ? new ByteWriter() : out;
        valueNumbers = isolated ? new HashMap<>() : outerNumbers;
        for (Region region : op.regions()) {
            openValues = isolated ? 0 : outerValues;
            writeRegion(region, body);
        }
        valueNumbers = outerNumbers;
        openValues = outerValues;
        if (isolated) {
            out.section(Codes.IR, body);
        }
    }

    private void writeRegion(Region region, ByteWriter out) {
        int firstValue = openValues;
        int blocks = 0;
        for (Block block : region) {
            blockNumbers.put(block, blocks++);
            for (int i = 0; i < block.argumentCount(); i++) {
                valueNumbers.put(block.argument(i), openValues++);
            }
            for (Operation op : block) {
                for (int i = 0; i < op.resultCount(); i++) {
                    valueNumbers.put(op.result(i), openValues++);
                }
            }
        }
        out.number(blocks);
        if (blocks > 0) {
            out.number(openValues - firstValue);
        }
        for (Block block : region) {
            writeBlock(block, out);
        }
    }

    private void writeBlock(Block block, ByteWriter out) {
        int ops = 0;
        for (Operation op = block.first(); op != null; op = op.next()) {
            ops++;
        }
        out.flagged(ops, block.argumentCount() > 0);
        if (block.argumentCount() > 0) {
            out.number(block.argumentCount());
            for (Value argument : block.arguments()) {
                out.flagged(items.number(argument.type()), true).number(items.number(argument.location()));
            }
            // No use-list orders follow.
            out.putByte(0);
        }
        for (Operation op : block) {
            writeOperation(op, out);
        }
    }
}
