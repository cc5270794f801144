package dev.sluice.pass.functollvm.impl;

import dev.sluice.dialect.cf.AssertOp;
import dev.sluice.dialect.cf.CfOps;
import dev.sluice.dialect.cf.CondBranchOp;
import dev.sluice.dialect.cf.SwitchOp;
import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LinkageAttr;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmCondBrOp;
import dev.sluice.dialect.llvm.LlvmGlobalOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmSwitchOp;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.ir.Block;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.TensorType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.pass.llvmcommon.ModuleSymbols;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Rules;
import dev.sluice.transform.convert.Setting;
import java.util.Arrays;
import java.util.List;

/** Each branch has a twin in the llvm dialect. A failed assertion calls the C library; on a device, it traps. */
final class CfToLlvm {
    private CfToLlvm() {}

    static void addTo(Rules rules) {
        rules.types(LlvmTypeRules.INSTANCE)
                .oneToOne(CfOps.BR, LlvmOps.BR)
                .add(CfOps.COND_BR, CfToLlvm::lowerConditional)
                .add(CfOps.SWITCH, CfToLlvm::lowerSwitch)
                .addSplitting(CfOps.ASSERT, CfToLlvm::lowerAssertion);
    }

    private static boolean lowerConditional(Operation op, Conversion conversion) {
        Attribute weights = op.slot(CondBranchOp.BRANCH_WEIGHTS_SLOT);
        conversion.become(op, LlvmOps.COND_BR);
        if (weights instanceof DenseArrayAttr each && each.size() > 0) {
            op.setSlot(LlvmCondBrOp.BRANCH_WEIGHTS_SLOT, weights);
        }
        return true;
    }

    private static boolean lowerSwitch(Operation op, Conversion conversion) {
        DenseElementsAttr values = SwitchOp.cast(op).caseValues();
        Attribute segments = op.slot(SwitchOp.CASE_OPERAND_SEGMENTS_SLOT);
        conversion.become(op, LlvmOps.SWITCH);
        op.setSlot(LlvmSwitchOp.CASE_OPERAND_SEGMENTS_SLOT, segments);
        if (values != null) {
            op.setSlot(
                    LlvmSwitchOp.CASE_VALUES_SLOT,
                    values.withType(values.type().withElement(op.operand(0).type())));
        }
        return true;
    }

    private static boolean lowerAssertion(Operation op, Conversion conversion) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Block passed = op.block().splitAt(op.next());
        Block failed = conversion.addBlock(passed.region(), null, List.of());
        if (conversion.settings().get(Setting.TARGET).isEmpty()) {
            printAndAbort(op, conversion);
        } else {
            conversion.create(conversion.draft(LlvmOps.INTR_TRAP));
        }
        llvm.unreachable();
        conversion.before(op);
        llvm.condBr(op.operand(0), List.of(), List.of(), passed, failed);
        conversion.erase(op);
        return true;
    }

    private static void printAndAbort(Operation op, Conversion conversion) {
        Context context = op.context();
        ModuleSymbols symbols = ModuleSymbols.of(conversion);
        byte[] text = AssertOp.cast(op).msgAttr().bytes();
        byte[] terminated = Arrays.copyOf(text, text.length + 1);
        Type array = ArrayType.of(context.types().i8(), terminated.length);
        Operation message = symbols.add(
                op,
                conversion
                        .draft(LlvmOps.MLIR_GLOBAL)
                        .attribute(SymbolTable.NAME, StringAttr.of(context, "assert_msg"))
                        .attribute("global_type", TypeAttr.of(array))
                        .attribute("linkage", LinkageAttr.of(context, Linkage.PRIVATE))
                        .attribute("constant", UnitAttr.of(context))
                        .attribute(
                                "value",
                                DenseElementsAttr.ofBytes(
                                        TensorType.of(context.types().i8(), terminated.length), terminated)));
        Value address = new LlvmBuilder(conversion)
                .mlirAddressof(
                        PointerType.of(context, 0), LlvmGlobalOp.cast(message).symName());
        symbols.call(op, "puts", null, List.of(LlvmValues.advance(conversion, address, array, GepIndex.of(0))));
        symbols.call(op, "abort", null, List.of());
    }
}
