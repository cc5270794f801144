package dev.sluice.pass.cleanup;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.builtin.BuiltinOps;
import dev.sluice.ir.diagnostic.Diagnostic;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.transform.pass.PassRun;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says why unrealized casts remain, where the IR shows it. */
final class LeftoverCasts {
    private static final String CAST = BuiltinOps.UNREALIZED_CONVERSION_CAST;
    private static final Set<String> LOWERED = Set.of("builtin", "llvm", "nvvm", "rocdl");

    private final PassRun run;
    private final Set<String> blamed = new HashSet<>();

    private LeftoverCasts(PassRun run) {
        this.run = run;
    }

    static void explain(PassRun run) {
        LeftoverCasts leftovers = new LeftoverCasts(run);
        run.op().walk(op -> {
            if (op.is(CAST)) {
                requireOneIndexWidth(op);
                leftovers.blameNeighbours(op);
            }
        });
    }

    private static void requireOneIndexWidth(Operation cast) {
        Operation first = isSimple(cast) ? cast.operand(0).definedBy(CAST) : null;
        if (first != null
                && isSimple(first)
                && first.result().type() instanceof IndexType
                && first.operand(0).type() instanceof IntegerType from
                && cast.result().type() instanceof IntegerType to
                && from.width() != to.width()) {
            throw DiagnosticException.at(
                    cast.location(),
                    "two passes disagree on the index width (" + Math.min(from.width(), to.width()) + " and "
                            + Math.max(from.width(), to.width()) + "): this index is made as " + from
                            + " and used as " + to + "; give every conversion the same index-bitwidth");
        }
    }

    private static boolean isSimple(Operation cast) {
        return cast.operandCount() == 1 && cast.resultCount() == 1;
    }

    // Outside an llvm.func, the lowering is plainly meant to go on.
    private void blameNeighbours(Operation cast) {
        if (cast.enclosing("llvm.func") == null) {
            return;
        }
        for (Value input : cast.operands()) {
            blame(input.definingOp() == null ? input.block().parentOp() : input.definingOp());
        }
        for (Value result : cast.results()) {
            for (Use use = result.firstUse(); use != null; use = use.next()) {
                blame(use.owner());
            }
        }
    }

    private void blame(@Nullable Operation op) {
        if (op != null && !LOWERED.contains(op.kind().dialectName()) && blamed.add(op.name())) {
            run.warn(Diagnostic.warning(
                    op.location(),
                    "casts remain because '" + op.name() + "' was not lowered; lower it earlier in the pipeline"));
        }
    }
}
