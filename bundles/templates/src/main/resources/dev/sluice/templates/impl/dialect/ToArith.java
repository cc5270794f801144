package @package@.impl;

import @package@.DistanceOp;
import @package@.@Name@Ops;
import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Lowering;

/** The stock pipelines find this lowering by what it takes and gives, and go on from arith to either vendor. */
final class ToArith {
    static final Lowering LOWERING = Lowering.named("@name@-to-arith")
            .takes("@name@")
            .gives("arith")
            .rules(rules -> rules.add(@Name@Ops.DISTANCE, ToArith::distance));

    private ToArith() {}

    private static boolean distance(Operation op, Conversion conversion) {
        DistanceOp distance = DistanceOp.cast(op);
        Value lhs = conversion.converted(distance.lhs());
        Value rhs = conversion.converted(distance.rhs());
        ArithBuilder arith = new ArithBuilder(conversion);
        conversion.replace(op, arith.subi(arith.maxui(lhs, rhs), arith.minui(lhs, rhs)));
        return true;
    }
}
