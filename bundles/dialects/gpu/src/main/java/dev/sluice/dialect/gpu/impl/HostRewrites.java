package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.gpu.GpuAllocOp;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.GpuWaitOp;
import dev.sluice.dialect.gpu.LaunchOp;
import dev.sluice.dialect.gpu.Launches;
import dev.sluice.dialect.gpu.MemcpyOp;
import dev.sluice.dialect.memref.AllocationOp;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.MemRefType;
import java.util.ArrayList;
import java.util.List;

/** The canonical forms of launches, waits, allocations and copies. */
final class HostRewrites {
    private HostRewrites() {}

    /** Along an axis of size one, the position is zero. */
    static boolean zeroLonePositions(LaunchOp launch, Rewriter rewriter) {
        boolean blocks =
                zero(Launches.arguments(launch, Launches.Triple.BLOCK_ID), Launches.gridSize(launch), rewriter);
        return zero(Launches.arguments(launch, Launches.Triple.THREAD_ID), Launches.blockSize(launch), rewriter)
                || blocks;
    }

    private static boolean zero(List<Value> positions, List<Value> sizes, Rewriter rewriter) {
        boolean changed = false;
        for (int axis = 0; axis < 3; axis++) {
            Value position = positions.get(axis);
            IntegerAttr size = sizes.get(axis).constantInteger();
            if (size != null && size.isOne() && !position.isUnused()) {
                rewriter.atStart(position.block());
                rewriter.replaceUses(position, new ArithBuilder(rewriter).constant(IntegerAttr.of(position.type(), 0)));
                changed = true;
            }
        }
        return changed;
    }

    /** A wait for nothing gives a token that is ready from the start. */
    static boolean dropEmptyDependencies(GpuWaitOp wait, Rewriter rewriter) {
        List<Value> kept = new ArrayList<>();
        for (Value token : wait.asyncDependencies()) {
            Operation earlier = token.definedBy(GpuOps.WAIT);
            if (earlier == null || earlier.operandCount() > 0) {
                kept.add(token);
            }
        }
        if (kept.size() == wait.asyncDependencies().size()) {
            return false;
        }
        rewriter.setOperandGroup(wait.operation(), GpuWaitOp.ASYNC_DEPENDENCIES_GROUP, kept);
        return true;
    }

    static boolean simplifyWait(GpuWaitOp wait, Rewriter rewriter) {
        Value token = wait.asyncToken();
        List<Value> dependencies = wait.asyncDependencies();
        if (token == null ? dependencies.isEmpty() : token.isUnused()) {
            rewriter.erase(wait.operation());
            return true;
        }
        if (token != null && dependencies.size() == 1) {
            rewriter.replace(wait.operation(), dependencies.get(0));
            return true;
        }
        return false;
    }

    /** Answers each {@code memref.dim} of the buffer with the size that it was given. */
    static boolean forwardSizes(GpuAllocOp alloc, Rewriter rewriter) {
        MemRefType type = alloc.memrefType();
        boolean changed = false;
        for (Use use : alloc.memref().uses()) {
            IntegerAttr dim =
                    use.owner().is(MemrefOps.DIM) ? use.owner().operand(1).constantInteger() : null;
            for (int each = 0, dynamic = 0; dim != null && each < type.rank(); each++) {
                if (type.isDynamicDim(each) && each == dim.value()) {
                    rewriter.replace(use.owner(), alloc.dynamicSizes().get(dynamic));
                    changed = true;
                }
                dynamic += type.isDynamicDim(each) ? 1 : 0;
            }
        }
        return changed;
    }

    /** Erases a copy into a new buffer that is then only freed, if its token can stand for its one dependency. */
    static boolean eraseUnreadCopy(MemcpyOp copy, Rewriter rewriter) {
        Operation op = copy.operation();
        Operation origin = copy.dst().definingOp();
        if (origin == null
                || !(origin.is(GpuOps.ALLOC) || AllocationOp.is(origin))
                || copy.asyncDependencies().size() != op.resultCount()) {
            return false;
        }
        for (Use use = copy.dst().firstUse(); use != null; use = use.next()) {
            Operation user = use.owner();
            if (user != op && !user.is(GpuOps.DEALLOC) && !user.is(MemrefOps.DEALLOC)) {
                return false;
            }
        }
        rewriter.replace(op, List.copyOf(copy.asyncDependencies()));
        return true;
    }
}
