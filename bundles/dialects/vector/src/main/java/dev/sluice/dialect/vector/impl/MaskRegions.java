package dev.sluice.dialect.vector.impl;

import dev.sluice.dialect.vector.ContractOp;
import dev.sluice.dialect.vector.MaskOp;
import dev.sluice.dialect.vector.Transfer;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.Block;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;
import java.util.Objects;

/** Reads, prints and checks {@code vector.mask}, whose operation stands between the braces with no result names. */
final class MaskRegions {
    private MaskRegions() {}

    static void parse(OpParser parser, OpDraft draft) {
        OpParser.OperandRef mask = parser.parseOperand();
        OpParser.OperandRef passthru = parser.accept(',') ? parser.parseOperand() : null;
        Region region = draft.addRegion();
        parser.parseRegion(region, List.of());
        Block body = region.isEmpty() ? region.addBlock() : region.entry();
        Operation last = body.last();
        if (last == null || !last.is(VectorOps.YIELD)) {
            OpDraft end = draft.sibling(parser.context().definitions().op(VectorOps.YIELD));
            body.append(end.operands(last == null ? List.of() : last.results()).create());
        }
        parser.parseAttributes(draft);
        parser.expect(':');
        draft.operand(parser.resolve(mask, parser.parseType()));
        List<Type> results = parser.accept("->") ? parser.parseResultTypes() : List.of();
        if (passthru != null && results.isEmpty()) {
            throw parser.expected("a result type, for the passthru");
        }
        draft.operand(passthru == null ? null : parser.resolve(passthru, results.get(0)))
                .results(results);
    }

    static void print(OpPrinter printer, MaskOp op) {
        printer.print(' ').printValues(op.operation().operands()).print(" { ");
        printer.printWithoutResults(
                Objects.requireNonNull(op.maskRegion().entry().first()));
        printer.print(" }")
                .printAttributes(op.operation())
                .print(" : ")
                .print(op.mask().type());
        if (!op.results().isEmpty()) {
            printer.print(" -> ").printTypesOf(op.results());
        }
    }

    static void verify(MaskOp op) {
        Operation end = op.maskRegion().entry().terminator();
        Operation masked = end.previous();
        if (!end.is(VectorOps.YIELD) || (masked != null && masked.previous() != null)) {
            throw op.error("needs at most one operation, and then a 'vector.yield'");
        }
        if (!Value.types(end.operands()).equals(Value.types(op.results()))) {
            throw op.error("gives " + Value.types(op.results()) + ", but yields " + Value.types(end.operands()));
        }
        Value passthru = op.passthru();
        if (passthru != null) {
            if (op.results().size() != 1 || (masked != null && !masked.is(VectorOps.TRANSFER_READ))) {
                throw op.error("takes a passthru only for a 'vector.transfer_read' or for one yielded value");
            }
            TypeChecks.requireType(
                    op, "a passthru", passthru, op.results().get(0).type());
        }
        if (masked != null) {
            if (!end.operands().equals(masked.results())) {
                throw op.error("must yield exactly the results of '" + masked.name() + "'");
            }
            TypeChecks.requireType(op, "a mask", op.mask(), maskType(op, masked));
        }
    }

    private static Type maskType(MaskOp op, Operation masked) {
        Type bit = op.context().types().i1();
        return switch (masked.name()) {
            case VectorOps.REDUCTION, VectorOps.MULTI_REDUCTION ->
                masked.operand(0).type().withElement(bit);
            case VectorOps.OUTERPRODUCT, VectorOps.GATHER ->
                masked.result().type().withElement(bit);
            case VectorOps.CONTRACT -> loopsOf(ContractOp.cast(masked), bit);
            case VectorOps.TRANSFER_READ, VectorOps.TRANSFER_WRITE -> {
                Transfer transfer = new Transfer(masked);
                yield Transfer.maskType(transfer.vectorType(), transfer.map());
            }
            default ->
                throw op.error("cannot mask '" + masked.name() + "', only a transfer, gather, reduction or product");
        };
    }

    private static Type loopsOf(ContractOp op, Type element) {
        long[] shape = new long[op.iteratorTypes().size()];
        boolean[] scalable = new boolean[shape.length];
        for (int factor = 0; factor < 2; factor++) {
            VectorType type = (VectorType) op.operation().operand(factor).type();
            for (int dim = 0; dim < type.rank(); dim++) {
                int loop = op.indexingMaps().get(factor).result(dim).position();
                shape[loop] = type.dim(dim);
                scalable[loop] = type.isScalable(dim);
            }
        }
        return VectorType.of(element, shape, scalable);
    }
}
