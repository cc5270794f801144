package dev.sluice.backend.ptx.impl;

import dev.sluice.dialect.llvm.AddressOfOp;
import dev.sluice.dialect.llvm.CmpXchgOp;
import dev.sluice.dialect.llvm.ExtractElementOp;
import dev.sluice.dialect.llvm.ExtractValueOp;
import dev.sluice.dialect.llvm.FenceOp;
import dev.sluice.dialect.llvm.GepOp;
import dev.sluice.dialect.llvm.InsertElementOp;
import dev.sluice.dialect.llvm.InsertValueOp;
import dev.sluice.dialect.llvm.LlvmAllocaOp;
import dev.sluice.dialect.llvm.LlvmAtomicRmwOp;
import dev.sluice.dialect.llvm.LlvmCallOp;
import dev.sluice.dialect.llvm.LlvmConstantOp;
import dev.sluice.dialect.llvm.LlvmLoadOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmSelectOp;
import dev.sluice.dialect.llvm.LlvmStoreOp;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.ShuffleVectorOp;
import dev.sluice.dialect.nvvm.ActiveMask;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.DominatorTree;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the body of one function, handing each operation to the writer for its kind. */
final class FunctionWriter {
    private final Signature signature;
    private final Frame frame;
    private final ControlFlow control;
    private final ElementwiseOps elementwise;
    private final AggregateOps aggregates;
    private final MemoryOps memory;

    FunctionWriter(Signature signature, Frame frame) {
        this.signature = signature;
        this.frame = frame;
        control = new ControlFlow(frame, signature);
        elementwise = new ElementwiseOps(frame);
        aggregates = new AggregateOps(frame);
        memory = new MemoryOps(frame);
    }

    void write(StringBuilder out) {
        Region body = signature.function.body();
        readParameters(body.entry());
        // In this order each definition precedes its uses, and what cannot be reached is left out.
        List<Block> blocks = new DominatorTree(body).reversePostOrder();
        for (int i = 0; i < blocks.size(); i++) {
            if (i > 0) {
                frame.code.place(control.labelOf(blocks.get(i)));
            }
            writeBlock(blocks.get(i), i + 1 < blocks.size() ? blocks.get(i + 1) : null);
        }
        frame.code.appendTo(out);
    }

    private void readParameters(Block entry) {
        for (Value argument : entry.arguments()) {
            if (argument.isUnused()) {
                continue;
            }
            Parameter parameter = signature.parameters.get(argument.index());
            Operand value = parameter.read(frame);
            // The host can only point into global memory.
            if (parameter.inKernel() && PointerType.is(argument.type()) && Space.of(argument.type()) == Space.GENERIC) {
                value = new Operand.Pointer(
                        frame.code.compute(RegisterClass.B64, "cvta.to.global.u64", value), 0, Space.GLOBAL, true);
            }
            frame.define(argument, value);
        }
    }

    private void writeBlock(Block block, @Nullable Block next) {
        for (Operation op = block.first(); op != null; op = op.next()) {
            try {
                if (op.next() == null) {
                    control.terminator(op, next);
                } else {
                    Operand result = writeOp(op);
                    if (result != null) {
                        frame.define(op.result(), result);
                    }
                }
            } catch (UnsupportedException unsupported) {
                throw unsupported.at(op);
            }
        }
    }

    private @Nullable Operand writeOp(Operation op) {
        return switch (op.name()) {
            case LlvmOps.MLIR_CONSTANT ->
                frame.shapes.constant(
                        op.result().type(), LlvmConstantOp.cast(op).value());
            case LlvmOps.MLIR_UNDEF, LlvmOps.MLIR_POISON, LlvmOps.MLIR_ZERO ->
                frame.shapes.constant(op.result().type(), null);
            case LlvmOps.FREEZE -> frame.operand(op, 0);
            case LlvmOps.BITCAST ->
                frame.bits.bitcast(
                        frame.operand(op, 0), op.operand(0).type(), op.result().type());
            case LlvmOps.SELECT -> aggregates.select(LlvmSelectOp.cast(op));
            case LlvmOps.EXTRACTVALUE -> aggregates.extractValue(ExtractValueOp.cast(op));
            case LlvmOps.INSERTVALUE -> aggregates.insertValue(InsertValueOp.cast(op));
            case LlvmOps.EXTRACTELEMENT -> aggregates.extractElement(ExtractElementOp.cast(op));
            case LlvmOps.INSERTELEMENT -> aggregates.insertElement(InsertElementOp.cast(op));
            case LlvmOps.SHUFFLEVECTOR -> aggregates.shuffle(ShuffleVectorOp.cast(op));
            case LlvmOps.MLIR_ADDRESSOF -> memory.addressOf(AddressOfOp.cast(op));
            case LlvmOps.ALLOCA -> memory.alloca(LlvmAllocaOp.cast(op));
            case LlvmOps.GETELEMENTPTR -> memory.elementPointer(GepOp.cast(op));
            case LlvmOps.LOAD -> memory.load(LlvmLoadOp.cast(op));
            case LlvmOps.ATOMICRMW -> new AtomicOps(frame).readModifyWrite(LlvmAtomicRmwOp.cast(op));
            case LlvmOps.CMPXCHG -> new AtomicOps(frame).compareExchange(CmpXchgOp.cast(op));
            case LlvmOps.CALL -> control.call(LlvmCallOp.cast(op));
            default -> {
                if (op.kind().dialectName().equals("nvvm") || ActiveMask.isRead(op)) {
                    yield new NvvmInstructions(frame).write(op);
                }
                yield op.resultCount() == 0 && writeEffect(op) ? null : elementwise.write(op);
            }
        };
    }

    /** Writes an operation that has no result, and says whether it is known. */
    private boolean writeEffect(Operation op) {
        switch (op.name()) {
            case LlvmOps.STORE -> memory.store(LlvmStoreOp.cast(op));
            case LlvmOps.FENCE ->
                MemoryOrder.of(FenceOp.cast(op).ordering(), FenceOp.cast(op).syncscope())
                        .fence(frame.code);
            case LlvmOps.INTR_TRAP -> frame.code.emit("trap");
            case LlvmOps.INTR_ASSUME, LlvmOps.INTR_PREFETCH, LlvmOps.INTR_LIFETIME_START, LlvmOps.INTR_LIFETIME_END -> {
                // Hints for an optimiser, which PTX cannot carry.
            }
            default -> {
                return false;
            }
        }
        return true;
    }
}
