package dev.sluice.ir.text;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Block;
import dev.sluice.ir.Cancellation;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Placeholders;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.definition.OpDefinition;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Source;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a file: its aliases, operations, regions and blocks. */
final class OperationParser extends TextParser implements OpParser {
    private static final String MODULE = "builtin.module";
    private static final int MAX_OPEN_RESULTS = 1 << 20;

    private final Location moduleLocation;
    private final ValueBindings values = new ValueBindings(this);
    private final GenericOpParser generic = new GenericOpParser(this);
    /** One for each depth of nesting, used again for each operation there. */
    private final List<Frame> frames = new ArrayList<>();

    private int openOps;
    private String defaultDialect = "builtin";
    private @Nullable BlockLabels blocks;

    /** An operation that is being read. */
    private static final class Frame {
        @Nullable
        OpDraft draft;

        Word[] names = new Word[1];
        int[] positions = new int[1];
        int[] counts = new int[1];
        int nameCount;
        long namedResults;
        /** The types under which it uses values that have a placeholder. */
        @Nullable
        Map<Value, Type> written;

        void addName(Word name, int position, int count) {
            if (nameCount == names.length) {
                names = Arrays.copyOf(names, nameCount * 2);
                positions = Arrays.copyOf(positions, nameCount * 2);
                counts = Arrays.copyOf(counts, nameCount * 2);
            }
            names[nameCount] = name;
            positions[nameCount] = position;
            counts[nameCount++] = count;
            namedResults += count;
        }

        OpDraft begin(OpKind kind, Source source, int position) {
            draft = draft == null ? new OpDraft(kind, source, position) : draft.reset(kind, source, position);
            return draft;
        }
    }

    OperationParser(Source source, int from, int to) {
        super(source, from, to);
        moduleLocation = from == 0 ? Location.file(context, source.name(), 0, 0) : source.locate(from);
    }

    Operation parseFile(boolean declareFreeValues) {
        Block top = new Block();
        while (!atEnd()) {
            if (peek() == '#' || peek() == '!') {
                aliases.parseDefinition();
            } else if (peek() != '{' || !resources().acceptMetadata()) {
                parseOperation(top);
            }
        }
        requireBlocksDefined();
        if (declareFreeValues) {
            values.declareUndefined(top);
        }
        values.requireDefinedSince(0);
        Operation first = top.first();
        if (first != null && first == top.last() && first.is(MODULE)) {
            first.remove();
            return first;
        }
        OpKind module = requireNonNull(context.definitions().findOp(MODULE));
        OpDraft draft = new OpDraft(module, moduleLocation);
        draft.addRegion().insertBefore(null, top);
        return draft.create();
    }

    // Operations

    private void parseOperation(Block block) {
        Cancellation.check();
        if (openOps == frames.size()) {
            frames.add(new Frame());
        }
        Frame frame = frames.get(openOps++);
        int start = pos;
        parseResultNames(frame);
        int nameStart = pos;
        Operation op;
        if (peek() == '"') {
            OpDraft draft = frame.begin(OpNameParser.parseGeneric(this), source, nameStart);
            generic.parse(draft);
            op = draft.createVerbatim();
        } else {
            op = parseCustom(frame.begin(OpNameParser.parseCustom(this, defaultDialect), source, nameStart), nameStart);
        }
        if (frame.written != null) {
            Placeholders.setWrittenTypes(op, frame.written);
            frame.written = null;
        }
        if (op.regionCount() > 0) {
            values.settleOperands(op);
        }
        Location location = parseOptionalLocation();
        if (location != null) {
            op.setLocation(location);
        }
        block.append(op);
        bindResults(frame, op, start);
        openOps--;
    }

    private void parseResultNames(Frame frame) {
        frame.nameCount = 0;
        frame.namedResults = 0;
        if (peek() != '%') {
            return;
        }
        do {
            int position = pos;
            Word name = parseValueName();
            frame.addName(name, position, accept(':') ? parseResultCount() : 1);
        } while (accept(','));
        expect('=');
    }

