package dev.sluice.tests.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.dialect.llvm.ICmpOp;
import dev.sluice.dialect.nvvm.ShflKind;
import dev.sluice.dialect.nvvm.ShflSyncOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.TypeAttr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs one workgroup of a lowered kernel that computes with integers, for subgroups of any size. It fails where real
 * hardware would give garbage: on reading a lane that takes no part, or memory that no barrier has made visible.
 */
final class WorkgroupMachine {
    private static final long OUTPUT = 1L << 20;
    private static final long IMPLICIT_ARGUMENTS = 2L << 20;
    private static final int GROUP_SIZE_OFFSET = 12;

    private final int lanes;
    private final int[] size;
    private final Map<Long, Long> visible = new HashMap<>();
    private final Map<Long, Integer> readers = new HashMap<>();
    private final Map<Long, Long> written = new HashMap<>();
    private final Map<Attribute, Long> globals = new HashMap<>();
    private final List<Lane> threads = new ArrayList<>();

    private static final class Lane {
        final int id;
        final Map<Value, Long> values = new HashMap<>();
        Operation next;

        Lane(int id, Operation first) {
            this.id = id;
            this.next = first;
        }

        long operand(int index) {
            return values.get(next.operand(index));
        }
    }

    WorkgroupMachine(int lanes, int[] size) {
        this.lanes = lanes;
        this.size = size.clone();
    }

    /** Runs a kernel whose one argument is a bare pointer to an {@code i32} for each thread, and returns those. */
    int[] run(Operation kernel) {
        Block entry = kernel.region(0).entry();
        for (int axis = 0; axis < size.length; axis++) {
            visible.put(IMPLICIT_ARGUMENTS + GROUP_SIZE_OFFSET + 2L * axis, (long) size[axis]);
        }
        for (int id = 0; id < size[0] * size[1] * size[2]; id++) {
            threads.add(new Lane(id, entry.first()));
            threads.get(id).values.put(entry.argument(0), OUTPUT);
        }
        do {
            threads.forEach(this::runUntilItWaits);
        } while (shuffleSome() || passBarrier());
        return threads.stream()
                .mapToInt(thread -> visible.get(OUTPUT + 4L * thread.id).intValue())
                .toArray();
    }

    private static boolean isShuffle(Operation op) {
        return op.is("nvvm.shfl.sync") || op.is("rocdl.ds_bpermute");
    }

    private void runUntilItWaits(Lane thread) {
        for (Operation op = thread.next;
                !isShuffle(op) && !op.name().contains("barrier") && !op.is("llvm.return");
                op = thread.next) {
            if (op.successorCount() > 0) {
                branch(thread, op);
            } else if (op.is("llvm.store")) {
                assertThat(readers.getOrDefault(thread.operand(1), thread.id))
                        .as("reader before a write")
                        .isEqualTo(thread.id);
                assertThat(written.put(thread.operand(1), thread.operand(0)))
                        .as("an earlier write")
                        .isNull();
                thread.next = op.next();
            } else {
                finish(thread, compute(thread, op));
            }
        }
    }

    private static void finish(Lane thread, long result) {
        int width = thread.next.result().type().width();
        thread.values.put(thread.next.result(), width == 0 || width == 64 ? result : result & ((1L << width) - 1));
        thread.next = thread.next.next();
    }

    private static void branch(Lane thread, Operation op) {
        int taken = op.successorCount() == 1 || thread.operand(0) != 0 ? 0 : 1;
        List<Value> operands = op.successorCount() == 1 ? op.operands() : op.operandGroup(1 + taken);
        List<Long> passed = operands.stream().map(thread.values::get).toList();
        for (int i = 0; i < passed.size(); i++) {
            thread.values.put(op.successor(taken).argument(i), passed.get(i));
        }
        thread.next = op.successor(taken).first();
    }

