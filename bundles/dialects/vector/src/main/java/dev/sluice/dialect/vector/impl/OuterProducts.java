package dev.sluice.dialect.vector.impl;

import dev.sluice.dialect.vector.OuterProductOp;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Value;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The syntax and checks of {@code vector.outerproduct}. */
final class OuterProducts {
    private OuterProducts() {}

    static void parse(OpParser parser, OpDraft draft) {
        List<OpParser.OperandRef> operands = parser.parseOperands();
        parser.parseAttributes(draft);
        parser.expect(':');
        Type lhs = parser.parseType();
        parser.expect(',');
        Type rhs = parser.parseType();
        if (operands.size() < 2 || operands.size() > 3) {
            throw draft.error("needs two factors, and at most one accumulator");
        }
        Type product = lhs.isPlaceholder() ? lhs : rhs.isPlaceholder() ? rhs : productType(lhs, rhs);
        if (product == null) {
            throw draft.error(needsRows(lhs, rhs));
        }
        draft.operand(parser.resolve(operands.get(0), lhs))
                .operand(parser.resolve(operands.get(1), rhs))
                .operand(operands.size() == 3 ? parser.resolve(operands.get(2), product) : null)
                .result(product);
    }

    static void print(OpPrinter printer, OuterProductOp op) {
        printer.print(' ').printValues(op.operation().operands());
        if (op.acc() != null) {
            printer.printAttributes(op.operation());
        }
        printer.print(" : ").printTypesOf(List.of(op.lhs(), op.rhs()));
    }

    static void infer(OpDraft draft) {
        VectorType product =
                productType(draft.operandAt(0).type(), draft.operandAt(1).type());
        if (product == null) {
            throw draft.error(
                    needsRows(draft.operandAt(0).type(), draft.operandAt(1).type()));
        }
        draft.result(product);
    }

    static void verify(OuterProductOp op) {
        VectorType lhs = (VectorType) op.lhs().type();
        Type product = op.result().type();
        if (op.rhs().type() instanceof VectorType rhs && lhs.isScalable() && !rhs.isScalable()) {
            throw op.error("can have a scalable first factor only if the second is scalable too");
        }
        TypeChecks.requireSameElement(op, lhs, op.rhs().type());
        Value acc = op.acc();
        if (acc != null) {
            TypeChecks.requireType(op, "an accumulator", acc, product);
        }
        TypeChecks.requireKind(op, op.kind(), product);
    }

    private static String needsRows(Type lhs, Type rhs) {
        return "multiplies a vector of one dimension by another or by a scalar, but has " + lhs + " and " + rhs;
    }

    private static @Nullable VectorType productType(Type first, Type rhs) {
        if (!(first instanceof VectorType lhs) || lhs.rank() != 1) {
            return null;
        }
        if (!(rhs instanceof VectorType row)) {
            return lhs;
        }
        return row.rank() != 1
                ? null
                : VectorType.of(lhs.element(), new long[] {lhs.dim(0), row.dim(0)}, new boolean[] {
                    lhs.isScalable(), row.isScalable()
                });
    }
}