    private int parseResultCount() {
        int start = pos;
        long count = parseInteger();
        if (count < 1 || count > Integer.MAX_VALUE) {
            throw errorAt(start, "a name cannot stand for " + count + " results");
        }
        return (int) count;
    }

    private Operation parseCustom(OpDraft draft, int start) {
        OpDefinition definition = draft.kind().definition();
        String outerDialect = defaultDialect;
        defaultDialect = Objects.requireNonNullElse(definition.defaultDialect(), "");
        int depth = openOps;
        try {
            definition.parse(this, draft);
        } catch (IllegalArgumentException reason) {
            throw refused(start, reason);
        } catch (DiagnosticException | ClassCastException failure) {
            if (placeholderAt < start || openOps != depth) {
                throw failure;
            }
            String advice = "the custom syntax of '" + draft.kind()
                    + "' may need a real type here; write one, or use the generic form";
            if (failure instanceof DiagnosticException error) {
                throw definition.readsPlaceholders() ? error : error.withNote(source.locate(placeholderAt), advice);
            }
            throw errorAt(placeholderAt, advice);
        }
        defaultDialect = outerDialect;
        return draft.create();
    }

    private void bindResults(Frame frame, Operation op, int start) {
        if (frame.nameCount > 0 && frame.namedResults != op.resultCount()) {
            throw errorAt(
                    start,
                    "'" + op.name() + "' has " + op.resultCount() + " results, but " + frame.namedResults
                            + " are named");
        }
        for (int i = 0, first = 0; i < frame.nameCount; first += frame.counts[i++]) {
            values.define(frame.names[i], frame.positions[i], op.result(first), frame.counts[i]);
        }
    }

    @Override
    public void parseAttributes(OpDraft draft) {
        if (peek() == '{') {
            draft.attributes(attributes.parseDictionary());
        }
    }

    @Override
    public void parseAttributesWithKeyword(OpDraft draft) {
        if (accept("attributes")) {
            draft.attributes(attributes.parseDictionary());
        }
    }

    @Override
    public @Nullable Location parseOptionalLocation() {
        return peek() == 'l' && accept("loc") ? LocationParser.parse(this, true) : null;
    }

    // Values

    private Word parseValueName() {
        if (peek() != '%') {
            throw expected("an SSA value such as %x");
        }
        Word name = peekPrefixed();
        skip(name);
        return name;
    }

    @Override
    public ValueRef parseOperand() {
        int start = pos;
        Word name = parseValueName();
        return new ValueRef(name, peek() == '#' && Chars.isDigit(at(pos + 1)) ? parseMember() : 0, start);
    }

    private int parseMember() {
        pos++;
        return (int) Math.min(parseInteger(), Integer.MAX_VALUE);
    }

    @Override
    public List<OperandRef> parseOperands() {
        List<OperandRef> operands = new ArrayList<>(4);
        while (peek() == '%') {
            operands.add(parseOperand());
            int operandEnd = consumed;
            if (!accept(',')) {
                break;
            } else if (peek() != '%') {
                advanceTo(operandEnd);
            }
        }
        return operands;
    }

    @Override
    public Value resolve(OperandRef operand, Type type) {
        Value value = values.resolve((ValueRef) operand, type);
        if (value.type() != type && !type.isPlaceholder()) {
            noteWritten((ValueRef) operand, value, type);
        }
        return value;
    }

    private void noteWritten(ValueRef operand, Value value, Type type) {
        Frame frame = frames.get(openOps - 1);
        if (frame.written == null) {
            frame.written = new HashMap<>();
        }
        Type other = frame.written.put(value, type);
        if (other != null && other != type) {
            throw errorAt(operand.position(), "'" + operand.spelling() + "' is used as both " + other + " and " + type);
        }
    }

    @Override
    public Type typeOf(OperandRef operand, Type written) {
        return written.isPlaceholder() ? resolve(operand, written).type() : written;
    }

