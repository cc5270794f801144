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
import dev.sluice.ir.type.IntegerType;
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
    private int tiedCount;

    AssemblyCall(Operation op, Builder builder) {
        this.op = op;
        this.builder = builder;
        this.llvm = new LlvmBuilder(builder);
    }

    /** Gives the new values of what it modifies, and then its results. */
    List<Value> create(Assembly assembly) {
        List<Type> outputs = new ArrayList<>(Value.types(assembly.modified()));
        outputs.addAll(Value.types(op.results()));
        for (Type output : outputs) {
            for (Type type : outputs.size() == 1 ? Assembly.registers(output) : List.of(output)) {
                constraints.add("=" + register(type));
            }
        }
        for (Assembly.Input input : assembly.inputs()) {
            Value value = input.value();
            add(
                    value != null
                            ? value
                            : LlvmConstants.integer(builder, builder.types().i32(), input.immediate()),
                    input.updated());
        }
        for (Value value : assembly.modified()) {
            add(value, true);
        }
        String guard = "";
        Value predicate = assembly.predicate();
        if (predicate != null) {
            guard = "@$" + constraints.size() + " ";
            arguments.add(predicate);
            constraints.add("b");
        }
        Operation call = call(
                guard + assembly.text(), outputs.size() > 1 ? List.of(StructType.of(op.context(), outputs)) : outputs);
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < outputs.size(); i++) {
            values.add(outputs.size() == 1 ? call.result() : llvm.extractvalue(call.result(), new long[] {i}));
        }
        return values;
    }

    private Operation call(String text, List<? extends Type> results) {
        Operation call = builder.create(builder.draft(LlvmOps.INLINE_ASM)
                .operands(arguments)
                .results(results)
                .attribute("asm_string", StringAttr.of(op.context(), text))
                .attribute("constraints", StringAttr.of(op.context(), String.join(",", constraints)))
                .attribute("has_side_effects", UnitAttr.of(op.context())));
        InlineAsmOp.cast(call).setAsmDialect(AsmDialect.ATT);
        return call;
    }

    /** A tied input is in the register of the next output. */
    private void add(Value value, boolean tied) {
        StructType struct = StructType.match(value.type());
        if (struct != null) {
            for (int field = 0; field < struct.body().size(); field++) {
                add(llvm.extractvalue(value, new long[] {field}), tied);
            }
            return;
        }
        boolean immediate = value.type() instanceof IntegerType && value.definedBy(LlvmOps.MLIR_CONSTANT) != null;
        constraints.add(tied ? Integer.toString(tiedCount++) : immediate ? "n" : register(value.type()));
        arguments.add(value);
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
            case "i32", "vector<4xi8>", "vector<2xi16>" -> "r";
            case "f32", "vector<2xf16>", "vector<2xbf16>" -> "f";
            case "i64", "vector<2xi32>" -> "l";
            case "f64", "vector<2xf32>" -> "d";
            case "i128" -> "q";
            default -> throw op.error("cannot hold a value of type " + type + " in a PTX register");
        };
    }
}
