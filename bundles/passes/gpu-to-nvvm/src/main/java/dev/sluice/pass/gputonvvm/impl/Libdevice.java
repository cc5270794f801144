package dev.sluice.pass.gputonvvm.impl;

import dev.sluice.dialect.arith.ArithOps;
import dev.sluice.dialect.arith.FastMathFlags;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.math.MathBuilder;
import dev.sluice.dialect.math.MathOps;
import dev.sluice.dialect.math.SincosOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.CommonTypes;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.gpucommon.DeviceCalls;
import dev.sluice.pass.gpucommon.LibraryCall;
import dev.sluice.pass.llvmcommon.ModuleSymbols;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Rules;
import java.util.List;

/** Lowers maths to calls of NVIDIA's libdevice. */
final class Libdevice {
    static final Lowering LOWERING = Lowering.named("math-to-libdevice")
            .takes("math")
            .takesOps(ArithOps.REMF, ArithOps.MAXNUMF, ArithOps.MINNUMF)
            .gives("llvm", "math")
            .target("nvvm")
            .onRequest()
            .rules(Libdevice::addTo);

    private Libdevice() {}

    private static void addTo(Rules rules) {
        for (String name : List.of(
                "acos",
                "acosh",
                "asin",
                "asinh",
                "atan",
                "atan2",
                "atanh",
                "cbrt",
                "ceil",
                "copysign",
                "cosh",
                "erf",
                "erfc",
                "exp2",
                "expm1",
                "floor",
                "fma",
                "log1p",
                "round",
                "rsqrt",
                "sinh",
                "sqrt",
                "tanh")) {
            add(rules, "math." + name, name, false);
        }
        for (String name : List.of("cos", "exp", "log", "log10", "log2", "sin", "tan")) {
            add(rules, "math." + name, name, true);
        }
        add(rules, MathOps.POWF, "pow", true);
        add(rules, MathOps.ABSF, "fabs", false);
        add(rules, MathOps.FPOWI, "powi", false);
        add(rules, MathOps.ROUNDEVEN, "rint", false);
        add(rules, ArithOps.REMF, "fmod", false);
        add(rules, ArithOps.MAXNUMF, "fmax", false);
        add(rules, ArithOps.MINNUMF, "fmin", false);
        add(rules, MathOps.ISNAN, "__nv_isnanf", "__nv_isnanf", "__nv_isnand");
        add(rules, MathOps.ISINF, "__nv_isinff", "__nv_isinff", "__nv_isinfd");
        add(rules, MathOps.ISFINITE, "__nv_finitef", "__nv_finitef", "__nv_isfinited");
        rules.add(MathOps.ABSI, new LibraryCall((scalar, rough) -> scalar.isInteger(32) ? "__nv_abs" : null));
        rules.add(MathOps.SINCOS, Libdevice::sineAndCosine);
    }

    private static void add(Rules rules, String op, String stem, boolean hasFastForm) {
        String single = "__nv_" + stem + "f";
        add(rules, op, single, hasFastForm ? "__nv_fast_" + stem + "f" : single, "__nv_" + stem);
    }

    private static void add(Rules rules, String op, String single, String fastSingle, String forDouble) {
        CommonTypes types = rules.context().types();
        rules.add(op, new LibraryCall((scalar, mayApproximate) -> {
            if (scalar == types.f32()) {
                return mayApproximate ? fastSingle : single;
            }
            return scalar == types.f64() ? forDouble : null;
        }));
    }

    /** The library has one function for both, on a scalar, which answers through pointers. */
    private static boolean sineAndCosine(Operation op, Conversion conversion) {
        SincosOp both = SincosOp.cast(op);
        Type type = both.operand().type();
        CommonTypes types = conversion.types();
        if (type == types.f32() || type == types.f64()) {
            String single = both.fastmath().has(FastMathFlags.AFN) ? "__nv_fast_sincosf" : "__nv_sincosf";
            Value sine = DeviceCalls.stackSlot(conversion, op, type);
            Value cosine = DeviceCalls.stackSlot(conversion, op, type);
            ModuleSymbols.of(conversion)
                    .call(
                            op,
                            type == types.f64() ? "__nv_sincos" : single,
                            null,
                            List.of(both.operand(), sine, cosine));
            LlvmBuilder llvm = new LlvmBuilder(conversion);
            conversion.replace(op, List.of(llvm.load(type, sine), llvm.load(type, cosine)));
            return true;
        }
        MathBuilder math = new MathBuilder(conversion);
        conversion.replace(
                op, List.of(math.sin(both.operand(), both.fastmath()), math.cos(both.operand(), both.fastmath())));
        return true;
    }
}
