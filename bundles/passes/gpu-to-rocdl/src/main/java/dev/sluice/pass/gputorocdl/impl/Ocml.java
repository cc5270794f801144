package dev.sluice.pass.gputorocdl.impl;

import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.math.MathOps;
import dev.sluice.ir.type.CommonTypes;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.gpucommon.LibraryCall;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Lowers maths to calls of AMD's OCML, except where LLVM's own intrinsic is as good. */
final class Ocml {
    static final Lowering LOWERING = Lowering.named("math-to-ocml")
            .takes("math")
            .takesOps(ArithOps.REMF)
            .gives("llvm")
            .target("rocdl")
            .onRequest()
            .rules(Ocml::addTo);

    private Ocml() {}

    private static void addTo(Rules rules) {
        for (String name : List.of(
                "acos", "acosh", "asin", "asinh", "atan", "atan2", "atanh", "cbrt", "ceil", "cos", "cosh", "erf",
                "erfc", "exp2", "expm1", "floor", "log10", "log1p", "log2", "rsqrt", "sin", "sinh", "tan", "tanh")) {
            add(rules, "math." + name, name, true);
        }
        add(rules, MathOps.EXP, "exp", false);
        add(rules, MathOps.LOG, "log", false);
        add(rules, MathOps.POWF, "pow", true);
        add(rules, MathOps.FPOWI, "pown", true);
        add(rules, ArithOps.REMF, "fmod", true);
    }

    private static void add(Rules rules, String op, String stem, boolean callsForF32) {
        CommonTypes types = rules.context().types();
        String prefix = "__ocml_" + stem;
        Map<Type, String> names = new HashMap<>(Map.of(types.f16(), prefix + "_f16", types.f64(), prefix + "_f64"));
        if (callsForF32) {
            names.put(types.f32(), prefix + "_f32");
        }
        rules.add(op, new LibraryCall((scalar, mayApproximate) -> names.get(scalar)));
    }
}