    private long compute(Lane thread, Operation op) {
        String name = op.name();
        int axis = name.charAt(name.length() - 1) - 'x';
        if (name.contains(".tid.") || name.contains(".workitem.id.")) {
            return thread.id / (axis == 0 ? 1 : axis == 1 ? size[0] : size[0] * size[1]) % size[axis];
        }
        if (name.contains(".ntid.")) {
            return size[axis];
        }
        long a = op.operandCount() > 0 ? thread.operand(0) : 0;
        long b = op.operandCount() > 1 ? thread.operand(1) : 0;
        return switch (name) {
            case "llvm.mlir.constant" -> ((IntegerAttr) op.attribute("value")).value();
            case "llvm.mlir.addressof" ->
                globals.computeIfAbsent(op.attribute("global_name"), key -> 4096L * globals.size());
            case "llvm.call_intrinsic" -> IMPLICIT_ARGUMENTS;
            case "nvvm.read.ptx.sreg.laneid" -> thread.id % lanes;
            case "rocdl.mbcnt.lo" -> b + Math.min(thread.id % lanes, 32);
            case "rocdl.mbcnt.hi" -> b + Math.max(thread.id % lanes - 32, 0);
            case "llvm.zext", "llvm.trunc" -> a;
            case "llvm.add" -> a + b;
            case "llvm.sub" -> a - b;
            case "llvm.mul" -> a * b;
            case "llvm.and" -> a & b;
            case "llvm.or" -> a | b;
            case "llvm.xor" -> a ^ b;
            case "llvm.shl" -> a << b;
            case "llvm.lshr" -> a >>> b;
            case "llvm.intr.umin" -> Math.min(a, b);
            case "llvm.select" -> a != 0 ? b : thread.operand(2);
            case "llvm.icmp" -> compare(op, a, b) ? 1 : 0;
            // The struct of a shuffle's value and validity is held as one number.
            case "llvm.extractvalue" -> a >>> (32 * ((DenseArrayAttr) op.attribute("position")).getLong(0));
            case "llvm.getelementptr" ->
                a
                        + ((TypeAttr) op.attribute("elem_type")).value().width()
                                / 8
                                * (op.operandCount() > 1
                                        ? b
                                        : ((DenseArrayAttr) op.attribute("rawConstantIndices")).getLong(0));
            case "llvm.load" -> load(thread, a);
            default -> throw new AssertionError("cannot run " + name);
        };
    }

    private static boolean compare(Operation op, long a, long b) {
        return switch (ICmpOp.cast(op).predicate()) {
            case EQ -> a == b;
            case ULT, SLT -> a < b;
            default -> throw new AssertionError("cannot run " + op);
        };
    }

    private long load(Lane thread, long address) {
        assertThat(written).as("writes since the last barrier").doesNotContainKey(address);
        readers.merge(address, thread.id, (one, other) -> one.equals(other) ? one : -1);
        return visible.get(address);
    }

    private boolean shuffleSome() {
        Map<Lane, Long> results = new LinkedHashMap<>();
        for (Lane thread : threads) {
            if (isShuffle(thread.next)) {
                results.put(
                        thread,
                        thread.next.is("nvvm.shfl.sync") ? shuffleInWarp(thread) : read(thread, thread.operand(0) / 4));
            }
        }
        results.forEach(WorkgroupMachine::finish);
        return !results.isEmpty();
    }

    private long shuffleInWarp(Lane thread) {
        int lane = thread.id % lanes;
        long present = 0;
        for (Lane other : threads.subList(thread.id - lane, Math.min(thread.id - lane + lanes, threads.size()))) {
            present |= other.next == thread.next ? 1L << (other.id % lanes) : 0;
        }
        assertThat(thread.operand(0)).as("the mask of members").isEqualTo(present);
        ShflKind kind = ShflSyncOp.cast(thread.next).kind();
        long offset = thread.operand(2);
        long source =
                switch (kind) {
                    case BFLY -> lane ^ offset;
                    case UP -> lane - offset;
                    case DOWN -> lane + offset;
                    case IDX -> offset;
                };
        boolean valid = kind == ShflKind.UP ? source >= thread.operand(3) : source <= thread.operand(3);
        return read(thread, valid ? source : lane) | (valid ? 1L << 32 : 0);
    }

    private long read(Lane thread, long lane) {
        assertThat(lane).isBetween(0L, lanes - 1L);
        Lane source = threads.get(thread.id - thread.id % lanes + (int) lane);
        assertThat(source.next).as("where the lane that is read stands").isSameAs(thread.next);
        return source.operand(1);
    }

    private boolean passBarrier() {
        visible.putAll(written);
        written.clear();
        readers.clear();
        Operation common = threads.get(0).next;
        assertThat(threads).allMatch(thread -> thread.next == common, "waits at the same place");
        threads.forEach(thread -> thread.next = common.next());
        return !common.is("llvm.return");
    }
}
