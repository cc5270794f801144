package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.WarpExecuteOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.CommonTypes;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;

/** The syntax and rules of {@code gpu.warp_execute_on_lane_0}. */
final class WarpRegions {
    private WarpRegions() {}

    static void parse(OpParser parser, OpDraft draft) {
        CommonTypes types = parser.context().types();
        parser.expect('(');
        draft.operand(parser.resolve(parser.parseOperand(), types.index()));
        parser.expect(')');
        parser.expect('[');
        draft.slot(WarpExecuteOp.WARP_SIZE_SLOT, IntegerAttr.of(types.i64(), parser.parseInteger()));
        parser.expect(']');
        List<Value> arguments = List.of();
        if (parser.accept("args")) {
            parser.expect('(');
            List<OpParser.OperandRef> operands = parser.parseOperands();
            parser.expect(':');
            arguments = parser.resolve(operands, parser.parseTypes());
            parser.expect(')');
        }
        draft.operands(arguments).results(parser.accept("->") ? parser.parseResultTypes() : List.of());
        parser.parseBody(draft, draft.addRegion(), List.of());
        parser.parseAttributes(draft);
    }

    static void print(OpPrinter printer, WarpExecuteOp warp) {
        Operation op = warp.operation();
        printer.print('(')
                .print(warp.laneid())
                .print(")[")
                .print(warp.warpSize())
                .print(']');
        if (!warp.args().isEmpty()) {
            printer.print(" args(")
                    .printValues(warp.args())
                    .print(" : ")
                    .printTypesOf(warp.args())
                    .print(')');
        }
        if (op.resultCount() > 0) {
            printer.print(" -> (").printTypesOf(op.results()).print(')');
        }
        printer.print(' ')
                .printRegion(warp.warpRegion(), true, op.resultCount() > 0)
                .printAttributes(op, "warp_size");
    }

    static void verify(WarpExecuteOp warp) {
        Block body = warp.warpRegion().entry();
        Operation yield = body.last();
        if (yield == null || !yield.is(GpuOps.YIELD)) {
            throw warp.error("needs its region to end with gpu.yield");
        }
        verifyDealt(warp, "arguments", body.arguments(), warp.args());
        verifyDealt(warp, "results", yield.operands(), warp.operation().results());
    }

    private static void verifyDealt(WarpExecuteOp warp, String what, List<Value> inside, List<Value> outside) {
        if (inside.size() != outside.size()) {
            throw warp.error("has " + outside.size() + " " + what + ", but its region has " + inside.size());
        }
        for (int i = 0; i < inside.size(); i++) {
            Type whole = inside.get(i).type();
            Type part = outside.get(i).type();
            if (whole != part && !isShare(whole, part, warp.warpSize())) {
                throw warp.error("cannot deal out " + whole + " over " + warp.warpSize() + " lanes as " + part);
            }
        }
    }

    private static boolean isShare(Type wholeType, Type partType, long lanes) {
        if (!(wholeType instanceof VectorType whole && partType instanceof VectorType part)
                || whole.rank() != part.rank()
                || whole.element() != part.element()) {
            return false;
        }
        long shares = 1;
        for (int dim = 0; dim < whole.rank(); dim++) {
            if (whole.dim(dim) % part.dim(dim) != 0) {
                return false;
            }
            shares *= whole.dim(dim) / part.dim(dim);
        }
        return shares == lanes;
    }
}
