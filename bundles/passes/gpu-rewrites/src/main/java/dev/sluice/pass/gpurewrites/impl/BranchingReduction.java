package dev.sluice.pass.gpurewrites.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.CmpIPredicate;
import dev.sluice.dialect.cf.CfBuilder;
import dev.sluice.dialect.gpu.AddressSpace;
import dev.sluice.dialect.gpu.AddressSpaceAttr;
import dev.sluice.dialect.gpu.AllReduceOp;
import dev.sluice.dialect.gpu.Dimension;
import dev.sluice.dialect.gpu.GpuBuilder;
import dev.sluice.dialect.gpu.GpuFuncOp;
import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.dialect.gpu.ShuffleMode;
import dev.sluice.dialect.gpu.ShuffleOp;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.ir.Block;
import dev.sluice.ir.BlockArgument;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns {@code gpu.all_reduce} into the very blocks that mlir-opt gives, for the passes named after its own. Groups of 32
 * threads reduce by shuffles, with a branch at each step if the group is partial, and the first group then reduces their
 * parts. The result takes the slot of the first part, which would race in a loop, so only an entry block is served.
 */
final class BranchingReduction {
    private static final int GROUP = 32;

    private final Operation op;
    private final Conversion conversion;
    private final ArithBuilder arith;
    private final CfBuilder cf;
    private final GpuBuilder gpu;
    private final MemrefBuilder memref;
    private final Type type;
    private final boolean hasRegion;

    /** What followed the reduction. New blocks go in front of it, in the order in which they are entered. */
    private final Block rest;

    /** How many buffers each function had at first. Reductions are lowered last to first, so each new one goes there. */
    private static final class Declared {
        private final Map<Operation, Integer> counts = new HashMap<>();
    }

    private BranchingReduction(Operation op, Conversion conversion) {
        this.op = op;
        this.conversion = conversion;
        this.arith = new ArithBuilder(conversion);
        this.cf = new CfBuilder(conversion);
        this.gpu = new GpuBuilder(conversion);
        this.memref = new MemrefBuilder(conversion);
        this.type = op.result().type();
        this.hasRegion = !op.region(0).isEmpty();
        Block head = op.block();
        this.rest = head.splitAt(op);
        conversion.atEnd(head);
    }

    static boolean lower(Operation op, Conversion conversion) {
        AllReduceOp reduce = AllReduceOp.cast(op);
        Operation parent = op.parentOp();
        if (parent == null
                || !parent.is(GpuOps.FUNC)
                || !op.block().isEntry()
                || !reduce.uniform()
                || !(reduce.body().isEmpty() || reduce.body().hasOneBlock())
                || LaneTree.obstacle(op, GROUP) != null) {
            return false;
        }
        Value buffer = addBuffer(GpuFuncOp.cast(parent), op, conversion);
        conversion.replace(op, new BranchingReduction(op, conversion).reduce(buffer));
        return true;
    }

    private static Value addBuffer(GpuFuncOp function, Operation reduction, Conversion conversion) {
        Context context = reduction.context();
        int count = Kernels.workgroupCount(function);
        MemRefType type = MemRefType.of(reduction.result().type(), GROUP)
                .withMemorySpace(AddressSpaceAttr.of(context, AddressSpace.WORKGROUP));
        function.operation()
                .setAttribute(
                        Kernels.WORKGROUP_COUNT, IntegerAttr.of(context.types().i64(), count + 1L));
        int declared = conversion
                .scratch(Declared.class, unused -> new Declared())
                .counts
                .computeIfAbsent(function.operation(), unused -> count);
        Block entry = function.body().entry();
        BlockArgument model = new Block().addArgument(type, reduction.location());
        return entry.insertArgument(function.functionType().inputs().size() + declared, type, model);
    }

