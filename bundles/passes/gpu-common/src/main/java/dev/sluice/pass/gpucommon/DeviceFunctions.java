package dev.sluice.pass.gpucommon;

import dev.sluice.dialect.gpu.GpuFuncOp;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.pass.llvmcommon.CallingConvention;
import dev.sluice.pass.llvmcommon.FunctionLowering;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns {@code gpu.func} into {@code llvm.func}. Workgroup buffers become globals, and private ones go on the stack. */
final class DeviceFunctions implements ConversionPattern {
    private final Device device;

    DeviceFunctions(Device device) {
        this.device = device;
    }

    @Override
    public boolean apply(Operation op, Conversion conversion) {
        GpuFuncOp function = GpuFuncOp.cast(op);
        FunctionType type = function.functionType();
        CallingConvention convention = CallingConvention.of(conversion.settings());
        List<Value> shared = List.copyOf(Kernels.workgroupBuffers(function));
        List<Value> owned = List.copyOf(Kernels.privateBuffers(function));
        String obstacle = convention.whyNot(type, conversion.typeConverter());
        obstacle = obstacle != null ? obstacle : whyNot(shared, conversion);
        obstacle = obstacle != null ? obstacle : whyNot(owned, conversion);
        if (obstacle != null) {
            return conversion.decline(obstacle);
        }
        WorkgroupMemory memory = WorkgroupMemory.of(conversion);

        Block entry = function.body().entry();
        conversion.atStart(entry);
        for (int i = 0; i < shared.size(); i++) {
            String name = "__wg_" + SymbolTable.nameOf(op) + "_" + i;
            Value buffer = shared.get(i);
            place(buffer, memory.declare(op, name, buffer, alignment(function.workgroupAttribAttrs(), i)), conversion);
        }
        for (int i = 0; i < owned.size(); i++) {
            Value buffer = owned.get(i);
            place(
                    buffer,
                    allocate((MemRefType) buffer.type(), alignment(function.privateAttribAttrs(), i), conversion),
                    conversion);
        }
        while (entry.argumentCount() > type.inputs().size()) {
            entry.eraseArgument(entry.argumentCount() - 1);
        }
        LlvmFuncOp lowered = FunctionLowering.convert(
                op, type, false, convention, FunctionLowering.SplitAttributes.SPREAD, conversion);
        carryAttributes(op, lowered.operation());
        conversion.erase(op);
        return true;
    }

    private static @Nullable String whyNot(List<Value> buffers, Conversion conversion) {
        for (Value buffer : buffers) {
            MemRefType type = (MemRefType) buffer.type();
            String reason = conversion.typeConverter().whyNot(type);
            if (reason != null) {
                return reason;
            }
            if (!MemRefDescriptor.isStatic(type) || WorkgroupMemory.span(type) < 0) {
                return "the buffer of type " + type + " needs a static shape, offset and strides, none negative";
            }
        }
        return null;
    }

    private static long alignment(@Nullable List<DictionaryAttr> attributes, int index) {
        return attributes != null
                        && index < attributes.size()
                        && attributes.get(index).get("llvm.align") instanceof IntegerAttr bytes
                ? bytes.value()
                : 0;
    }

    private Value allocate(MemRefType type, long alignment, Conversion conversion) {
        IntegerType i64 = conversion.types().i64();
        return conversion.value(conversion
                .draft(LlvmOps.ALLOCA)
                .operand(LlvmConstants.integer(conversion, i64, WorkgroupMemory.span(type)))
                .attribute("elem_type", TypeAttr.of(conversion.convertedType(type.element())))
                .attribute("alignment", alignment == 0 ? null : IntegerAttr.of(i64, alignment))
                .result(PointerType.of(conversion.context(), device.stack())));
    }

    /** The buffer's type may name the generic address space, or none, and is then reached through a cast. */
    private static void place(Value buffer, Value pointer, Conversion conversion) {
        MemRefType type = (MemRefType) buffer.type();
        Value start = LlvmValues.inAddressSpace(
                conversion, pointer, LlvmTypeRules.pointerInto(type, conversion.typeConverter()));
        conversion.replaceUses(
                buffer, MemRefDescriptor.ofPointer(conversion, type, start).value());
    }

    private void carryAttributes(Operation function, Operation lowered) {
        for (NamedAttribute attribute : function.discardable().entries()) {
            if (!attribute.name().equals(Kernels.WORKGROUP_COUNT)) {
                lowered.setAttribute(attribute.name(), attribute.value());
            }
        }
        for (Kernels.Extent extent : Kernels.Extent.values()) {
            Attribute sizes = function.attribute(extent.declaredName());
            if (sizes != null) {
                lowered.setAttribute(extent.discardableName(), sizes);
            }
        }
        if (Kernels.isKernel(function)) {
            GpuFuncOp kernel = GpuFuncOp.cast(function);
            device.markKernel(lowered, kernel.knownBlockSizeAttr(), kernel.knownClusterSizeAttr());
        }
    }

    static boolean lowerReturn(Operation op, Conversion conversion) {
        Value result = CallingConvention.of(conversion.settings()).returnOperand(op.operands(), conversion);
        conversion.create(conversion.draft(LlvmOps.RETURN).operand(result));
        conversion.erase(op);
        return true;
    }
}
