package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.AsyncTokenType;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.dialect.gpu.LaunchFuncOp;
import dev.sluice.dialect.gpu.LaunchOp;
import dev.sluice.dialect.gpu.Launches;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The syntax of {@code gpu.launch}, and the parts of {@code gpu.launch_func}'s that no format can state. */
final class LaunchSyntax {
    /** {@code (%x, %y, %z) in (%sx = %a, %sy = %b, %sz = %c)}. */
    private static final class Level {
        final List<OpParser.OperandRef> positions = new ArrayList<>();
        final List<OpParser.OperandRef> sizes = new ArrayList<>();
        final List<OpParser.OperandRef> operands = new ArrayList<>();

        void parse(OpParser parser) {
            int position = parser.position();
            parser.parseList('(', ')', () -> positions.add(parser.parseOperand()));
            parser.expect("in");
            parser.parseList('(', ')', () -> {
                sizes.add(parser.parseOperand());
                parser.expect('=');
                operands.add(parser.parseOperand());
            });
            if (positions.size() != 3 || sizes.size() != 3) {
                throw parser.errorAt(position, "expected three positions and three sizes");
            }
        }
    }

    private LaunchSyntax() {}

    static void parse(OpParser parser, OpDraft draft) {
        Context context = parser.context();
        Type index = context.types().index();
        List<Type> token = new ArrayList<>();
        List<OpParser.OperandRef> dependencies = new ArrayList<>();
        AsyncTokens.parseDependencies(parser, token, dependencies);
        draft.operands(parser.resolve(dependencies, AsyncTokenType.of(context))).results(token);

        Level clusters = new Level();
        Level blocks = new Level();
        Level threads = new Level();
        if (parser.accept("clusters")) {
            clusters.parse(parser);
        }
        parser.expect("blocks");
        blocks.parse(parser);
        parser.expect("threads");
        threads.parse(parser);
        for (Level level : List.of(blocks, threads, clusters)) {
            for (int axis = 0; axis < 3; axis++) {
                draft.operand(level.operands.isEmpty() ? null : parser.resolve(level.operands.get(axis), index));
            }
        }
        draft.operand(
                parser.accept("dynamic_shared_memory_size")
                        ? parser.resolve(parser.parseOperand(), context.types().i32())
                        : null);
        parseName(parser, draft, "module");
        parseName(parser, draft, "function");

        List<OpParser.Argument> arguments = new ArrayList<>();
        for (List<OpParser.OperandRef> triple : List.of(
                blocks.positions, threads.positions, blocks.sizes, threads.sizes, clusters.positions, clusters.sizes)) {
            for (OpParser.OperandRef name : triple) {
                arguments.add(new OpParser.Argument(name, index));
            }
        }
        int geometryCount = arguments.size();
        parseBuffers(parser, "workgroup", arguments);
        draft.attribute(
                Kernels.WORKGROUP_COUNT, IntegerAttr.of(context.types().i64(), arguments.size() - geometryCount));
        parseBuffers(parser, "private", arguments);
        parser.parseRegion(draft.addRegion(), arguments);
        parser.parseAttributes(draft);
    }

    private static void parseName(OpParser parser, OpDraft draft, String keyword) {
        if (parser.accept(keyword)) {
            parser.expect('(');
            draft.attribute(keyword, SymbolRefAttr.of(parser.context(), parser.parseSymbolName()));
            parser.expect(')');
        }
    }

    private static void parseBuffers(OpParser parser, String keyword, List<OpParser.Argument> arguments) {
        if (parser.accept(keyword)) {
            parser.parseList('(', ')', () -> arguments.add(parser.parseArgument(false)));
        }
    }

    static void print(OpPrinter printer, LaunchOp launch) {
        Operation op = launch.operation();
        if (launch.asyncToken() != null) {
            printer.print(" async");
        }
        if (!launch.asyncDependencies().isEmpty()) {
            printer.print(" [").printValues(launch.asyncDependencies()).print(']');
        }
        if (Launches.hasClusters(launch)) {
            printLevel(
                    printer.print(" clusters"),
                    launch,
                    Launches.Triple.CLUSTER_ID,
                    Launches.Triple.CLUSTER_SIZE,
                    Launches.clusterSize(launch));
        }
        printLevel(
                printer.print(" blocks"),
                launch,
                Launches.Triple.BLOCK_ID,
                Launches.Triple.GRID_SIZE,
                Launches.gridSize(launch));
        printLevel(
                printer.print(" threads"),
                launch,
                Launches.Triple.THREAD_ID,
                Launches.Triple.BLOCK_SIZE,
                Launches.blockSize(launch));
        Value bytes = launch.dynamicSharedMemorySize();
        if (bytes != null) {
            printer.print(" dynamic_shared_memory_size ").print(bytes);
        }
        printName(printer, op, "module");
        printName(printer, op, "function");
        FuncSyntax.printBuffers(printer, " workgroup(", Launches.workgroupBuffers(launch), null);
        FuncSyntax.printBuffers(printer, " private(", Launches.privateBuffers(launch), null);
        printer.print(' ').printRegion(launch.body(), false, true);
        printer.printAttributes(op, "operandSegmentSizes", Kernels.WORKGROUP_COUNT, "module", "function");
    }

    private static void printLevel(
            OpPrinter printer,
            LaunchOp launch,
            Launches.Triple positions,
            Launches.Triple sizes,
            List<Value> operands) {
        printer.print('(').printValues(Launches.arguments(launch, positions)).print(") in (");
        for (int axis = 0; axis < 3; axis++) {
            printer.print(Launches.arguments(launch, sizes).get(axis))
                    .print(" = ")
                    .print(operands.get(axis));
            printer.print(axis < 2 ? ", " : ")");
        }
    }

    private static void printName(OpPrinter printer, Operation op, String keyword) {
        Attribute name = op.attribute(keyword);
        if (name != null) {
            printer.print(' ').print(keyword).print('(').print(name).print(')');
        }
    }

    /** One type serves for all sizes, and is left out if it is {@code index}. */
    static void parseSizeType(
            OpParser parser,
            List<Type> size,
            List<OpParser.OperandRef> cluster,
            List<Type> x,
            List<Type> y,
            List<Type> z) {
        size.add(
                parser.accept(':')
                        ? parser.parseType()
                        : parser.context().types().index());
        if (!cluster.isEmpty()) {
            x.addAll(size);
            y.addAll(size);
            z.addAll(size);
        }
    }

    static void printSizeType(
            OpPrinter printer,
            LaunchFuncOp launch,
            List<Type> size,
            List<Value> cluster,
            List<Type> x,
            List<Type> y,
            List<Type> z) {
        if (!(size.get(0) instanceof IndexType)) {
            printer.print(": ").print(size.get(0));
        }
    }

    static void parseArguments(OpParser parser, List<OpParser.OperandRef> operands, List<Type> types) {
        if (parser.accept("args")) {
            parser.parseList('(', ')', () -> {
                operands.add(parser.parseOperand());
                parser.expect(':');
                types.add(parser.parseType());
            });
        }
    }

    static void printArguments(OpPrinter printer, LaunchFuncOp launch, List<Value> operands, List<Type> types) {
        if (!operands.isEmpty()) {
            printer.print("args(")
                    .printEach(
                            operands,
                            operand -> printer.print(operand).print(" : ").print(operand.type()))
                    .print(')');
        }
    }
}
