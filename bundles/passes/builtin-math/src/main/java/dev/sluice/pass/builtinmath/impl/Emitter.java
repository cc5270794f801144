package dev.sluice.pass.builtinmath.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.ArithConstants;
import dev.sluice.dialect.math.MathBuilder;
import dev.sluice.dialect.scf.ScfBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Makes the operations of one expansion, whose values are all scalars or all vectors of one shape. */
final class Emitter {
    final Builder builder;
    final ArithBuilder arith;
    final MathBuilder math;
    private final Type shape;

    Emitter(Builder builder, Type shape) {
        this.builder = builder;
        this.arith = new ArithBuilder(builder);
        this.math = new MathBuilder(builder);
        this.shape = shape;
    }

    Type shaped(Type element) {
        return shape instanceof VectorType vector ? vector.withElement(element) : element;
    }

    Type floatType(Format format) {
        return shaped(
                format == Format.SINGLE
                        ? builder.types().f32()
                        : builder.types().f64());
    }

    Type intType(int width) {
        return shaped(IntegerType.of(builder.context(), width));
    }

    Int integer(int width, long value) {
        return new Int(this, ArithConstants.integer(builder, intType(width), value));
    }

    /** Runs a body on its own results for as long as they pass the test. For scalars only. */
    List<Value> loop(List<Value> initial, Function<List<Value>, Flag> test, UnaryOperator<List<Value>> body) {
        ScfBuilder scf = new ScfBuilder(builder);
        List<Type> types = Value.types(initial);
        Operation loop = scf.whileOp(types, initial).operation();
        List<Value> tested = builder.addBlock(loop.region(0), null, types).arguments();
        scf.condition(test.apply(tested).value, tested);
        scf.yieldOp(body.apply(builder.addBlock(loop.region(1), null, types).arguments()));
        builder.after(loop);
        return loop.results();
    }
}