    @Override
    public int namedResults() {
        long named = frames.get(openOps - 1).namedResults;
        if (named > MAX_OPEN_RESULTS) {
            throw errorAt(consumed, "too many results to leave their types open: " + named);
        }
        return (int) named;
    }

    @Override
    public List<Value> resolve(List<OperandRef> operands, List<? extends Type> types) {
        if (operands.size() != types.size()) {
            int position = operands.isEmpty() ? consumed : operands.get(0).position();
            throw errorAt(
                    position, "there are " + operands.size() + " operands, but " + types.size() + " types for them");
        }
        List<Value> resolved = new ArrayList<>(operands.size());
        for (int i = 0; i < operands.size(); i++) {
            resolved.add(resolve(operands.get(i), types.get(i)));
        }
        return resolved;
    }

    @Override
    public List<Value> resolve(List<OperandRef> operands, Type type) {
        List<Value> resolved = new ArrayList<>(operands.size());
        for (int i = 0; i < operands.size(); i++) {
            resolved.add(resolve(operands.get(i), type));
        }
        return resolved;
    }

    @Override
    public Argument parseArgument(boolean withAttributes) {
        ValueRef name = parseOperand();
        expect(':');
        Type type = parseType();
        DictionaryAttr dictionary = withAttributes && peek() == '{' ? attributes.parseDictionary() : null;
        return new Argument(name, type, dictionary, parseOptionalLocation());
    }

    @Override
    public MapUse parseMapUse(char open, char close) {
        return new MapUseParser(this).parse(open, close);
    }

    @Override
    public MapUse parseExprUse() {
        return new MapUseParser(this).parseOne();
    }

    // Regions and blocks

    @Override
    public void parseRegion(Region region, List<Argument> entryArguments) {
        int start = pos;
        expect('{');
        enter();
        BlockLabels outerBlocks = blocks;
        blocks = null;
        int mark = values.open();
        if (!entryArguments.isEmpty() && peek() == '^') {
            throw error("the entry block cannot have a label, since its arguments are named in front of the region");
        }
        if (!entryArguments.isEmpty() || (peek() != '}' && peek() != '^')) {
            Block entry = region.addBlock();
            for (Argument argument : entryArguments) {
                addArgument(entry, argument);
            }
            parseOperations(entry);
        }
        while (!accept('}')) {
            parseOperations(parseBlockHeader(region));
        }
        requireBlocksDefined();
        if (requireNonNull(frames.get(openOps - 1).draft).kind().has(Trait.ISOLATED_FROM_ABOVE)) {
            values.requireDefinedSince(start);
        }
        values.close(mark);
        blocks = outerBlocks;
        leave();
    }

    private void parseOperations(Block block) {
        while (peek() != '}' && peek() != '^') {
            if (atEnd()) {
                throw expected("'}'");
            }
            parseOperation(block);
        }
    }

    private Block parseBlockHeader(Region region) {
        Block block = blockLabels().parseDefinition();
        region.insertBefore(null, block);
        if (accept('(')) {
            while (block.argumentCount() == 0 ? peek() != ')' : accept(',')) {
                addArgument(block, parseArgument(false));
            }
            expect(')');
        }
        expect(':');
        return block;
    }

    private void addArgument(Block block, Argument argument) {
        ValueRef name = (ValueRef) argument.name();
        if (name.member() != 0) {
            throw errorAt(name.position(), "the name of an argument cannot have a result number");
        }
        Location location = argument.location();
        Value value = block.addArgument(argument.type(), location != null ? location : source, name.position());
        values.define(name.name(), name.position(), value, 1);
    }

    @Override
    public Block parseSuccessor() {
        return blockLabels().parseUse();
    }

    private BlockLabels blockLabels() {
        if (blocks == null) {
            blocks = new BlockLabels(this);
        }
        return blocks;
    }

    private void requireBlocksDefined() {
        if (blocks != null) {
            blocks.requireAllDefined();
        }
    }
}
