package dev.sluice.ir;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.attribute.LocationOrigin;
import dev.sluice.ir.type.CommonTypes;
import dev.sluice.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes operations at an insertion point, with a current location. Each dialect's generated builder wraps one of these
 * and gives its operations typed methods.
 */
public class Builder {
    private final Context context;
    private @Nullable Block block;
    private @Nullable Operation anchor;
    private LocationOrigin origin;
    private int offset;
    private boolean folds = true;
    private @Nullable OpDraft spareDraft;

    /** A place to insert at: in front of {@code anchor}, or at the end of the block if that is null. */
    public record InsertionPoint(Block block, @Nullable Operation anchor) {}

    /** A builder that folds, and makes detached operations until it is given an insertion point. */
    public Builder(Context context) {
        this.context = context;
        this.origin = Location.unknown(context);
    }

    public final Context context() {
        return context;
    }

    public final CommonTypes types() {
        return context.types();
    }

    /** Whether {@link #value} folds what it makes. */
    public final boolean folds() {
        return folds;
    }

    public final Builder folding(boolean on) {
        folds = on;
        return this;
    }

    // Where, and at which location

    /** Inserts in front of {@code op}, at its location. */
    public final Builder at(Operation op) {
        return before(op).locatedAt(op);
    }

    public final Builder before(Operation op) {
        return moveTo(op.block(), op);
    }

    public final Builder after(Operation op) {
        return moveTo(op.block(), op.next());
    }

    /** Inserts at the first place where {@code value} is defined. */
    public final Builder afterValue(Value value) {
        Operation op = value.definingOp();
        return op != null ? after(op) : atStart(value.block());
    }

    public final Builder atStart(Block target) {
        return moveTo(target, target.first());
    }

    public final Builder atEnd(Block target) {
        return moveTo(target, null);
    }

    public final Builder moveTo(InsertionPoint point) {
        return moveTo(point.block(), point.anchor());
    }

    private Builder moveTo(Block target, @Nullable Operation before) {
        block = target;
        anchor = before;
        return this;
    }

    public final InsertionPoint insertionPoint() {
        return new InsertionPoint(block(), anchor);
    }

    /** The block that new operations go into. */
    public final Block block() {
        return anchor != null ? anchor.block() : requireNonNull(block, "the builder has no insertion point");
    }

    /** Keeps the insertion point valid when {@code op} is about to leave its place. */
    protected final void stepOver(Operation op) {
        if (anchor == op) {
            moveTo(op.block(), op.next());
        }
    }

    public final Builder locatedAt(Operation op) {
        origin = op.origin();
        offset = op.offset();
        return this;
    }

    public final Builder locatedAt(Location location) {
        origin = location;
        return this;
    }

    public final Location location() {
        return origin.locate(offset);
    }

    // Making

    /** Starts an operation by name; {@link #create} or {@link #value} finishes it. */
    public final OpDraft draft(String opName) {
        return draft(context.definitions().op(opName));
    }

    /** For generated code: starts an operation whose definition must still have the given signature. */
    public final OpDraft draft(String opName, long signature) {
        OpKind kind = context.definitions().op(opName);
        kind.checkSignature(signature);
        return draft(kind);
    }

    public final OpDraft draft(OpKind kind) {
        OpDraft draft = spareDraft;
        spareDraft = null;
        return draft == null ? new OpDraft(kind, origin, offset) : draft.reset(kind, origin, offset);
    }

    /** Makes and inserts an operation, never folding it. The draft must not be used again. */
    public final Operation create(OpDraft draft) {
        return insert(finish(draft));
    }

    /** Makes an operation with one result and returns that, or what it folds to if this builder folds. */
    public final Value value(OpDraft draft) {
        Operation op = create(draft);
        return folds ? folded(op.result()) : op.result();
    }

    /** Folds the new, still unused operation that gives {@code value}, even where this builder does not fold. */
    public final Value folded(Value value) {
        Operation op = value.definingOp();
        if (op == null || op.resultCount() != 1 || op.has(Trait.CONSTANT) || !value.isUnused()) {
            return value;
        }
        Foldable folded = op.kind().fold(op);
        Value replacement = folded instanceof Attribute constant
                ? constant(op.kind(), constant, value.type())
                : folded instanceof Value existing ? existing : null;
        if (replacement == null || replacement == value) {
            return value;
        }
        discard(op);
        return replacement;
    }

    /** Has the dialect of {@code folded} make a constant; null if it has no operation for that attribute. */
    public final @Nullable Value constant(OpKind folded, Attribute value, Type type) {
        return folded.definition().dialect().materialize(this, value, type);
    }

    private Operation finish(OpDraft draft) {
        Operation op = draft.create();
        spareDraft = draft;
        return op;
    }

    /** Inserts a detached operation. */
    public final Operation insert(Operation op) {
        if (block != null) {
            block().insertBefore(anchor, op);
            inserted(op);
        }
        return op;
    }

    /** Inserts a copy of {@code op}. */
    public final Operation copy(Operation op, Cloner cloner) {
        return insert(cloner.copy(op));
    }

    /** Adds a block in front of {@code before}, or at the region's end, and moves the insertion point into it. */
    public final Block addBlock(Region region, @Nullable Block before, List<? extends Type> argumentTypes) {
        Block added = new Block();
        for (Type type : argumentTypes) {
            added.addArgument(type, origin, offset);
        }
        region.insertBefore(before, added);
        atEnd(added);
        return added;
    }

    /** Adds an argument with the current location to a block. */
    public final BlockArgument addArgument(Block target, Type type) {
        return target.addArgument(type, origin, offset);
    }

    /** Called for each operation that enters the IR, but not for those within it. */
    protected void inserted(Operation op) {}

    /** Erases an operation that folded away. */
    protected void discard(Operation op) {
        stepOver(op);
        op.erase();
    }
}
