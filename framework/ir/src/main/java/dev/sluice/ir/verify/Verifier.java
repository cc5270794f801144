package dev.sluice.ir.verify;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Block;
import dev.sluice.ir.Cancellation;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Dominance;
import dev.sluice.ir.analysis.Placeholders;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.definition.LoadedDialect;
import dev.sluice.ir.definition.TypeBindings;
import dev.sluice.ir.diagnostic.DiagnosticException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Checks an operation and all within it: each against its definition, then structure, symbols and dominance. Siblings
 * that are isolated from above are checked in parallel, and each of them reports its first error.
 */
public final class Verifier {
    private final Operation root;
    // Whether there are placeholders. Rules near them, and those that may look anywhere, wait for real types.
    private final boolean open;
    private final TypeBindings bindings = new TypeBindings();
    private final Dominance dominance = new Dominance();
    // Their references are checked with the nearest symbol table, once all in it are known to be well formed.
    private final List<Operation> symbolUsers = new ArrayList<>();
    // Held back, since it is often a mere symptom of an error in structure.
    private @Nullable DiagnosticException misplacedUse;

    private Verifier(Operation root, boolean open) {
        this.root = root;
        this.open = open;
    }

    /** Throws a {@link DiagnosticException} if anything is wrong. References out of {@code op} are not followed. */
    public static void verify(Operation op) {
        verifyRoot(op, Placeholders.find(op) != null);
    }

    private static Verifier verifyRoot(Operation root, boolean open) {
        Verifier verifier = new Verifier(root, open);
        verifier.verifyOp(root);
        if (verifier.misplacedUse != null) {
            throw verifier.misplacedUse;
        }
        return verifier;
    }

    private void verifyOp(Operation op) {
        Cancellation.check();
        OpKind kind = op.kind();
        boolean waits = open && Placeholders.isNearOpen(op);
        if (waits) {
            Placeholders.requireWhole(op);
        }
        if (kind.isRegistered()) {
            if (waits) {
                kind.definition().verifyStructure(op);
            } else {
                kind.definition().verify(op, bindings);
            }
            if (kind.has(Trait.SYMBOL)) {
                verifySymbol(op);
            }
            if (!open && kind.definition().usesSymbols()) {
                symbolUsers.add(op);
            }
        } else if (!op.context().allowsUnregistered()) {
            throw op.error("is not defined by any installed dialect");
        }
        if (op.regionCount() > 0) {
            verifyRegions(op, waits);
        }
        if (op.hasDiscardable() && !open) {
            verifyDiscardable(op);
        }
    }

    private static void verifyDiscardable(Operation op) {
        for (NamedAttribute attribute : op.discardable().entries()) {
            int dot = attribute.name().indexOf('.');
            LoadedDialect owner = dot < 0
                    ? null
                    : op.context().definitions().findDialect(attribute.name().substring(0, dot));
            if (owner != null) {
                owner.verifyAttribute(op, attribute);
            }
        }
    }

    private void verifyRegions(Operation op, boolean waits) {
        int outerUsers = symbolUsers.size();
        List<Operation> isolated = new ArrayList<>(0);
        for (int i = 0; i < op.regionCount(); i++) {
            Region region = op.region(i);
            if (!region.isEmpty() && region.entry().firstEdge() != null) {
                throw op.error("has a branch to the entry block of a region");
            }
            for (Block block = region.first(); block != null; block = block.next()) {
                verifyBlock(op, block, isolated);
            }
        }
        verifyInParallel(isolated);
        if (op.kind().isRegistered() && waits) {
            op.kind().definition().verifyTerminators(op);
        } else if (op.kind().isRegistered()) {
            op.kind().definition().verifyRegions(op);
        }
        if (op.has(Trait.SYMBOL_TABLE)) {
            Symbols symbols = new Symbols();
            symbols.table(op);
            List<Operation> users = symbolUsers.subList(outerUsers, symbolUsers.size());
            for (Operation user : users) {
                user.kind().definition().verifySymbols(user, symbols);
            }
            users.clear();
        }
    }

