package dev.sluice.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Block;
import dev.sluice.ir.Edge;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Placeholders;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.type.FunctionType;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes operations, regions and blocks. */
final class OperationPrinter extends BaseOpPrinter {
    private static final int DRAIN_BYTES = 1 << 16;
    private static final int INDENT = 2;

    private final Labels labels;
    /** Where finished text goes; null for a printer whose owner collects it. */
    private final @Nullable OutputStream sink;

    private boolean mayFork;
    private NameScope scope;
    private String defaultDialect = "builtin";
    private int indent;
    private @Nullable Spellings[] spellings = new Spellings[64];

    /** The name of a kind: in full, within its own dialect's regions, and in the generic form. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Spellings(byte[] full, byte[] brief, byte[] quoted) {}

    private OperationPrinter(Operation op, PrintOptions options, OutputStream sink) {
        super(new Aliases(), options);
        this.sink = sink;
        // Values keep the labels that they have in the whole function.
        Deque<Operation> path = new ArrayDeque<>();
        Operation root = op;
        for (Operation up = root.parentOp(); up != null && !root.has(Trait.ISOLATED_FROM_ABOVE); up = up.parentOp()) {
            path.push(root);
            root = up;
        }
        labels = new Labels(root, options.generic());
        scope = labels.scope();
        for (Operation inner : path) {
            Region region = inner.block().region();
            labels.labelRegions(region.owner(), scope);
            scope = labels.scopeOf(region);
        }
    }

    private OperationPrinter(OperationPrinter outer) {
        super(outer.aliases, outer.options);
        this.sink = null;
        this.labels = new Labels(outer.labels);
        this.scope = outer.scope;
        this.defaultDialect = outer.defaultDialect;
        this.indent = outer.indent;
    }

    static void printDocument(Operation op, PrintOptions options, OutputStream sink) {
        OperationPrinter printer = new OperationPrinter(op, options, sink);
        if (op.isAttached() || options.localScope()) {
            printer.printLine(op);
        } else {
            AliasCollector collector = new AliasCollector(options);
            List<AliasCollector.Item> aliased = collector.collect(op, printer.aliases);
            printer.mayFork =
                    !collector.dependsOnOrder() && op.context().workers().threads() > 1;
            printer.printAliasDefinitions(aliased, false);
            printer.printLine(op);
            printer.printAliasDefinitions(aliased, true);
            printer.printResources();
            printer.print('\n');
        }
        printer.out.drainTo(sink);
    }

    private void printAliasDefinitions(List<AliasCollector.Item> aliased, boolean trailing) {
        for (AliasCollector.Item item : aliased) {
            if (item.trailing == trailing) {
                out.append(requireNonNull(aliases.nameOf(item.value))).append(" = ");
                printInFull(item.value);
                endLine();
            }
        }
    }

    private void printResources() {
        if (aliases.blobs().isEmpty()) {
            return;
        }
        String separator = "\n{-#\n  dialect_resources: {\n    builtin: {\n      ";
        for (Map.Entry<String, StringAttr> blob : aliases.blobs().entrySet()) {
            print(separator).printKeywordOrString(blob.getKey()).print(": ");
            DensePrinter.printHex(out, blob.getValue().bytes());
            separator = ",\n      ";
        }
        out.append("\n    }\n  }\n#-}\n");
    }

    /** A printer for some operations of the current block, which another thread may use. */
    OperationPrinter fork() {
        return new OperationPrinter(this);
    }

    void printLine(Operation op) {
        out.repeat(' ', indent);
        if (op.resultCount() > 0) {
            labels.printResults(out, op);
            out.append(' ').append('=').append(' ');
        }
        printAfterResults(op);
        if (options.debugInfo()) {
            out.append(" loc(");
            printInnerLocation(op.location());
            out.append(')');
        }
        endLine();
    }

    @Override
    public OpPrinter printWithoutResults(Operation nested) {
        String outerDialect = defaultDialect;
        defaultDialect = "";
        printAfterResults(nested);
        defaultDialect = outerDialect;
        return this;
    }

    private void printAfterResults(Operation op) {
        int mark = op.regionCount() > 0 ? labels.labelRegions(op, scope) : -1;
        Operation outer = current;
        current = op;
        OpKind kind = op.kind();
        if (usesCustomSyntax(op)) {
            out.append(kind.dialectName().equals(defaultDialect) ? spellingsOf(kind).brief : spellingsOf(kind).full);
            kind.definition().print(this, op);
        } else {
            printGeneric(op);
        }
        current = outer;
        if (mark >= 0) {
            labels.forget(mark);
        }
    }

    private void endLine() {
        out.append('\n');
        if (sink != null && out.size() >= DRAIN_BYTES) {
            out.drainTo(sink);
        }
    }

    private Spellings spellingsOf(OpKind kind) {
        Spellings known = kind.id() < spellings.length ? spellings[kind.id()] : null;
        return known != null ? known : spell(kind);
    }

    private Spellings spell(OpKind kind) {
        String name = kind.name();
        int dot = name.indexOf('.');
        byte[] full = name.getBytes(UTF_8);
        byte[] brief = dot == name.lastIndexOf('.') ? name.substring(dot + 1).getBytes(UTF_8) : full;
        Spellings made =
                new Spellings(full, brief, new TextBuffer().appendQuoted(full).copyFrom(0));
        if (kind.id() >= spellings.length) {
            spellings = Arrays.copyOf(spellings, kind.id() * 2);
        }
        spellings[kind.id()] = made;
        return made;
    }

