package dev.sluice.dialect.affine.impl;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import dev.sluice.transform.interfaces.InlineGuard;
import java.util.List;
import java.util.Objects;

/** What is a symbol at the top of a function may be none within the loop that calls it. */
final class AffineInlineGuard implements InlineGuard {
    @Override
    public boolean allowsInlining(Operation op, Operation call, List<Value> arguments) {
        Region body = AffineScope.scopeOf(op.block());
        boolean keepsItsScope = body == null || body.owner().as(dev.sluice.transform.interfaces.Callable.class) == null;
        if (keepsItsScope || AffineScope.scopeOf(call.block()) == call.block().region()) {
            return true;
        }
        AffineScope scope = AffineScope.afterInlining(Objects.requireNonNull(body), call, arguments);
        for (BoundMap bound : BoundMap.allOf(op)) {
            if (AffineVerifier.roleProblem(op, bound, scope) != null) {
                return false;
            }
        }
        return true;
    }
}
