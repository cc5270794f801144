package com.example.fixed.impl;

import com.example.fixed.FixedOps;
import com.example.fixed.FromFloatOp;
import com.example.fixed.MulOp;
import com.example.fixed.QType;
import com.example.fixed.RescaleOp;
import com.example.fixed.ToFloatOp;
import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.TypeConverter;
import org.jspecify.annotations.Nullable;

/** Turns each fixed-point number into the integer that counts its steps. */
final class FixedToArith {
    static final Lowering LOWERING = Lowering.named("fixed-to-arith")
            .takes("fixed")
            .gives("arith")
            .rules(rules -> rules.types(FixedToArith::integerType)
                    .add(FixedOps.FROM_FLOAT, FixedToArith::fromFloat)
                    .add(FixedOps.TO_FLOAT, FixedToArith::toFloat)
                    .oneToOne(FixedOps.ADD, ArithOps.ADDI)
                    .add(FixedOps.MUL, FixedToArith::mul)
                    .add(FixedOps.RESCALE, FixedToArith::rescale));

    private FixedToArith() {}

    private static @Nullable Type integerType(Type type, TypeConverter types) {
        QType q = QType.match(type);
        return q == null ? null : IntegerType.of(type.context(), q.width());
    }

    private static boolean fromFloat(Operation op, Conversion conversion) {
        FromFloatOp from = FromFloatOp.cast(op);
        ArithBuilder arith = new ArithBuilder(conversion);
        Value steps = scaled(arith, conversion.converted(from.input()), from.resultType().fraction());
        conversion.replace(op, arith.fptosi(conversion.convertedType(from.result().type()), steps));
        return true;
    }

    private static boolean toFloat(Operation op, Conversion conversion) {
        ToFloatOp to = ToFloatOp.cast(op);
        ArithBuilder arith = new ArithBuilder(conversion);
        Value steps = arith.sitofp(to.result().type(), conversion.converted(to.input()));
        conversion.replace(op, scaled(arith, steps, -to.inputType().fraction()));
        return true;
    }

    private static boolean mul(Operation op, Conversion conversion) {
        MulOp mul = MulOp.cast(op);
        ArithBuilder arith = new ArithBuilder(conversion);
        Type wide = conversion.convertedType(mul.result().type());
        Value lhs = arith.extsi(wide, conversion.converted(mul.lhs()));
        Value rhs = arith.extsi(wide, conversion.converted(mul.rhs()));
        conversion.replace(op, arith.muli(lhs, rhs));
        return true;
    }

    private static boolean rescale(Operation op, Conversion conversion) {
        RescaleOp rescale = RescaleOp.cast(op);
        QType from = rescale.inputType();
        QType to = rescale.resultType();
        ArithBuilder arith = new ArithBuilder(conversion);
        Type result = conversion.convertedType(to.type());
        // The shift is done in the wider type, so that it loses no bit that the result keeps.
        Value steps = conversion.converted(rescale.input());
        if (to.width() > from.width()) {
            steps = arith.extsi(result, steps);
        }
        int shift = to.fraction() - from.fraction();
        Value places = ArithConstants.integer(conversion, steps.type(), Math.abs(shift));
        steps = shift < 0 ? arith.shrsi(steps, places) : arith.shli(steps, places);
        conversion.replace(op, to.width() < from.width() ? arith.trunci(result, steps) : steps);
        return true;
    }

    private static Value scaled(ArithBuilder arith, Value x, int powerOfTwo) {
        return arith.mulf(x, ArithConstants.floating(arith.builder(), x.type(), Math.scalb(1.0, powerOfTwo)));
    }
}
