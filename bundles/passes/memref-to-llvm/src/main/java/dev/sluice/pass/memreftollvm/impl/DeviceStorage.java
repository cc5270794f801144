package dev.sluice.pass.memreftollvm.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LlvmGlobalOp;
import dev.sluice.dialect.memref.AllocationOp;
import dev.sluice.dialect.memref.GlobalOp;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.ir.Block;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.UnrankedMemRefType;
import dev.sluice.pass.llvmcommon.AddressSpaces;
import dev.sluice.pass.llvmcommon.LlvmSettings;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.pass.llvmcommon.ModuleSymbols;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Puts buffers where a device can hold them: workgroup buffers in globals, and stack buffers in the stack's address space
 * and the function's entry block. It leaves the rest to the general lowering.
 */
final class DeviceStorage implements ConversionPattern {
    static final List<String> OPS = List.of(MemrefOps.ALLOC, MemrefOps.ALLOCA, MemrefOps.DEALLOC, MemrefOps.GLOBAL);

    /** LLVM may merge accesses to workgroup memory into ones this wide, whatever alignment was declared. */
    private static final long WORKGROUP_ALIGNMENT = 16;

    @Override
    public boolean apply(Operation op, Conversion conversion) {
        AddressSpaces spaces = conversion.settings().get(LlvmSettings.ADDRESS_SPACES);
        Type type = op.is(MemrefOps.GLOBAL)
                ? GlobalOp.cast(op).type()
                : (op.is(MemrefOps.DEALLOC) ? op.operand(0) : op.result()).type();
        if (conversion.typeConverter().whyNot(type) != null
                || (AllocationOp.is(op) && !RowMajor.fits((MemRefType) type, conversion))) {
            return false;
        }
        int addressSpace = LlvmTypeRules.addressSpace((ShapedType) type, conversion.typeConverter());
        if (addressSpace == spaces.workgroup()) {
            return inWorkgroup(op, conversion);
        }
        if (op.is(MemrefOps.ALLOCA)) {
            return onStack(AllocationOp.cast(op), addressSpace == 0 ? spaces.stack() : addressSpace, conversion);
        }
        if (!op.is(MemrefOps.GLOBAL) && !spaces.hasHeap()) {
            throw op.error("cannot be lowered: the target has no heap; use memref.alloca or workgroup memory");
        }
        return false;
    }

    private static boolean inWorkgroup(Operation op, Conversion conversion) {
        if (op.is(MemrefOps.DEALLOC)) {
            conversion.erase(op);
            return true;
        }
        long given = op.attribute("alignment") instanceof IntegerAttr bytes ? bytes.value() : 0;
        Attribute alignment = IntegerAttr.of(conversion.types().i64(), Math.max(given, WORKGROUP_ALIGNMENT));
        if (op.is(MemrefOps.GLOBAL)) {
            Attribute initial = GlobalOp.cast(op).initialValue();
            if (initial != null && !(initial instanceof UnitAttr)) {
                throw op.error("cannot be lowered: workgroup memory has no initial value; store it in the kernel");
            }
            op.setAttribute("alignment", alignment);
            return Globals.global(GlobalOp.cast(op), conversion);
        }
        MemRefType type = AllocationOp.cast(op).memrefType();
        if (!type.hasStaticShape()) {
            throw op.error("cannot be lowered: a workgroup buffer needs a static shape, or gpu.dynamic_shared_memory");
        }
        OpDraft draft =
                Globals.draft("__wg_buffer", type, Linkage.INTERNAL, conversion).attribute("alignment", alignment);
        String name =
                LlvmGlobalOp.cast(ModuleSymbols.of(conversion).add(op, draft)).symName();
        conversion.replace(op, Globals.descriptor(name, type, conversion));
        return true;
    }

    private static boolean onStack(AllocationOp op, int addressSpace, Conversion conversion) {
        Block entry = requireNonNull(op.operation().enclosing(Trait.ALLOCATION_SCOPE))
                .region(0)
                .entry();
        // Anywhere else the slot would be dynamic, and in a loop the stack would grow with each turn.
        if (op.operation().block() != entry && op.dynamicSizes().isEmpty() && !mayOutliveItsTurn(op.memref())) {
            conversion.atStart(entry);
        }
        return Stack.alloca(op, addressSpace, conversion);
    }

    /** Whether a later turn of a loop could still reach this turn's buffer. */
    private static boolean mayOutliveItsTurn(Value buffer) {
        List<Value> aliases = new ArrayList<>(List.of(buffer));
        Set<Operation> seen = new HashSet<>();
        for (int i = 0; i < aliases.size(); i++) {
            for (Use use = aliases.get(i).firstUse(); use != null; use = use.next()) {
                Operation user = use.owner();
                if (user.has(Trait.TERMINATOR) || (user.is(MemrefOps.STORE) && use.index() == 0)) {
                    return true;
                }
                boolean givesAddress = user.is(MemrefOps.EXTRACT_ALIGNED_POINTER_AS_INDEX);
                for (Value result : seen.add(user) ? user.results() : List.<Value>of()) {
                    if (givesAddress) {
                        return true;
                    }
                    if (result.type() instanceof MemRefType || result.type() instanceof UnrankedMemRefType) {
                        aliases.add(result);
                    }
                }
            }
        }
        return false;
    }
}
