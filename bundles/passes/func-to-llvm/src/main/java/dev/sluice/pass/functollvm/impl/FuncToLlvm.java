package dev.sluice.pass.functollvm.impl;

import dev.sluice.dialect.func.CallIndirectOp;
import dev.sluice.dialect.func.CallOp;
import dev.sluice.dialect.func.FuncConstantOp;
import dev.sluice.dialect.func.FuncOp;
import dev.sluice.dialect.func.FuncOps;
import dev.sluice.dialect.llvm.AddressOfOp;
import dev.sluice.dialect.llvm.LinkageAttr;
import dev.sluice.dialect.llvm.LlvmCallOp;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.MemoryEffectsAttr;
import dev.sluice.dialect.llvm.ModRef;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.function.Functions;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.pass.llvmcommon.CallingConvention;
import dev.sluice.pass.llvmcommon.FunctionLowering;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Rules;
import dev.sluice.transform.convert.TypeConverter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers the func dialect. A function whose signature cannot be lowered stays, with its returns and its calls. */
final class FuncToLlvm {
    private static final String BARE_POINTERS = "llvm.bareptr";
    private static final String VARIADIC = "func.varargs";
    private static final String LINKAGE = "llvm.linkage";
    private static final String READ_NONE = "llvm.readnone";

    private FuncToLlvm() {}

    static void addTo(Rules rules) {
        rules.types(LlvmTypeRules.INSTANCE)
                .add(FuncOps.FUNC, FuncToLlvm::lowerFunction)
                .add(FuncOps.RETURN, FuncToLlvm::lowerReturn)
                .add(List.of(FuncOps.CALL, FuncOps.CALL_INDIRECT), FuncToLlvm::lowerCall)
                .add(FuncOps.CONSTANT, FuncToLlvm::lowerConstant);
    }

    private static CallingConvention conventionOf(@Nullable Operation function, Conversion conversion) {
        return function != null && function.attribute(BARE_POINTERS) != null
                ? CallingConvention.BARE_POINTERS
                : CallingConvention.of(conversion.settings());
    }

    private static boolean isVariadic(Operation function) {
        return LlvmFuncOp.is(function)
                ? LlvmFuncOp.cast(function).functionType().varArg()
                : function.attribute(VARIADIC) instanceof IntegerAttr flag && !flag.isZero();
    }

    private static boolean lowerFunction(Operation op, Conversion conversion) {
        FuncOp function = FuncOp.cast(op);
        CallingConvention convention = conventionOf(op, conversion);
        String reason = convention.whyNot(function.functionType(), conversion.typeConverter());
        if (reason != null) {
            return conversion.decline(reason);
        }
        Operation lowered = FunctionLowering.convert(
                        op,
                        function.functionType(),
                        isVariadic(op),
                        convention,
                        FunctionLowering.SplitAttributes.DROP,
                        conversion)
                .operation();
        lowered.setAttribute(SymbolTable.VISIBILITY, op.attribute(SymbolTable.VISIBILITY));
        lowered.setSlot(LlvmFuncOp.NO_INLINE_SLOT, op.slot(FuncOp.NO_INLINE_SLOT));
        for (NamedAttribute attribute : op.discardable().entries()) {
            switch (attribute.name()) {
                case VARIADIC -> {}
                case LINKAGE -> {
                    if (!LinkageAttr.is(attribute.value())) {
                        throw op.error("needs '" + LINKAGE + "' to be a #llvm.linkage, but it is " + attribute.value());
                    }
                    lowered.setSlot(LlvmFuncOp.LINKAGE_SLOT, attribute.value());
                }
                case READ_NONE -> lowered.setSlot(LlvmFuncOp.MEMORY_EFFECTS_SLOT, noMemoryEffects(op.context()));
                default -> lowered.setAttribute(attribute.name(), attribute.value());
            }
        }
        if (op.attribute(CInterface.REQUEST) != null && convention == CallingConvention.DESCRIPTORS) {
            CInterface.add(function, LlvmFuncOp.cast(lowered), conversion);
        }
        conversion.erase(op);
        return true;
    }

