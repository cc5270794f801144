package dev.sluice.dialect.arith.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.arith.CmpIPredicate;
import dev.sluice.dialect.arith.CmpiOp;
import dev.sluice.dialect.arith.Elements;
import dev.sluice.dialect.arith.SelectOp;
import dev.sluice.dialect.arith.semantics.IntegerPredicates;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The syntax, checks and simplifications of {@code arith.select}. */
final class SelectHooks {
    private static final int CONDITION = 0;
    private static final int IF_TRUE = 1;
    private static final int IF_FALSE = 2;

    private SelectHooks() {}

    static void parse(OpParser parser, OpDraft draft) {
        int start = parser.position();
        List<OpParser.OperandRef> operands = parser.parseOperands();
        if (operands.size() != 3) {
            throw parser.errorAt(start, "expected a condition and two values");
        }
        parser.parseAttributes(draft);
        parser.expect(':');
        Type condition = parser.context().types().i1();
        Type type = parser.parseType();
        if (parser.accept(',')) {
            condition = type;
            type = parser.parseType();
        }
        draft.operand(parser.resolve(operands.get(CONDITION), condition))
                .operand(parser.resolve(operands.get(IF_TRUE), type))
                .operand(parser.resolve(operands.get(IF_FALSE), type))
                .result(type);
    }

    static void print(OpPrinter printer, SelectOp op) {
        printer.print(' ')
                .printValues(op.operation().operands())
                .printAttributes(op.operation())
                .print(" : ");
        Type condition = printer.typeOf(op.condition());
        if (!condition.isInteger(1)) {
            printer.print(condition).print(", ");
        }
        printer.print(op.result().type());
    }

    static void verify(SelectOp op) {
        Type condition = op.condition().type();
        Type type = op.result().type();
        if (condition instanceof ShapedType
                && !(type instanceof ShapedType && type.withElement(condition.elementOrSelf()) == condition)) {
            throw op.error(
                    "expects its condition to be i1 or to have the shape of " + type + ", but it is " + condition);
        }
    }

    static @Nullable Foldable fold(SelectOp op) {
        Value condition = op.condition();
        Value ifTrue = op.trueValue();
        Value ifFalse = op.falseValue();
        if (ifTrue == ifFalse || ArithConstants.isOne(condition)) {
            return ifTrue;
        }
        if (ArithConstants.isZero(condition) || ArithConstants.isPoison(ifTrue)) {
            return ifFalse;
        }
        if (ArithConstants.isPoison(ifFalse)) {
            return ifTrue;
        }
        if (ifTrue.type() == condition.type() && ArithConstants.isOne(ifTrue) && ArithConstants.isZero(ifFalse)) {
            return condition;
        }
        CmpiOp test = CmpiOp.match(condition);
        if (test != null
                && IntegerPredicates.isEquality(test.predicate())
                && Producers.otherOperand(condition, ArithOps.CMPI, ifTrue) == ifFalse) {
            // Where the arms are equal, it does not matter which is taken.
            return test.predicate() == CmpIPredicate.EQ ? ifFalse : ifTrue;
        }
        return Elements.fold(
                op.operation(), in -> in.scalar(in.integer(CONDITION).isZero() ? IF_FALSE : IF_TRUE));
    }

    /** {@code c ? (c ? a : b) : d = c ? a : d}, and likewise in the other arm. */
    static boolean skipRepeatedTest(SelectOp op, Rewriter rewriter) {
        for (int arm = IF_TRUE; arm <= IF_FALSE; arm++) {
            Operation inner = op.operation().operand(arm).definedBy(ArithOps.SELECT);
            if (inner != null && inner != op.operation() && inner.operand(CONDITION) == op.condition()) {
                rewriter.setOperand(op.operation(), arm, inner.operand(arm));
                return true;
            }
        }
        return false;
    }

    /** {@code !c ? a : b = c ? b : a}. */
    static boolean swapNegatedArms(SelectOp op, Rewriter rewriter) {
        Value condition = Producers.withAllOnes(op.condition(), ArithOps.XORI);
        if (condition == null) {
            return false;
        }
        rewriter.replace(op.operation(), new ArithBuilder(rewriter).select(condition, op.falseValue(), op.trueValue()));
        return true;
    }

    /** {@code c ? 1 : 0 = extui(c)}, and {@code c ? 0 : 1 = extui(!c)}. */
    static boolean extendCondition(SelectOp op, Rewriter rewriter) {
        if (!(op.result().type() instanceof IntegerType type)) {
            return false;
        }
        ArithBuilder arith = new ArithBuilder(rewriter);
        Value bit;
        if (ArithConstants.isOne(op.trueValue()) && ArithConstants.isZero(op.falseValue())) {
            bit = op.condition();
        } else if (ArithConstants.isZero(op.trueValue()) && ArithConstants.isOne(op.falseValue())) {
            bit = arith.xori(op.condition(), ArithConstants.bool(rewriter, true));
        } else {
            return false;
        }
        rewriter.replace(op.operation(), type.width() == 1 ? bit : arith.extui(type, bit));
        return true;
    }
}
