package dev.sluice.backend.ptx.impl;

import dev.sluice.backend.ptx.impl.Operand.Pointer;
import dev.sluice.dialect.llvm.AddressOfOp;
import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.AtomicOrdering;
import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.GepOp;
import dev.sluice.dialect.llvm.LlvmAllocaOp;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmGlobalOp;
import dev.sluice.dialect.llvm.LlvmLoadOp;
import dev.sluice.dialect.llvm.LlvmStoreOp;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Addresses, stack buffers, loads and stores. */
record MemoryOps(Frame frame) {
    Operand addressOf(AddressOfOp op) {
        LlvmGlobalOp global = LlvmGlobalOp.match(frame.symbols.lookup(op.globalName()));
        if (global == null) {
            throw new UnsupportedException("pointers to functions");
        }
        Space space = GlobalWriter.spaceOf(global);
        if (GlobalWriter.isDeclaration(global) && space != Space.SHARED) {
            throw op.error("refers to '" + global.symName() + "', which this module does not define");
        }
        return pointerTo(
                new Operand.Name(frame.symbols.nameOf(global.operation())),
                space,
                op.res().type());
    }

    private Operand pointerTo(Operand.Name variable, Space space, Type type) {
        return new Pointer(
                frame.code.compute(RegisterClass.B64, "mov.u64", variable), 0, space, Space.of(type) == Space.GENERIC);
    }

    Operand alloca(LlvmAllocaOp op) {
        IntegerAttr count = LlvmConstants.integerOf(op.arraySize());
        Space space = Space.of(op.res().type());
        if (count == null || (space != Space.GENERIC && space != Space.LOCAL)) {
            throw new UnsupportedException("stack buffers of dynamic size, or outside private memory");
        }
        if (StackBuffers.mayOutliveItsRound(op)) {
            throw new UnsupportedException(
                    "a stack buffer that is made in a loop and may be carried to its next round");
        }
        BigInteger bytes = count.unsigned().multiply(BigInteger.valueOf(Shapes.size(op.elemType())));
        if (bytes.compareTo(BigInteger.valueOf(StackBuffers.MAX_BYTES)) > 0) {
            throw op.error("needs " + bytes + " bytes, but a thread has at most " + StackBuffers.MAX_BYTES
                    + " of private memory");
        }
        Operand.Name name = frame.code.newName("local");
        long alignment = alignment(op.alignment(), op.elemType());
        frame.code.declare(
                ".local .align " + alignment + " .b8 " + name.text() + "[" + Math.max(1, bytes.longValue()) + "]");
        return pointerTo(name, Space.LOCAL, op.res().type());
    }

    Operand elementPointer(GepOp op) {
        if (!(op.res().type() instanceof VectorType vector)) {
            return elementPointer(op, -1);
        }
        return Operand.group(Shapes.partCount(vector), lane -> elementPointer(op, lane));
    }

    private Operand laneOf(Value value, int lane) {
        return value.type() instanceof VectorType ? frame.get(value).part(lane) : frame.get(value);
    }

    private Operand elementPointer(GepOp op, int lane) {
        Pointer pointer = Frame.pointer(laneOf(op.base(), lane), op.base().type());
        Type type = null;
        for (GepIndex index : GepIndex.decode(op)) {
            Value dynamic = index.value();
            Operand steps = dynamic == null
                    ? Operand.u64(index.constant())
                    : frame.integers.resize(
                            laneOf(dynamic, lane), Shapes.width(dynamic.type().elementOrSelf()), 64, true);
            if (type != null && StructType.is(type)) {
                int field = (int) ((Operand.Immediate) steps).bits();
                pointer = pointer.plus(TypeLayout.fieldOffset(type, field));
                type = Shapes.part(type, field);
            } else {
                type = type == null
                        ? op.elemType()
                        : ArrayType.is(type) ? ArrayType.cast(type).elementType() : type.elementOrSelf();
                pointer = advance(pointer, steps, Shapes.size(type));
            }
        }
        return pointer;
    }

    private Pointer advance(Pointer pointer, Operand steps, long stride) {
        if (steps instanceof Operand.Immediate constant) {
            return pointer.plus(constant.bits() * stride);
        }
        Operand base = frame.code.compute(RegisterClass.B64, "mad.lo.s64", steps, Operand.u64(stride), pointer.base());
        return new Pointer(base, pointer.offset(), pointer.space(), pointer.generic());
    }

    Operand load(LlvmLoadOp op) {
        Pointer from = frame.pointer(op.addr());
        Type type = op.res().type();
        long alignment = alignment(op.alignment(), type);
        return frame.accesses.load(
                type,
                from,
                alignment,
                qualifier(from, type, alignment, op.volatileValue(), op.ordering(), op.syncscope(), ".acquire"));
    }

    void store(LlvmStoreOp op) {
        Pointer to = frame.pointer(op.addr());
        Type type = op.value().type();
        long alignment = alignment(op.alignment(), type);
        if (to.space() == Space.CONSTANT) {
            throw op.error("writes to constant memory");
        }
        String qualifier =
                qualifier(to, type, alignment, op.volatileValue(), op.ordering(), op.syncscope(), ".release");
        frame.accesses.store(type, frame.get(op.value()), to, alignment, qualifier);
    }

    static long alignment(@Nullable Long stated, Type type) {
        return stated != null && stated > 0 ? stated : TypeLayout.alignment(type);
    }

    private String qualifier(
            Pointer pointer,
            Type type,
            long alignment,
            boolean isVolatile,
            AtomicOrdering ordering,
            @Nullable String scope,
            String ordered) {
        if (!MemoryOrder.isShared(pointer.space())) {
            return "";
        }
        if (ordering == AtomicOrdering.NOT_ATOMIC) {
            return isVolatile ? ".volatile" : "";
        }
        if (!Shapes.isScalar(type) || Accesses.laneBytes(type, alignment) == 0) {
            throw new UnsupportedException("atomic accesses that are misaligned, or not to a scalar of up to 64 bits");
        }
        return MemoryOrder.of(ordering, scope).begin(frame.code, ordered);
    }
}
