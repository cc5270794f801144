package dev.sluice.pass.memreftollvm.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.arith.AtomicRMWKind;
import dev.sluice.dialect.llvm.AtomicBinOp;
import dev.sluice.dialect.llvm.AtomicOrdering;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.memref.AtomicRmwOp;
import dev.sluice.dialect.memref.GenericAtomicRmwOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.transform.convert.Conversion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Atomic updates, as one instruction or as a loop of compare-and-swap. */
final class Atomics {
    private Atomics() {}

    static boolean lower(AtomicRmwOp op, Conversion conversion) {
        AtomicBinOp update = instructionFor(op.kind());
        if (update == null) {
            return conversion.decline("LLVM has no atomic " + op.kind().keyword() + "; lower-to makes a loop of it");
        }
        if (!hasAtomicWidth(op.operation(), conversion)) {
            return false;
        }
        Value value = conversion.converted(op.value());
        if (value.type() != op.value().type() && update != AtomicBinOp.XCHG) {
            return conversion.decline("LLVM cannot compute with " + op.value().type());
        }
        Value address = MemRefDescriptor.of(conversion, op.memref()).address(op.indices());
        conversion.replace(
                op.operation(), new LlvmBuilder(conversion).atomicrmw(address, value, update, AtomicOrdering.ACQ_REL));
        return true;
    }

    private static @Nullable AtomicBinOp instructionFor(AtomicRMWKind kind) {
        return switch (kind) {
            case ASSIGN -> AtomicBinOp.XCHG;
            case ADDI -> AtomicBinOp.ADD;
            case ANDI -> AtomicBinOp.AND;
            case ORI -> AtomicBinOp.OR;
            case XORI -> AtomicBinOp.XOR;
            case MAXS -> AtomicBinOp.MAX;
            case MINS -> AtomicBinOp.MIN;
            case MAXU -> AtomicBinOp.UMAX;
            case MINU -> AtomicBinOp.UMIN;
            case ADDF -> AtomicBinOp.FADD;
            case MAXNUMF -> AtomicBinOp.FMAX;
            case MINNUMF -> AtomicBinOp.FMIN;
            case MAXIMUMF -> AtomicBinOp.FMAXIMUM;
            case MINIMUMF -> AtomicBinOp.FMINIMUM;
            case MULF, MULI -> null;
        };
    }

    private static boolean hasAtomicWidth(Operation op, Conversion conversion) {
        int width = op.result().type().width();
        return (width >= Byte.SIZE && Integer.bitCount(width) == 1)
                || conversion.decline(
                        "an atomic element must have 8, 16, 32 or a higher power of two bits, not " + width);
    }

    /** Floats are compared as their bits, which also lets the loop end on a NaN. */
    static boolean lowerGeneric(Operation op, Conversion conversion) {
        if (!hasAtomicWidth(op, conversion)) {
            return false;
        }
        Operation parent = requireNonNull(op.parentOp());
        if (parent.kind().isRegistered()
                && !parent.kind()
                        .definition()
                        .allowsSeveralBlocks(parent.regions().indexOf(op.block().region()))) {
            return conversion.decline("it becomes a loop of blocks, so '" + parent.name() + "' must be lowered first");
        }
        GenericAtomicRmwOp atomic = GenericAtomicRmwOp.cast(op);
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Type element = conversion.convertedType(op.result().type());
        Type bits = IntegerType.of(op.context(), element.width());
        Value address = MemRefDescriptor.of(conversion, atomic.memref()).address(atomic.indices());
        Value initial = llvm.load(bits, address);

        Block before = op.block();
        Block after = before.splitAt(op);
        Block loop = conversion.addBlock(before.region(), after, List.of(bits));
        Value expected = loop.argument(0);
        Operation yield = atomic.atomicBody().entry().terminator();
        conversion.inlineBlock(atomic.atomicBody().entry(), loop, null, List.of(as(element, expected, llvm)));
        conversion.before(yield);
        Value wanted = as(bits, conversion.converted(yield.operand(0)), llvm);
        Value outcome = llvm.cmpxchg(address, expected, wanted, AtomicOrdering.ACQ_REL, AtomicOrdering.MONOTONIC);
        Value found = llvm.extractvalue(outcome, new long[] {0});
        llvm.condBr(llvm.extractvalue(outcome, new long[] {1}), List.of(), List.of(found), after, loop);
        conversion.erase(yield);

        conversion.atEnd(before);
        llvm.br(List.of(initial), loop);
        conversion.at(op);
        conversion.replace(op, as(element, found, llvm));
        return true;
    }

    private static Value as(Type type, Value value, LlvmBuilder llvm) {
        return value.type() == type ? value : llvm.bitcast(type, value);
    }
}
