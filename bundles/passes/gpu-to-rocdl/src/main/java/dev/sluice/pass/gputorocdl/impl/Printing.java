package dev.sluice.pass.gputorocdl.impl;

import dev.sluice.dialect.gpu.PrintfOp;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.gpucommon.DeviceCalls;
import dev.sluice.pass.llvmcommon.ModuleSymbols;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.pass.PassOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Lowers {@code gpu.printf} to calls of AMD's device library, which has one way to print for each runtime. */
final class Printing {
    static final String UNKNOWN = "unknown";
    private static final String HIP = "HIP";
    private static final String OPENCL = "OpenCL";

    static final Setting<String> RUNTIME = Setting.of(runtimeOption(HIP));

    private static final String STEM = "printfFormat";
    private static final String BEGIN = "__ockl_printf_begin";
    private static final String APPEND_ARGUMENTS = "__ockl_printf_append_args";
    private static final String APPEND_TEXT = "__ockl_printf_append_string_n";
    private static final int ARGUMENTS_PER_CALL = 7;
    private static final int CONSTANT_MEMORY = 4;

    private Printing() {}

    static PassOption<String> runtimeOption(String defaultValue) {
        return PassOption.choice(
                "runtime",
                defaultValue,
                List.of(UNKNOWN, HIP, OPENCL),
                "What launches the kernels, and so prints for them");
    }

    static boolean printf(Operation op, Conversion conversion) {
        PrintfOp printf = PrintfOp.cast(op);
        String runtime = conversion.settings().get(RUNTIME);
        String obstacle = runtime.equals(UNKNOWN)
                ? "each runtime prints in its own way; say runtime=HIP or runtime=OpenCL"
                : DeviceCalls.whyNotPrintable(printf, conversion);
        if (obstacle != null) {
            return conversion.decline(obstacle);
        }
        if (runtime.equals(HIP)) {
            sendToHost(printf, conversion);
        } else {
            callPrintf(printf, conversion);
        }
        conversion.erase(op);
        return true;
    }

    /** A message is begun, and then gets the format and the arguments in pieces, the last of which is flagged. */
    private static void sendToHost(PrintfOp printf, Conversion conversion) {
        Operation op = printf.operation();
        Type i32 = conversion.types().i32();
        Type i64 = conversion.types().i64();
        ModuleSymbols symbols = ModuleSymbols.of(conversion);
        List<Value> arguments = printf.args();
        Value zero = LlvmConstants.integer(conversion, i64, 0);
        Value message = symbols.call(op, BEGIN, i64, List.of(zero)).result();
        if (!arguments.isEmpty()) {
            List<Type> parameters = new ArrayList<>(List.of(i64, i32));
            parameters.addAll(Collections.nCopies(ARGUMENTS_PER_CALL, i64));
            parameters.add(i32);
            symbols.declare(op, APPEND_ARGUMENTS, LlvmFunctionType.of(i64, parameters));
        }
        symbols.declare(
                op, APPEND_TEXT, LlvmFunctionType.of(i64, List.of(i64, PointerType.of(op.context(), 0), i64, i32)));

        byte[] format = printf.formatAttr().bytes();
        Value text = DeviceCalls.text(conversion, op, STEM, format, 0);
        Value length = LlvmConstants.integer(conversion, i64, format.length + 1L);
        message = symbols.call(
                        op, APPEND_TEXT, i64, List.of(message, text, length, flag(conversion, arguments.isEmpty())))
                .result();
        for (int start = 0; start < arguments.size(); start += ARGUMENTS_PER_CALL) {
            int count = Math.min(ARGUMENTS_PER_CALL, arguments.size() - start);
            List<Value> operands = new ArrayList<>(List.of(message, LlvmConstants.integer(conversion, i32, count)));
            for (int i = 0; i < ARGUMENTS_PER_CALL; i++) {
                operands.add(i < count ? asBits(conversion, arguments.get(start + i)) : zero);
            }
            operands.add(flag(conversion, start + count == arguments.size()));
            message = symbols.call(op, APPEND_ARGUMENTS, i64, operands).result();
        }
    }

    private static Value flag(Conversion conversion, boolean isSet) {
        return LlvmConstants.integer(conversion, conversion.types().i32(), isSet ? 1 : 0);
    }

    private static Value asBits(Conversion conversion, Value argument) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Type i64 = conversion.types().i64();
        Value value = DeviceCalls.promoted(conversion, argument);
        if (value.type() instanceof FloatType) {
            return llvm.bitcast(i64, value);
        }
        return value.type() == i64 ? value : llvm.zext(i64, value);
    }

    private static void callPrintf(PrintfOp printf, Conversion conversion) {
        Operation op = printf.operation();
        Context context = op.context();
        Type signature =
                LlvmFunctionType.of(context.types().i32(), List.of(PointerType.of(context, CONSTANT_MEMORY)), true);
        ModuleSymbols.of(conversion).declare(op, "printf", signature);
        List<Value> operands = new ArrayList<>();
        operands.add(DeviceCalls.text(conversion, op, STEM, printf.formatAttr().bytes(), CONSTANT_MEMORY));
        operands.addAll(conversion.converted(printf.args()));
        conversion.create(conversion
                .draft(LlvmOps.CALL)
                .operands(operands)
                .operands(List.of())
                .attribute("callee", SymbolRefAttr.of(context, "printf"))
                .attribute("var_callee_type", TypeAttr.of(signature))
                .result(context.types().i32()));
    }
}