    private Value reduce(Value buffer) {
        Value[] sizes = new Value[3];
        Value[] positions = new Value[3];
        for (Dimension axis : Dimension.values()) {
            sizes[(int) axis.value()] = arith.indexCast(conversion.types().i32(), gpu.blockDim(axis));
        }
        for (Dimension axis : Dimension.values()) {
            positions[(int) axis.value()] = arith.indexCast(conversion.types().i32(), gpu.threadId(axis));
        }
        Value row = arith.addi(arith.muli(positions[2], sizes[1]), positions[1]);
        Value thread = arith.addi(arith.muli(row, sizes[0]), positions[0]);
        Value threads = arith.muli(arith.muli(sizes[0], sizes[1]), sizes[2]);
        Value lane = arith.andi(thread, word(GROUP - 1));
        Value isFirstLane = arith.cmpi(lane, word(0), CmpIPredicate.EQ);

        Value part = reduceGroup(op.operand(0), arith.subi(threads, arith.subi(thread, lane)));
        Block stored = block();
        when(isFirstLane, stored, () -> memref.store(part, buffer, at(arith.divsi(thread, word(GROUP)))));
        enter(stored);
        gpu.barrier();
        Value groups = arith.divsi(arith.addi(threads, word(GROUP - 1)), word(GROUP));
        when(
                arith.cmpi(thread, groups, CmpIPredicate.SLT),
                rest,
                () -> memref.store(reduceGroup(memref.load(buffer, at(thread)), groups), buffer, firstSlot()));
        conversion.before(op);
        gpu.barrier();
        // mlir-opt drops the load of a result that is not used.
        return op.isUnused() ? op.operand(0) : memref.load(buffer, firstSlot());
    }

    private void when(Value condition, Block next, Runnable body) {
        Block taken = block();
        Block skipped = block();
        cf.condBr(condition, List.of(), List.of(), taken, skipped);
        enter(taken);
        body.run();
        cf.br(List.of(), next);
        enter(skipped);
        cf.br(List.of(), next);
    }

    /** The first lane ends with the result. */
    private Value reduceGroup(Value value, Value width) {
        Block partial = block();
        Block full = block();
        Block joined = block(type);
        Block after = hasRegion ? block() : joined;
        cf.condBr(arith.cmpi(width, word(GROUP), CmpIPredicate.SLT), List.of(), List.of(), partial, full);

        enter(partial);
        Value total = value;
        for (int distance = 1; distance < GROUP; distance *= 2) {
            total = guardedStep(total, shuffle(total, distance, width));
        }
        cf.br(List.of(total), joined);
        if (hasRegion) {
            enter(joined);
            cf.br(List.of(), after);
        }

        enter(full);
        total = value;
        for (int distance = 1; distance < GROUP; distance *= 2) {
            total = combine(total, shuffle(total, distance, word(GROUP)));
        }
        cf.br(List.of(total), joined);
        enter(after);
        return joined.argument(0);
    }

    private ShuffleOp shuffle(Value value, int distance, Value width) {
        if (distance > 1) {
            separateRegion();
        }
        return gpu.shuffle(value, word(distance), width, ShuffleMode.XOR);
    }

    private Value guardedStep(Value total, ShuffleOp partner) {
        Block present = block();
        Block joined = block(type);
        Block absent = hasRegion ? joined : block();
        cf.condBr(partner.valid(), List.of(), hasRegion ? List.of(total) : List.of(), present, absent);
        enter(present);
        cf.br(List.of(combine(total, partner)), joined);
        if (!hasRegion) {
            enter(absent);
            cf.br(List.of(total), joined);
        }
        enter(joined);
        return joined.argument(0);
    }

    private Value combine(Value total, ShuffleOp partner) {
        separateRegion();
        return LaneTree.combine(op, conversion, total, partner.shuffleResult());
    }

    /** Each copy of the reduction's region stands in a block of its own. */
    private void separateRegion() {
        if (hasRegion) {
            Block next = block();
            cf.br(List.of(), next);
            enter(next);
        }
    }

    /** A block that is to be entered later. */
    private Block block(Type... argumentTypes) {
        Builder.InsertionPoint resume = conversion.insertionPoint();
        Block block = conversion.addBlock(rest.region(), rest, List.of(argumentTypes));
        conversion.moveTo(resume);
        return block;
    }

    private void enter(Block block) {
        block.remove();
        rest.region().insertBefore(rest, block);
        conversion.atEnd(block);
    }

    private List<Value> at(Value position) {
        return List.of(arith.indexCast(conversion.types().index(), position));
    }

    private List<Value> firstSlot() {
        return List.of(arith.constant(IntegerAttr.of(conversion.types().index(), 0)));
    }

    private Value word(int value) {
        return arith.constant(IntegerAttr.of(conversion.types().i32(), value));
    }
}
