package dev.sluice.ir.text;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Placeholders;
import dev.sluice.ir.builtin.BuiltinBuilder;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Suggestions;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What each {@code %name} stands for. A name is bound until its region ends, and may be used before it is bound. */
final class ValueBindings {
    private final Lexer in;
    private Word[] bound = new Word[64];
    private int boundCount;
    private final Map<Word, Map<Integer, EarlyUse>> early = new HashMap<>();
    private final Block placeholders = new Block();
    private final Map<Value, Value> settled = new HashMap<>();

    /** The first use of a value that is not defined yet, and what stands in for that. */
    private record EarlyUse(ValueRef ref, Value placeholder) {}

    ValueBindings(Lexer in) {
        this.in = in;
    }

    /** Begins a region, and returns the mark with which to end it. */
    int open() {
        return boundCount;
    }

    void close(int mark) {
        while (boundCount > mark) {
            bound[--boundCount].meaning = null;
        }
    }

    /** Binds a name to a block argument, or to {@code count} results from {@code first} on. */
    void define(Word name, int position, Value first, int count) {
        if (name.meaning != null) {
            throw in.errorAt(position, "redefinition of SSA value '" + name.text() + "'")
                    .withNote(in.source.locate(name.definedAt), "previously defined here");
        }
        name.meaning = first;
        name.count = count;
        name.definedAt = position;
        if (boundCount == bound.length) {
            bound = Arrays.copyOf(bound, boundCount * 2);
        }
        bound[boundCount++] = name;
        if (!early.isEmpty()) {
            settleEarlyUses(name, first);
        }
    }

    private void settleEarlyUses(Word name, Value first) {
        Map<Integer, EarlyUse> uses = early.remove(name);
        if (uses == null) {
            return;
        }
        for (EarlyUse use : uses.values()) {
            Value value = member(use.ref, first);
            if (value.type().isPlaceholder() && !use.placeholder.type().isPlaceholder()) {
                for (Use user : use.placeholder.uses()) {
                    Placeholders.setWrittenTypes(user.owner(), Map.of(use.placeholder, use.placeholder.type()));
                }
            } else if (clash(value.type(), use.placeholder.type())) {
                String message = "'" + use.ref.spelling() + "' is defined with the type " + value.type();
                throw in.errorAt(name.definedAt, message + ", but was used as " + use.placeholder.type())
                        .withNote(in.source.locate(use.ref.position()), "previously used here");
            }
            use.placeholder.replaceAllUsesWith(value);
            settled.put(use.placeholder, value);
        }
    }

    /** Links a new operation to the operands that its own regions went on to define, for the verifier to reject. */
    void settleOperands(Operation op) {
        for (int i = 0; !settled.isEmpty() && i < op.operandCount(); i++) {
            Value value = settled.get(op.operand(i));
            if (value != null) {
                op.setOperand(i, value);
            }
        }
    }

    Value resolve(ValueRef ref, Type type) {
        if (!(ref.name().meaning instanceof Value first)) {
            return resolveEarly(ref, type);
        }
        Value value = ref.member() == 0 ? first : member(ref, first);
        if (clash(value.type(), type)) {
            throw mismatch(ref, type, value.type()).withNote(in.source.locate(ref.name().definedAt), "defined here");
        }
        return value;
    }

    private static boolean clash(Type first, Type second) {
        return first != second && !first.isPlaceholder() && !second.isPlaceholder();
    }

    private Value member(ValueRef ref, Value first) {
        if (ref.member() >= ref.name().count) {
            throw in.errorAt(
                    ref.position(), "there is no '" + ref.spelling() + "': the last is #" + (ref.name().count - 1));
        }
        return ref.member() == 0 ? first : requireNonNull(first.definingOp()).result(first.index() + ref.member());
    }

    private Value resolveEarly(ValueRef ref, Type type) {
        Map<Integer, EarlyUse> uses = early.computeIfAbsent(ref.name(), name -> new TreeMap<>());
        EarlyUse use = uses.get(ref.member());
        if (use == null) {
            use = new EarlyUse(ref, placeholders.addArgument(type, in.source, ref.position()));
            uses.put(ref.member(), use);
        } else if (clash(use.placeholder.type(), type)) {
            throw mismatch(ref, type, use.placeholder.type())
                    .withNote(in.source.locate(use.ref.position()), "prior use here");
        }
        return use.placeholder;
    }

    private DiagnosticException mismatch(ValueRef ref, Type wanted, Type actual) {
        return in.errorAt(
                ref.position(), "'" + ref.spelling() + "' is used as " + wanted + ", but has the type " + actual);
    }

    /** Defines each value that is still undefined with a cast at the start of a block, in the order of first use. */
    void declareUndefined(Block block) {
        BuiltinBuilder builtin = new BuiltinBuilder(new Builder(in.source.context()).atStart(block));
        for (Value placeholder : placeholders.arguments()) {
            if (!placeholder.isUnused()) {
                placeholder.replaceAllUsesWith(builtin.unrealizedConversionCast(List.of(placeholder.type()), List.of())
                        .outputs()
                        .get(0));
            }
        }
        early.clear();
    }

    /** Fails if a value that was first used from {@code start} on is still undefined. */
    void requireDefinedSince(int start) {
        if (early.isEmpty()) {
            return;
        }
        ValueRef first = null;
        for (Map<Integer, EarlyUse> uses : early.values()) {
            for (EarlyUse use : uses.values()) {
                if (use.ref.position() >= start && (first == null || use.ref.position() < first.position())) {
                    first = use.ref;
                }
            }
        }
        if (first != null) {
            throw in.errorAt(
                    first.position(),
                    "use of undeclared SSA value '" + first.spelling() + "'"
                            + hint(first.name().text()));
        }
    }

    // Any short name or number is close to many others, so that a suggestion would only mislead.
    private String hint(String name) {
        if (name.length() < 4 || Chars.isDigit(name.charAt(1))) {
            return "";
        }
        List<String> names = new ArrayList<>();
        for (int i = 0; i < boundCount; i++) {
            names.add(bound[i].text());
        }
        return Suggestions.didYouMean(name, names);
    }
}
