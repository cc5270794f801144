package dev.sluice.pass.gputonvvm.impl;

import dev.sluice.dialect.gpu.PrintfOp;
import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.GepNoWrapFlags;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.llvm.VoidType;
import dev.sluice.ir.Block;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.type.CommonTypes;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.gpucommon.DeviceCalls;
import dev.sluice.pass.gpucommon.DeviceSettings;
import dev.sluice.pass.llvmcommon.ModuleSymbols;
import dev.sluice.transform.convert.Conversion;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Lowers printing and assertions to the functions that NVIDIA's driver has for them. */
final class DriverCalls {
    private DriverCalls() {}

    /** {@code vprintf} takes its arguments in a struct. */
    static boolean printf(Operation op, Conversion conversion) {
        PrintfOp printf = PrintfOp.cast(op);
        String obstacle = DeviceCalls.whyNotPrintable(printf, conversion);
        if (obstacle != null) {
            return conversion.decline(obstacle);
        }
        Context context = conversion.context();
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Type pointer = PointerType.of(context, 0);
        ModuleSymbols symbols = ModuleSymbols.of(conversion);
        symbols.declare(op, "vprintf", LlvmFunctionType.of(context.types().i32(), List.of(pointer, pointer)));
        Value format = DeviceCalls.text(
                conversion, op, "printfFormat", printf.formatAttr().bytes(), 0);

        List<Value> arguments = new ArrayList<>(printf.args());
        arguments.replaceAll(argument -> DeviceCalls.promoted(conversion, argument));
        Type struct = StructType.of(context, Value.types(arguments));
        Value slot;
        if (conversion.settings().get(DeviceSettings.AS_UPSTREAM)) {
            Value one = llvm.mlirConstant(
                    context.types().i64(), IntegerAttr.of(context.types().index(), 1));
            slot = llvm.alloca(pointer, one, struct);
        } else {
            slot = arguments.isEmpty() ? llvm.mlirZero(pointer) : DeviceCalls.stackSlot(conversion, op, struct);
        }
        for (int i = 0; i < arguments.size(); i++) {
            llvm.store(
                    arguments.get(i),
                    GepIndex.gep(conversion, slot, struct, GepNoWrapFlags.NONE, GepIndex.of(0), GepIndex.of(i)));
        }
        symbols.call(op, "vprintf", context.types().i32(), List.of(format, slot));
        conversion.erase(op);
        return true;
    }

    static boolean assertion(Operation op, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Block passed = op.block().splitAt(op.next());
        Block failed = conversion.addBlock(passed.region(), passed, List.of());
        report(op, conversion);
        llvm.br(List.of(), passed);
        conversion.before(op);
        llvm.condBr(op.operand(0), List.of(), List.of(), passed, failed);
        conversion.erase(op);
        return true;
    }

    private static void report(Operation op, Conversion conversion) {
        Context context = conversion.context();
        CommonTypes types = context.types();
        Type pointer = PointerType.of(context, 0);
        ModuleSymbols symbols = ModuleSymbols.of(conversion);
        LlvmFuncOp declared = symbols.declare(
                op,
                "__assertfail",
                LlvmFunctionType.of(
                        VoidType.of(context), List.of(pointer, pointer, types.i32(), pointer, types.i64())));
        if (declared != null) {
            declared.operation()
                    .setAttribute("passthrough", ArrayAttr.of(context, List.of(StringAttr.of(context, "noreturn"))));
        }
        Location location = op.location();
        while (location instanceof Location.CallSite call) {
            location = call.callee();
        }
        Location.FileRange position = location.filePosition();
        String file = position == null ? "(unknown)" : position.file();
        String function = location instanceof Location.Name named ? named.name() : "(unknown)";
        byte[] message = ((StringAttr) Objects.requireNonNull(op.attribute("msg"))).bytes();
        Value messageText = DeviceCalls.text(conversion, op, "assert_message", message, 0);
        Value fileText = DeviceCalls.text(conversion, op, "assert_file", file.getBytes(StandardCharsets.UTF_8), 0);
        Value functionText =
                DeviceCalls.text(conversion, op, "assert_func", function.getBytes(StandardCharsets.UTF_8), 0);
        Value line = LlvmConstants.integer(conversion, types.i32(), position == null ? 0 : position.line());
        Value characterSize = LlvmConstants.integer(conversion, types.i64(), 1);
        symbols.call(op, "__assertfail", null, List.of(messageText, fileText, line, functionText, characterSize));
    }
}