    private void printGeneric(Operation op) {
        out.append(spellingsOf(op.kind()).quoted).append('(');
        int operands = op.operandCount();
        for (int i = 0; i < operands; i++) {
            labels.printUse(separate(i), op.operand(i));
        }
        out.append(')');
        if (op.successorCount() > 0) {
            out.append('[');
            for (int i = 0; i < op.successorCount(); i++) {
                separate(i);
                print(op.successor(i));
            }
            out.append(']');
        }
        printProperties(op);
        if (op.regionCount() > 0) {
            out.append(" (");
            for (int i = 0; i < op.regionCount(); i++) {
                Region region = op.region(i);
                separate(i);
                printBlocks(region, !region.isEmpty() && (region.entry().isEmpty() || hasArguments(region)), true);
            }
            out.append(')');
        }
        if (Placeholders.hasWrittenTypes(op)) {
            printAttributes(Placeholders.shownAttributes(op));
        } else if (op.hasDiscardable()) {
            print(' ').print(op.discardable());
        }
        printSignature(op);
    }

    private void printProperties(Operation op) {
        if (!op.kind().isRegistered()) {
            Attribute properties = op.slot(0);
            if (properties != null) {
                print(" <").print(properties).print('>');
            }
            return;
        }
        boolean any = false;
        for (int slot : op.kind().definition().slots().sortedByName()) {
            Attribute value = op.slot(slot);
            if (value != null) {
                out.append(any ? ", " : " <{");
                printEntry(op.kind().definition().slots().name(slot), value);
                any = true;
            }
        }
        out.append(any ? "}>" : "");
    }

    private void printSignature(Operation op) {
        out.append(" : (");
        for (int i = 0; i < op.operandCount(); i++) {
            separate(i);
            printItem(Placeholders.writtenType(op, i));
        }
        out.append(") -> ");
        if (op.resultCount() == 1 && !(op.result().type() instanceof FunctionType)) {
            printItem(op.result().type());
        } else {
            print('(').printTypesOf(op.results()).print(')');
        }
    }

    private TextBuffer separate(int index) {
        return index > 0 ? out.append(',').append(' ') : out;
    }

    private static boolean hasArguments(Region region) {
        return !region.isEmpty() && region.entry().argumentCount() > 0;
    }

    @Override
    public OpPrinter printRegion(Region region, boolean entryArguments, boolean terminators) {
        printBlocks(region, entryArguments && hasArguments(region), terminators);
        return this;
    }

    private void printBlocks(Region region, boolean entryHeader, boolean entryTerminator) {
        out.append('{').append('\n');
        if (!region.isEmpty()) {
            NameScope outerScope = scope;
            String outerDialect = defaultDialect;
            OpKind owner = region.owner().kind();
            scope = labels.scopeOf(region);
            defaultDialect = owner.isRegistered()
                    ? Objects.requireNonNullElse(owner.definition().defaultDialect(), "")
                    : "";
            for (Block block = region.first(); block != null; block = block.next()) {
                if (entryHeader || !block.isEntry()) {
                    printHeader(block);
                }
                indent += INDENT;
                printOperations(block, printedEnd(block, entryTerminator || !block.isEntry()));
                indent -= INDENT;
            }
            scope = outerScope;
            defaultDialect = outerDialect;
        }
        out.repeat(' ', indent).append('}');
    }

    private void printOperations(Block block, @Nullable Operation end) {
        if (mayFork && sink != null && ParallelPrinting.suits(block)) {
            out.drainTo(sink);
            new ParallelPrinting(this, block, end).printTo(sink);
            return;
        }
        for (Operation op = block.first(); op != null && op != end; op = op.next()) {
            printLine(op);
        }
    }

    private void printHeader(Block block) {
        out.repeat(' ', indent);
        print(block);
        for (int i = 0; i < block.argumentCount(); i++) {
            out.append(i > 0 ? ", " : "(");
            printArgument(block.argument(i), null);
        }
        out.append(block.argumentCount() > 0 ? "):" : ":");
        List<Edge> edges = block.edges();
        int[] predecessors = new int[edges.size()];
        for (int i = 0; i < predecessors.length; i++) {
            Operation branch = edges.get(i).owner();
            predecessors[i] = branch.isAttached() ? labels.numberOf(branch.block()) : -1;
        }
        Arrays.sort(predecessors);
        if (predecessors.length > 1) {
            out.append("  // ").append(predecessors.length).append(" preds: ");
        } else if (predecessors.length == 1) {
            out.append("  // pred: ");
        } else if (!block.isEntry()) {
            out.append("  // no predecessors");
        }
        for (int i = 0; i < predecessors.length; i++) {
            separate(i);
            printBlockLabel(predecessors[i]);
        }
        out.append('\n');
    }

    private void printBlockLabel(int number) {
        if (number < 0) {
            out.append("INVALIDBLOCK");
        } else {
            out.append("^bb").append(number);
        }
    }

    @Override
    public OpPrinter print(Value value) {
        labels.printUse(out, value);
        return this;
    }

    @Override
    public OpPrinter print(Block successor) {
        printBlockLabel(labels.numberOf(successor));
        return this;
    }

    @Override
    public OpPrinter printArgument(Value argument, @Nullable DictionaryAttr attributes) {
        print(argument).print(": ").print(argument.type());
        if (attributes != null && !attributes.isEmpty()) {
            print(' ').print(attributes);
        }
        if (options.debugInfo()) {
            out.append(' ');
            printInFull(argument.location());
        }
        return this;
    }

    @Override
    public OpPrinter newline() {
        out.append('\n').repeat(' ', indent);
        return this;
    }
}