    private void verifyInParallel(List<Operation> isolated) {
        if (isolated.size() == 1) {
            symbolUsers.addAll(verifyRoot(isolated.get(0), open).symbolUsers);
        } else if (!isolated.isEmpty()) {
            AtomicReferenceArray<List<Operation>> users = new AtomicReferenceArray<>(isolated.size());
            root.context()
                    .workers()
                    .forEach(isolated.size(), i -> users.set(i, verifyRoot(isolated.get(i), open).symbolUsers));
            for (int i = 0; i < users.length(); i++) {
                symbolUsers.addAll(users.get(i));
            }
        }
    }

    private void verifyBlock(Operation owner, Block block, List<Operation> isolated) {
        for (Operation op = block.first(); op != null; op = op.next()) {
            if (op.next() != null && (op.has(Trait.TERMINATOR) || op.successorCount() > 0)) {
                throw op.error("must be the last operation in its block");
            }
            verifyUses(op, block);
            if (op.has(Trait.ISOLATED_FROM_ABOVE) && op.regionCount() > 0) {
                isolated.add(op);
            } else {
                verifyOp(op);
            }
        }
        Operation last = block.last();
        boolean needsTerminator =
                !block.region().hasOneBlock() || (owner.kind().isRegistered() && !owner.has(Trait.NO_TERMINATOR));
        if (needsTerminator && last == null) {
            throw owner.error("has an empty block, but each block must end with a terminator");
        }
        if (needsTerminator && last != null && last.kind().isRegistered() && !last.has(Trait.TERMINATOR)) {
            throw last.error("ends its block, but is not a terminator");
        }
        for (int i = 0; last != null && i < last.successorCount(); i++) {
            if (!last.successor(i).isAttached() || last.successor(i).region() != block.region()) {
                throw last.error("branches to a block of another region");
            }
        }
    }

    private void verifyUses(Operation op, Block block) {
        for (int i = op.operandCount() - 1; i >= 0; i--) {
            Value value = op.operand(i);
            Operation definition = value.definingOp();
            if (definition != null && !definition.isAttached()) {
                throw op.error("uses the result of a '" + definition.name() + "' that is in no block, as operand " + i);
            }
            boolean plainlyRight = value.block() == block && (definition == null || definition.isBefore(op));
            if (!plainlyRight && misplacedUse == null) {
                misplacedUse = checkDistantUse(op, i, value);
            }
        }
    }

    private @Nullable DiagnosticException checkDistantUse(Operation op, int operand, Value value) {
        Region home = value.block().isAttached() ? value.block().region() : null;
        for (Region region = op.block().region(); region != home; region = region.parent()) {
            Operation owner = requireNonNull(region).owner();
            if (owner.has(Trait.ISOLATED_FROM_ABOVE)
                    && !owner.contains(requireNonNull(value.block().parentOp()))) {
                return op.error("uses a value from outside '" + owner.name() + "', which is isolated from above")
                        .withNote(value.location(), "the value is defined here");
            }
            if (owner == root) {
                boolean comesFromOutside = home != null && !root.contains(home.owner());
                return comesFromOutside ? null : notDominated(op, operand, value);
            }
        }
        if (dominance.properlyDominates(value, op)) {
            return null;
        }
        Block block = op.block();
        return block.isEntry() || dominance.tree(block.region()).isReachable(block)
                ? notDominated(op, operand, value)
                : null;
    }

    private static DiagnosticException notDominated(Operation op, int operand, Value value) {
        return op.error("uses operand " + operand + " where its definition does not dominate it")
                .withNote(value.location(), "the value is defined here");
    }

    private static void verifySymbol(Operation op) {
        if (SymbolTable.nameOf(op) == null) {
            return;
        }
        Attribute visibility = op.attribute(SymbolTable.VISIBILITY);
        if (visibility != null
                && !(visibility instanceof StringAttr text
                        && Set.of("public", "private", "nested").contains(text.value()))) {
            throw op.error("needs its visibility to be \"public\", \"private\" or \"nested\", but it is " + visibility);
        }
        Operation parent = op.parentOp();
        if (parent != null && parent.kind().isRegistered() && !parent.has(Trait.SYMBOL_TABLE)) {
            throw op.error("defines a symbol, so it cannot be directly within '" + parent.name() + "'");
        }
    }
}
