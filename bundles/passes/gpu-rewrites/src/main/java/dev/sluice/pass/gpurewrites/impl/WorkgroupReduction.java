package dev.sluice.pass.gpurewrites.impl;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.arith.CmpIPredicate;
import dev.sluice.dialect.cf.CfBuilder;
import dev.sluice.dialect.gpu.AddressSpace;
import dev.sluice.dialect.gpu.AddressSpaceAttr;
import dev.sluice.dialect.gpu.GpuBuilder;
import dev.sluice.dialect.gpu.ShuffleMode;
import dev.sluice.dialect.gpu.SubgroupSize;
import dev.sluice.dialect.memref.MemrefBuilder;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.scf.ScfOps;
import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.transform.convert.Conversion;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Turns {@code gpu.all_reduce} into shuffles and workgroup memory. Each subgroup stores its part; after a barrier the
 * first subgroup combines the parts; after another, all read the result.
 *
 * <p>The result has a slot of its own. So the next reduction can reuse the buffer with no third barrier: it writes parts
 * only after this one has read them, and writes its result only after its own first barrier.
 */
final class WorkgroupReduction {
    private static final int BUFFER_ALIGNMENT = 16;

    private final Operation op;
    private final Conversion conversion;
    private final Workgroup workgroup;
    private final ArithBuilder arith;
    private final MemrefBuilder memref;

    /** The buffers that the reductions of each module share, one for each type. */
    private static final class Buffers {
        private final Symbols symbols = new Symbols();
        private final Map<List<Object>, String> names = new HashMap<>();
    }

    private WorkgroupReduction(Operation op, Conversion conversion, int lanes) {
        this.op = op;
        this.conversion = conversion;
        this.workgroup = new Workgroup(op, conversion, lanes);
        this.arith = new ArithBuilder(conversion);
        this.memref = new MemrefBuilder(conversion);
    }

    static boolean lower(Operation op, Conversion conversion) {
        int lanes = SubgroupSize.of(op, conversion.settings());
        String obstacle = LaneTree.obstacle(op, lanes);
        if (obstacle != null) {
            return conversion.decline(obstacle);
        }
        Operation module = op.enclosing(Trait.SYMBOL_TABLE);
        if (module == null || !conversion.root().contains(module)) {
            return conversion.decline("it needs a buffer in its module, so the pass must run on that");
        }
        conversion.replace(op, new WorkgroupReduction(op, conversion, lanes).reduce(module));
        return true;
    }

    private Value reduce(Operation module) {
        LaneTree tree = new LaneTree(op, conversion, workgroup);
        GpuBuilder gpu = new GpuBuilder(conversion);
        Value width = workgroup.width();
        Value part = tree.reduce(op.operand(0), width, 1, workgroup.mostLanes());
        Value zero = workgroup.constant(0);
        int parts = workgroup.mostSubgroups();
        if (parts == 1) {
            return LaneTree.isComplete(width, workgroup.mostLanes())
                    ? part
                    : gpu.shuffle(part, zero, width, ShuffleMode.IDX).shuffleResult();
        }
        Value buffer = buffer(module, parts + 1);
        List<Value> resultSlot = at(workgroup.constant(parts));
        when(
                arith.cmpi(workgroup.lane(), zero, CmpIPredicate.EQ),
                () -> memref.store(part, buffer, at(workgroup.subgroup())));
        gpu.barrier();
        Value count = workgroup.subgroupCount();
        when(arith.cmpi(workgroup.thread(), count, CmpIPredicate.ULT), () -> {
            Value total = tree.reduce(memref.load(buffer, at(workgroup.thread())), count, 1, parts);
            when(arith.cmpi(workgroup.thread(), zero, CmpIPredicate.EQ), () -> memref.store(total, buffer, resultSlot));
        });
        gpu.barrier();
        return memref.load(buffer, resultSlot);
    }

    private List<Value> at(Value position) {
        return List.of(workgroup.toIndex(position));
    }

    /** Makes what {@code body} builds conditional, by branches where the region allows them. */
    private void when(Value condition, Runnable body) {
        Block head = conversion.block();
        if (head.region().owner().has(Trait.SYMBOL)) {
            Block rest = head.splitAt(conversion.insertionPoint().anchor());
            Block taken = conversion.addBlock(head.region(), rest, List.of());
            CfBuilder cf = new CfBuilder(conversion);
            conversion.before(cf.br(List.of(), rest).operation());
            body.run();
            conversion.atEnd(head);
            cf.condBr(condition, List.of(), List.of(), taken, rest);
            conversion.atStart(rest);
        } else {
            Operation choice = conversion.create(conversion.draft(ScfOps.IF).operand(condition));
            conversion.addBlock(choice.region(0), null, List.of());
            conversion.before(conversion.create(conversion.draft(ScfOps.YIELD)));
            body.run();
            conversion.after(choice);
        }
    }

    private Value buffer(Operation module, int length) {
        Context context = conversion.context();
        MemRefType type = MemRefType.of(op.operand(0).type(), length)
                .withMemorySpace(AddressSpaceAttr.of(context, AddressSpace.WORKGROUP));
        Buffers buffers = conversion.scratch(Buffers.class, unused -> new Buffers());
        String name = buffers.names.computeIfAbsent(
                List.of(module, type), key -> declare(buffers.symbols.table(module), type));
        return memref.getGlobal(type, name);
    }

    private String declare(SymbolTable symbols, MemRefType type) {
        Context context = conversion.context();
        Builder.InsertionPoint resume = conversion.insertionPoint();
        conversion.atStart(symbols.owner().region(0).entry());
        String name = symbols.insert(conversion.create(conversion
                .draft(MemrefOps.GLOBAL)
                .attribute(SymbolTable.NAME, StringAttr.of(context, "__all_reduce_" + type.element()))
                .attribute(SymbolTable.VISIBILITY, StringAttr.of(context, "private"))
                .attribute("type", TypeAttr.of(type))
                .attribute("initial_value", UnitAttr.of(context))
                .attribute("alignment", IntegerAttr.of(context.types().i64(), BUFFER_ALIGNMENT))));
        conversion.moveTo(resume);
        return name;
    }
}
