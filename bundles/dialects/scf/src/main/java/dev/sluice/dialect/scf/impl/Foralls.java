package dev.sluice.dialect.scf.impl;

import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.scf.ForallOp;
import dev.sluice.dialect.scf.InParallelOp;
import dev.sluice.dialect.scf.ScfOps;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.attribute.OpaqueAttr;
import dev.sluice.ir.text.Assignments;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The syntax and rules of {@code scf.forall}. A grid that counts from zero by one shows only its sizes. */
final class Foralls {
    private static final String LOWER = "staticLowerBound";
    private static final String UPPER = "staticUpperBound";
    private static final String STEP = "staticStep";

    private Foralls() {}

    static void parse(OpParser parser, OpDraft draft) {
        List<OpParser.Argument> arguments = new ArrayList<>();
        Type index = parser.context().types().index();
        parser.parseList('(', ')', () -> arguments.add(new OpParser.Argument(parser.parseOperand(), index)));
        if (parser.accept("in")) {
            fill(draft, LOWER, arguments.size(), 0);
            parseBounds(parser, draft, UPPER);
            fill(draft, STEP, arguments.size(), 1);
        } else {
            parser.expect('=');
            parseBounds(parser, draft, LOWER);
            parser.expect("to");
            parseBounds(parser, draft, UPPER);
            parser.expect("step");
            parseBounds(parser, draft, STEP);
        }
        Assignments shared = new Assignments();
        List<Type> types = List.of();
        if (parser.accept("shared_outs")) {
            shared.parse(parser);
            types = Bodies.parseOptionalResults(parser);
        }
        draft.operands(shared.resolve(parser, draft, types, arguments)).results(types);
        Region body = draft.addRegion();
        parser.parseBody(draft, body, arguments);
        Operation end = body.entry().last();
        if (end != null
                && end.is(ScfOps.FORALL_IN_PARALLEL)
                && end.regionCount() == 1
                && end.region(0).isEmpty()) {
            end.region(0).addBlock();
        }
        parser.parseAttributes(draft);
    }

    private static void fill(OpDraft draft, String name, int rank, long number) {
        long[] numbers = new long[rank];
        Arrays.fill(numbers, number);
        draft.operands(List.of()).attribute(name, DenseArrayAttr.ofI64(draft.context(), numbers));
    }

    private static void parseBounds(OpParser parser, OpDraft draft, String name) {
        List<OpParser.OperandRef> values = new ArrayList<>();
        draft.attribute(name, MixedIndices.parse(parser, '(', values, ')'));
        draft.operands(parser.resolve(values, parser.context().types().index()));
    }

    static void print(OpPrinter printer, ForallOp loop) {
        Operation op = loop.operation();
        List<Value> arguments = loop.region().entry().arguments();
        int rank = loop.staticUpperBound().length;
        printer.print(" (").printValues(arguments.subList(0, rank));
        if (areAll(MixedIndices.of(loop.staticLowerBound(), loop.dynamicLowerBound()), 0)
                && areAll(MixedIndices.of(loop.staticStep(), loop.dynamicStep()), 1)) {
            MixedIndices.print(printer.print(") in "), '(', loop.dynamicUpperBound(), loop.staticUpperBoundAttr(), ')');
        } else {
            MixedIndices.print(printer.print(") = "), '(', loop.dynamicLowerBound(), loop.staticLowerBoundAttr(), ')');
            MixedIndices.print(printer.print(" to "), '(', loop.dynamicUpperBound(), loop.staticUpperBoundAttr(), ')');
            MixedIndices.print(printer.print(" step "), '(', loop.dynamicStep(), loop.staticStepAttr(), ')');
        }
        if (op.resultCount() > 0) {
            Assignments.print(printer.print(" shared_outs"), arguments.subList(rank, arguments.size()), loop.outputs());
            printer.print(" -> (").printTypesOf(op.results()).print(')');
        }
        printer.print(' ').printRegion(loop.region(), false, op.resultCount() > 0);
        printer.printAttributes(op, "operandSegmentSizes", LOWER, UPPER, STEP);
    }

    private static boolean areAll(List<MixedIndex> indices, long number) {
        for (MixedIndex index : indices) {
            if (index.folded().number() != number) {
                return false;
            }
        }
        return true;
    }

    static void verify(ForallOp loop) {
        Operation op = loop.operation();
        int rank = loop.staticLowerBound().length;
        MixedIndices.verify(op, "lower bounds", rank, loop.staticLowerBound(), loop.dynamicLowerBound());
        MixedIndices.verify(op, "upper bounds", rank, loop.staticUpperBound(), loop.dynamicUpperBound());
        MixedIndices.verify(op, "steps", rank, loop.staticStep(), loop.dynamicStep());
        List<Type> shared = Value.types(loop.outputs());
        if (!Value.types(op.results()).equals(shared)) {
            throw op.error("needs a result of the type of each shared tensor");
        }
        List<Type> expected =
                new ArrayList<>(Collections.nCopies(rank, op.context().types().index()));
        expected.addAll(shared);
        if (!Value.types(loop.region().entry().arguments()).equals(expected)) {
            throw op.error("needs a body that takes " + rank + " indices, and then each shared tensor");
        }
        ArrayAttr mapping = loop.mapping();
        if (mapping == null || mapping.size() == 0) {
            return;
        }
        int dimensions = 0;
        for (Attribute each : mapping.elements()) {
            if (!(each instanceof DialectAttr || each instanceof OpaqueAttr)) {
                throw op.error("has " + each + " in its mapping, which names no processor");
            }
            dimensions += each instanceof DialectAttr named
                            && named.definition().slots().indexOf("mask") >= 0
                    ? 0
                    : 1;
        }
        if (dimensions != rank) {
            throw op.error("has " + rank + " dimensions, but its mapping is for " + dimensions);
        }
    }

    /** No installed dialect has an operation that writes to a shared tensor. */
    static void verifyWrites(InParallelOp end) {
        for (Operation write : end.region().entry()) {
            if (write.kind().isRegistered()) {
                throw end.error("may hold only writes to the shared tensors, but has '" + write.name() + "'");
            }
        }
    }
}
