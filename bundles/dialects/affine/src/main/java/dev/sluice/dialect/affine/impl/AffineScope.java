package dev.sluice.dialect.affine.impl;

import dev.sluice.dialect.affine.AffineOps;
import dev.sluice.dialect.memref.AllocationOp;
import dev.sluice.dialect.memref.MemrefOps;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.memref.SubViewOp;
import dev.sluice.dialect.memref.ViewOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.MemRefType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells which values may be the symbols and dimensions of a map at one place. Each instance serves one question or a few. */
public final class AffineScope {
    /** How many definitions to look through for one value. Without a limit, a long chain would be quadratic to check. */
    private static final int PATIENCE = 100;

    /** What a value may be. A symbol may also serve as a dimension. */
    enum Role {
        SYMBOL,
        DIMENSION,
        /** It depends on too many operations to tell. */
        UNKNOWN,
        NEITHER
    }

    private final @Nullable Region scope;
    private final @Nullable Block inlinedEntry;
    private final List<Value> inlinedArguments;
    private int patience;

    private AffineScope(@Nullable Region scope, @Nullable Block inlinedEntry, List<Value> inlinedArguments) {
        this.scope = scope;
        this.inlinedEntry = inlinedEntry;
        this.inlinedArguments = inlinedArguments;
    }

    public static AffineScope around(Block block) {
        return new AffineScope(scopeOf(block), null, List.of());
    }

    static AffineScope around(Operation op) {
        return new AffineScope(op.isAttached() ? scopeOf(op.block()) : null, null, List.of());
    }

    /** How the values of a function's body would fare in place of a call that is not directly in its scope. */
    static AffineScope afterInlining(Region body, Operation call, List<Value> arguments) {
        return new AffineScope(scopeOf(call.block()), body.entry(), arguments);
    }

    /** The nearest region around a block whose owner starts a scope. */
    static @Nullable Region scopeOf(Block block) {
        Region region = block.isAttached() ? block.region() : null;
        while (region != null && !(region.isAttached() && region.owner().has(Trait.AFFINE_SCOPE))) {
            region = region.parent();
        }
        return region;
    }

    Role roleOf(Value value) {
        patience = PATIENCE;
        return classify(value);
    }

    private Role classify(Value value) {
        // What depends on a type that is yet to be inferred is checked afterwards.
        if (value.type().isPlaceholder()) {
            return Role.SYMBOL;
        }
        if (!(value.type() instanceof IndexType)) {
            return Role.NEITHER;
        }
        Operation op = value.definingOp();
        if (isInvariant(value) || (op != null && op.has(Trait.CONSTANT))) {
            return Role.SYMBOL;
        }
        if (op == null) {
            if (value.block() == inlinedEntry) {
                return classify(inlinedArguments.get(value.index()));
            }
            Operation owner = value.block().parentOp();
            boolean counts =
                    owner != null && (owner.is(AffineOps.PARALLEL) || (owner.is(AffineOps.FOR) && value.index() == 0));
            return counts ? Role.DIMENSION : Role.NEITHER;
        }
        if (op.is(MemrefOps.DIM) && op.operandCount() == 2) {
            return classifySize(op.operand(0), op.operand(1).constantInteger());
        }
        if (!op.has(Trait.NO_EFFECTS) || op.has(Trait.CONVERGENT) || op.regionCount() > 0) {
            return Role.NEITHER;
        }
        Role role = weakestOf(op.operands());
        boolean isAffine =
                op.is(AffineOps.APPLY) || op.is(AffineOps.DELINEARIZE_INDEX) || op.is(AffineOps.LINEARIZE_INDEX);
        return role == Role.DIMENSION && !isAffine ? Role.NEITHER : role;
    }

    private Role weakestOf(List<Value> values) {
        Role weakest = Role.SYMBOL;
        for (int i = 0; i < values.size() && weakest != Role.NEITHER; i++) {
            Role role = --patience < 0 ? Role.UNKNOWN : classify(values.get(i));
            weakest = role.compareTo(weakest) > 0 ? role : weakest;
        }
        return weakest;
    }

    private Role classifySize(Value memref, @Nullable IntegerAttr dimension) {
        if (isInvariant(memref)) {
            return Role.SYMBOL;
        }
        Operation source = memref.definingOp();
        if (source == null || dimension == null) {
            return Role.NEITHER;
        }
        if (--patience < 0) {
            return Role.UNKNOWN;
        }
        if (source.is(MemrefOps.CAST)) {
            return classifySize(source.operand(0), dimension);
        }
        List<Value> dynamicSizes =
                switch (source.name()) {
                    case MemrefOps.ALLOC, MemrefOps.ALLOCA -> source.operandGroup(AllocationOp.DYNAMIC_SIZES_GROUP);
                    case MemrefOps.VIEW -> ViewOp.cast(source).sizes();
                    case MemrefOps.SUBVIEW -> SubViewOp.cast(source).sizes();
                    default -> null;
                };
        if (memref.type().isPlaceholder()) {
            return Role.SYMBOL;
        }
        if (dynamicSizes == null
                || !(memref.type() instanceof MemRefType type)
                || type.dynamicDimCount() != dynamicSizes.size()
                || Long.compareUnsigned(dimension.value(), type.rank()) >= 0) {
            return Role.NEITHER;
        }
        Value size = MixedIndices.of(type.shape(), dynamicSizes)
                .get((int) dimension.value())
                .value();
        Role role = size == null ? Role.SYMBOL : classify(size);
        return role == Role.DIMENSION ? Role.NEITHER : role;
    }

    /** Whether a value is defined directly in the scope, or outside it. */
    private boolean isInvariant(Value value) {
        Operation definition = value.definingOp();
        if (scope == null
                || (definition != null && !definition.isAttached())
                || !value.block().isAttached()) {
            return false;
        }
        Region home = value.block().region();
        return home == scope || home.contains(scope);
    }
}
