package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.InvokeOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmSwitchOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Edge;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.transform.interfaces.Branch;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;

/** Writes the blocks of one function, with a phi for each of their arguments. */
final class BodyWriter {
    private final ModuleScope scope;
    private final Instructions out;
    private final Region body;
    private final Map<Block, String> labels = new HashMap<>();

    /**
     * A phi has one value for each block that branches to it. So when one terminator has several edges to a block with
     * arguments, each after the first goes through a block of its own, whose label this holds.
     */
    private final Map<Edge, String> detours = new LinkedHashMap<>();

    BodyWriter(ModuleScope scope, Instructions out, Region body) {
        this.scope = scope;
        this.out = out;
        this.body = body;
    }

    static String labelAt(int position) {
        return "bb" + position;
    }

    void write() {
        for (Block block : body) {
            labels.put(block, labelAt(labels.size()));
            planDetours(block.terminator());
        }
        OpWriter ops = new OpWriter(scope, out);
        for (Block block : body) {
            out.text(label(block)).text(":").end();
            Operation current = body.owner();
            try {
                writePhis(block);
                for (Operation op : block) {
                    current = op;
                    if (op.successorCount() > 0 || op.is(LlvmOps.INDIRECTBR)) {
                        writeBranch(op);
                    } else {
                        ops.write(op);
                    }
                }
            } catch (UnexportableException unexportable) {
                throw unexportable.at(current);
            }
        }
        for (Map.Entry<Edge, String> detour : detours.entrySet()) {
            out.text(detour.getValue())
                    .text(":\n  br label %")
                    .text(label(detour.getKey().target()))
                    .end();
        }
    }

    private void planDetours(Operation terminator) {
        if (terminator.successorCount() == 0) {
            return;
        }
        if (!terminator.kind().dialectName().equals("llvm")) {
            throw new UnexportableException("lower it to the llvm dialect first").at(terminator);
        }
        Set<Block> reached = new HashSet<>();
        for (int i = 0; i < terminator.successorCount(); i++) {
            Block target = terminator.successor(i);
            if (target.argumentCount() > 0 && !reached.add(target)) {
                if (terminator.is(LlvmOps.INDIRECTBR)) {
                    throw new UnexportableException("it lists a block with arguments twice").at(terminator);
                }
                detours.put(terminator.edge(i), "edge" + detours.size());
            }
        }
    }

    private void writePhis(Block block) {
        for (int i = 0; !block.isEntry() && i < block.argumentCount(); i++) {
            Value argument = block.argument(i);
            StringJoiner incoming = new StringJoiner(", ");
            for (Edge edge = block.firstEdge(); edge != null; edge = edge.next()) {
                Operation branch = edge.owner();
                int start = Objects.requireNonNull(branch.as(Branch.class)).forwardedStart(branch, edge.index());
                incoming.add("[ " + out.name(branch.operand(start + i)) + ", %"
                        + detours.getOrDefault(edge, label(branch.block())) + " ]");
            }
            out.define(argument, "phi " + out.type(argument.type()) + " " + incoming);
        }
    }

    private void writeBranch(Operation op) {
        if (op.is(LlvmOps.BR)) {
            out.start(op).text("br").text(target(op, 0));
        } else if (op.is(LlvmOps.COND_BR)) {
            out.start(op)
                    .text("br")
                    .typed(op.operand(0))
                    .text(",")
                    .text(target(op, 0))
                    .text(",")
                    .text(target(op, 1));
        } else if (op.is(LlvmOps.INVOKE)) {
            new CallWriter(scope, out).startCall(op, "invoke", InvokeOp.cast(op).cConv());
            out.text(" to").text(target(op, 0)).text(" unwind").text(target(op, 1));
        } else if (op.is(LlvmOps.INDIRECTBR)) {
            out.startOpcode(op).typed(op.operand(0)).text(", [");
            for (int i = 0; i < op.successorCount(); i++) {
                out.text(i == 0 ? "" : ",").text(target(op, i));
            }
            out.text(" ]");
        } else {
            writeSwitch(LlvmSwitchOp.cast(op));
        }
        if (op.attribute("branch_weights") instanceof DenseArrayAttr weights) {
            out.text(", !prof ").text(scope.metadata("!\"branch_weights\", " + ModuleScope.integers(weights.toInts())));
        }
        out.end();
    }

    private void writeSwitch(LlvmSwitchOp view) {
        Operation op = view.operation();
        out.startOpcode(op).typed(view.value()).text(",").text(target(op, 0)).text(" [");
        for (int i = 1; i < op.successorCount(); i++) {
            Attribute value = Objects.requireNonNull(view.caseValues()).get(i - 1);
            out.text("\n    ")
                    .text(out.type(view.value().type()))
                    .text(" ")
                    .text(ConstantText.number(value))
                    .text(",")
                    .text(target(op, i));
        }
        out.text("\n  ]");
    }

    private String target(Operation branch, int successor) {
        return " label %" + detours.getOrDefault(branch.edge(successor), label(branch.successor(successor)));
    }

    private String label(Block block) {
        return Objects.requireNonNull(labels.get(block));
    }
}