    private static Attribute noMemoryEffects(Context context) {
        ModRef none = ModRef.NONE;
        return MemoryEffectsAttr.of(context, none, none, none, none, none, none);
    }

    private static boolean lowerReturn(Operation op, Conversion conversion) {
        Operation function = op.block().region().owner();
        if (!LlvmFuncOp.is(function)) {
            return conversion.decline("its function is not lowered");
        }
        Value result = conventionOf(function, conversion).returnOperand(op.operands(), conversion);
        conversion.create(conversion.draft(LlvmOps.RETURN).operand(result).discardable(op.discardable()));
        conversion.erase(op);
        return true;
    }

    private static boolean lowerCall(Operation op, Conversion conversion) {
        CallOp direct = CallOp.match(op);
        Operation callee = direct == null ? null : findFunction(op, direct.callee(), conversion);
        if (direct != null && callee == null) {
            return conversion.decline("its callee is outside what the pass runs on");
        }
        List<Value> arguments =
                direct != null ? direct.operands() : CallIndirectOp.cast(op).calleeOperands();
        FunctionType type = FunctionType.of(op.context(), Value.types(arguments), Value.types(op.results()));
        CallingConvention convention = conventionOf(callee, conversion);
        TypeConverter types = conversion.typeConverter();
        String reason = convention.whyNot(type, types);
        if (reason != null) {
            return conversion.decline(reason);
        }
        List<Value> operands = convention.callOperands(arguments, conversion);
        if (direct == null) {
            operands.add(0, conversion.converted(op.operand(0)));
        }
        OpDraft call = conversion.draft(LlvmOps.CALL).operands(operands).operands(List.of());
        call.result(convention.resultType(type.results(), types)).attributes(op.discardable());
        if (direct != null) {
            call.slot(LlvmCallOp.CALLEE_SLOT, direct.calleeAttr())
                    .slot(LlvmCallOp.NO_INLINE_SLOT, op.slot(CallOp.NO_INLINE_SLOT));
        }
        if (callee != null && isVariadic(callee)) {
            call.slot(LlvmCallOp.VAR_CALLEE_TYPE_SLOT, TypeAttr.of(convention.signature(type, true, types)));
        }
        if (op.attribute(Functions.ARGUMENT_ATTRIBUTES) instanceof ArrayAttr each && each.size() == arguments.size()) {
            call.slot(
                    LlvmCallOp.ARG_ATTRS_SLOT,
                    FunctionLowering.parameterAttributes(
                            each, type, convention, FunctionLowering.SplitAttributes.DROP, types));
        }
        if (op.resultCount() == 1) {
            call.slot(LlvmCallOp.RES_ATTRS_SLOT, op.attribute(Functions.RESULT_ATTRIBUTES));
        }
        conversion.replace(op, convention.callResults(conversion.create(call), type.results(), conversion));
        return true;
    }

    private static boolean lowerConstant(Operation op, Conversion conversion) {
        FuncConstantOp constant = FuncConstantOp.cast(op);
        Operation function = findFunction(op, constant.value(), conversion);
        if (function == null) {
            return conversion.decline("its function is outside what the pass runs on");
        }
        CallingConvention convention = conventionOf(function, conversion);
        String reason = convention != CallingConvention.of(conversion.settings())
                ? "an indirect call would not know that its function has '" + BARE_POINTERS + "'"
                : convention.whyNot((FunctionType) op.result().type(), conversion.typeConverter());
        if (reason != null) {
            return conversion.decline(reason);
        }
        Attribute name = constant.valueAttr();
        conversion.become(op, LlvmOps.MLIR_ADDRESSOF).setSlot(AddressOfOp.GLOBAL_NAME_SLOT, name);
        return true;
    }

    /** The function of that name, from before or after its lowering. Both have the attributes that calls depend on. */
    private static @Nullable Operation findFunction(Operation user, String name, Conversion conversion) {
        Operation table = user.enclosing(Trait.SYMBOL_TABLE);
        return table == null || !conversion.root().contains(table)
                ? null
                : conversion.scratch(Symbols.class, unused -> new Symbols()).lookup(user, name);
    }
}
