package dev.sluice.pass.nvvmtollvm.impl;

import dev.sluice.dialect.llvm.AsmDialect;
import dev.sluice.dialect.llvm.InlineAsmOp;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.nvvm.Assembly;
import dev.sluice.dialect.nvvm.MemorySpace;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Makes the {@code llvm.inline_asm} for one operation, with a constraint for each register. */
final class AssemblyCall {
    private final Operation op;
    private final Builder builder;
    private final LlvmBuilder llvm;
    private final List<Value> arguments = new ArrayList<>();
    private final List<String> constraints = new ArrayList<>();

    AssemblyCall(Operation op, Builder builder) {
        this.op = op;
        this.builder = builder;
        this.llvm = new LlvmBuilder(builder);
    }

    void replace(Assembly assembly) {
        for (Value result : op.results()) {
            StructType struct = StructType.match(result.type());
            for (Type type : struct != null ? struct.body() : List.of(result.type())) {
                constraints.add("=" + register(type));
            }
        }
        for (Assembly.Input input : assembly.inputs()) {
            Value value = input.value();
            add(value != null ? value : LlvmConstants.integer(builder, builder.types().i32(), input.immediate()), input.updated());
        }
        String text = assembly.text();
        Value predicate = assembly.predicate();
        if (predicate != null) {
            text = "@$" + constraints.size() + " " + text;
            arguments.add(predicate);
            constraints.add("b");
        }
        Operation call = builder.create(builder.draft(LlvmOps.INLINE_ASM)
                .operands(arguments)
                .results(Value.types(op.results()))
                .attribute("asm_string", StringAttr.of(op.context(), text))
                .attribute("constraints", StringAttr.of(op.context(), String.join(",", constraints)))
                .attribute("has_side_effects", UnitAttr.of(op.context())));
        InlineAsmOp.cast(call).setAsmDialect(AsmDialect.ATT);
        if (op.resultCount() > 0) {
            op.result().replaceAllUsesWith(call.result());
        }
        op.erase();
    }

    private void add(Value value, boolean updated) {
        StructType struct = StructType.match(value.type());
        if (struct == null) {
            constraints.add(updated ? Integer.toString(arguments.size()) : value.definedBy(LlvmOps.MLIR_CONSTANT) != null ? "n" : register(value.type()));
            arguments.add(value);
            return;
        }
        for (int field = 0; field < struct.body().size(); field++) {
            add(llvm.extractvalue(value, new long[] {field}), updated);
        }
    }

    /** The letter for the class of registers that holds a type. */
    private String register(Type type) {
        PointerType pointer = PointerType.match(type);
        if (pointer != null) {
            return pointer.addressSpace() == MemorySpace.SHARED.value() ? "r" : "l";
        }
        return switch (type.toString()) {
            case "i1" -> "b";
            case "i16", "f16", "bf16", "vector<2xi8>" -> "h";
            case "i32", "vector<4xi8>", "vector<2xi16>", "vector<2xf16>", "vector<2xbf16>" -> "r";
            case "i64" -> "l";
            case "f32" -> "f";
            case "f64" -> "d";
            default -> throw op.error("cannot hold a value of type " + type + " in a PTX register");
        };
    }
}
