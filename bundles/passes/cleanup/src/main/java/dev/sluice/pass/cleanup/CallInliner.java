package dev.sluice.pass.cleanup;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Block;
import dev.sluice.ir.Cloner;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Location;
import dev.sluice.transform.interfaces.Call;
import dev.sluice.transform.interfaces.Callable;
import dev.sluice.transform.interfaces.InlineGuard;
import java.util.List;

/** Replaces one call with a copy of its callee's body. */
final class CallInliner {
    private final Operation call;
    private final Operation callee;
    private final Callable callable;
    private final Region body;
    private final List<Value> arguments;
    private final Rewriter rewriter;

    private CallInliner(Operation call, Operation callee, List<Value> arguments) {
        this.call = call;
        this.callee = callee;
        this.callable = requireNonNull(callee.as(Callable.class));
        this.body = callable.body(callee);
        this.arguments = arguments;
        this.rewriter = new Rewriter(call.context());
    }

    /** Returns false, having changed nothing, where the result would not be valid or someone forbids it. */
    static boolean inline(Operation call, Operation callee) {
        Call site = requireNonNull(call.as(Call.class));
        CallInliner inliner = new CallInliner(call, callee, site.arguments(call));
        if (!site.isInlinable(call) || !inliner.isAllowed()) {
            return false;
        }
        Region copy = inliner.copyBody();
        if (inliner.isStraight()) {
            inliner.spliceOps(copy.entry());
        } else {
            inliner.spliceBlocks(copy);
        }
        return true;
    }

    private boolean isStraight() {
        return body.hasOneBlock() && returns(body.entry());
    }

    private static boolean returns(Block block) {
        return !block.isEmpty() && block.terminator().has(Trait.RETURN_LIKE);
    }

    private boolean isAllowed() {
        Operation parent = requireNonNull(call.parentOp());
        boolean takesBlocks = parent.kind().isRegistered()
                && !parent.has(Trait.GRAPH_REGIONS)
                && parent.kind()
                        .definition()
                        .allowsSeveralBlocks(
                                parent.regions().indexOf(call.block().region()));
        return callable.isInlinable(callee)
                && (isStraight() || takesBlocks)
                // The references in the body mean what they do only in the callee's own table.
                && call.enclosing(Trait.SYMBOL_TABLE) == callee.enclosing(Trait.SYMBOL_TABLE)
                && Value.types(arguments).equals(Value.types(body.entry().arguments()))
                && Value.types(call.results()).equals(callable.resultTypes(callee))
                && allowsInlining(body);
    }

    private boolean allowsInlining(Region region) {
        for (Block block : region) {
            for (Operation op : block) {
                InlineGuard guard = op.as(InlineGuard.class);
                if (!op.kind().isRegistered() || (guard != null && !guard.allowsInlining(op, call, arguments))) {
                    return false;
                }
                for (int i = 0; i < op.regionCount(); i++) {
                    if (!allowsInlining(op.region(i))) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private Region copyBody() {
        Region copy = new Region();
        new Cloner().map(body.entry().arguments(), arguments).copyBlocks(body, copy, null);
        Location site = call.location();
        copy.walk(op -> op.setLocation(Location.callSite(op.location(), site)));
        return copy;
    }

    private void spliceOps(Block block) {
        Operation exit = block.terminator();
        List<Value> results = List.copyOf(exit.operands());
        exit.erase();
        rewriter.inlineBlock(block, call.block(), call, List.of());
        rewriter.replace(call, results);
    }

    private void spliceBlocks(Region copy) {
        Block head = call.block();
        Block tail = head.splitAt(call.next());
        for (Value result : call.results()) {
            tail.addArgument(result.type(), call.location());
        }
        rewriter.replace(call, tail.arguments());
        for (Block block : copy) {
            if (returns(block)) {
                Operation exit = block.terminator();
                callable.branch(rewriter.at(exit), tail, exit.operands());
                rewriter.erase(exit);
            }
        }
        Block entry = copy.entry();
        head.region().takeBlocks(copy, tail);
        rewriter.inlineBlock(entry, head, null, List.of());
    }
}
