package dev.sluice.ir.definition;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Block;
import dev.sluice.ir.Context;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpInterface;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.Placeholders;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.text.ValueNamer;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** All that a definition file says about one operation, decoded for one context. */
public final class OpDefinition {
    private final Dialect dialect;
    private final Form form;
    private final long signature;
    private final String family;
    private final long traits;
    private final Slots slots;
    private final Groups operands;
    private final Groups results;
    private final Groups regions;
    private final Groups successors;
    private final TypeSignature types;
    private final List<Effect> effects;
    private final List<String> parents;
    private final @Nullable String terminator;
    private final @Nullable String defaultDialect;
    private final @Nullable OpFormat format;
    private final @Nullable Requirement requirement;
    private final int foldHook;
    private final int canonicalizeHook;
    private final int verifyHook;
    private final int verifyRegionsHook;
    private final int verifySymbolsHook;
    private final int inferHook;
    private final int namesHook;
    private final int parseHook;
    private final int printHook;

    OpDefinition(Context context, Dialect dialect, Form form) {
        this.dialect = dialect;
        this.form = form;
        signature = Long.parseLong(form.field("signature").word(0));
        family = Objects.requireNonNullElse(form.optionalWord("family"), "").intern();
        traits = decodeTraits(form.field("traits"));
        slots = new Slots(context, dialect, form.field("slots"));
        operands = new Groups("operand", form.field("operands"), slots.indexOf("operandSegmentSizes"));
        results = new Groups("result", form.field("results"), slots.indexOf("resultSegmentSizes"));
        regions = new Groups("region", form.field("regions"), -1);
        successors = new Groups("successor", form.field("successors"), -1);
        types = new TypeSignature(context, dialect, form, operands, results, slots);
        effects = decodeEffects(form.field("effects"));
        parents = form.field("parents").words();
        terminator = form.optionalWord("terminator");
        defaultDialect = form.optionalWord("defaultDialect");
        Form requires = form.field("requires");
        requirement = requires.size() == 0
                ? null
                : new Requirement(dialect, requireNonNull(dialect.chips()), slots, requires.item(0));
        foldHook = form.hook("fold");
        canonicalizeHook = form.hook("canonicalize");
        verifyHook = form.hook("verify");
        verifyRegionsHook = form.hook("verifyRegions");
        verifySymbolsHook = form.hook("verifySymbols");
        inferHook = form.hook("infer");
        namesHook = form.hook("names");
        parseHook = form.hook("parse");
        printHook = form.hook("print");
        format = form.field("format").size() == 0
                ? null
                : new OpFormat(new FormatDecoder(context, dialect, slots, layout()), form.field("format"), layout());
    }

    private PartLayout layout() {
        return new PartLayout(operands, results, regions, successors);
    }

    private static long decodeTraits(Form names) {
        long bits = 0;
        for (String name : names.words()) {
            for (Trait trait : Trait.values()) {
                bits |= trait.name().equals(name) ? trait.bit() : 0;
            }
        }
        return (bits & Trait.PURE.bit()) != 0 ? bits | Trait.NO_EFFECTS.bit() : bits;
    }

    private static List<Effect> decodeEffects(Form declared) {
        List<Effect> effects = new ArrayList<>();
        for (Form effect : declared.items()) {
            effects.add(new Effect(Effect.Kind.valueOf(effect.tag()), effect.number(0)));
        }
        return List.copyOf(effects);
    }

    // Shape

    public Dialect dialect() {
        return dialect;
    }

    public Documentation documentation() {
        return Documentation.decode(form);
    }

    /** A hash of all that generated views rely on. */
    public long signature() {
        return signature;
    }

    /** The qualified name of the family that declares it, or an empty string. */
    public String family() {
        return family;
    }

    /** The bits of its {@link Trait}s. */
    public long traits() {
        return traits;
    }

    public Slots slots() {
        return slots;
    }

    public Groups operands() {
        return operands;
    }

    public Groups results() {
        return results;
    }

    public Groups regions() {
        return regions;
    }

    public Groups successors() {
        return successors;
    }

    public boolean hasSegments() {
        return operands.segmentSlot() >= 0 || results.segmentSlot() >= 0;
    }

    /** The declared effects. Where there are none, traits say whether it has none or they are unknown. */
    public List<Effect> effects() {
        return effects;
    }

    public @Nullable String data(String key) {
        return form.field("data").optionalWord(key);
    }

    /** The one type that this member of a family puts in place of the type variable at {@code index}. */
    public Type fixedType(int index) {
        return Objects.requireNonNull(types().bound(index).resolve(new TypeBindings()), "the type is not fixed");
    }

    /** The chips that have {@code op}, or for null any form of this operation; null itself unless it is a vendor's. */
    public @Nullable List<String> chips(@Nullable Operation op) {
        return requirement == null ? null : requirement.chips(op);
    }

    /** Whether {@code op} would run on a chip with just these features. */
    public boolean isSatisfied(Operation op, Predicate<String> features) {
        return requirement == null || requirement.isSatisfied(op, features);
    }

    Form form() {
        return form;
    }

    TypeSignature types() {
        return types;
    }

    public List<OpInterface> createInterfaces() {
        int hook = form.hook("implements");
        return hook < 0 ? List.of() : dialect.implement(hook);
    }

    // Simplifying and inferring

    public @Nullable Foldable fold(Operation op) {
        return foldHook < 0 ? null : dialect.fold(foldHook, op);
    }

    public boolean hasCanonicalizer() {
        return canonicalizeHook >= 0;
    }

    /** Applies the first of its own rewrites that matches, with the rewriter placed at the operation. */
    public boolean canonicalize(Operation op, Rewriter rewriter) {
        if (canonicalizeHook < 0) {
            return false;
        }
        rewriter.at(op);
        return dialect.canonicalize(canonicalizeHook, op, rewriter);
    }

    boolean infersResultsByHook() {
        return inferHook >= 0;
    }

    /** See {@link OpDraft#inferResults}. */
    public void inferResults(OpDraft draft) {
        String problem = operands.countProblem(draft, draft.operandCount());
        if (problem != null) {
            throw draft.error(problem);
        }
        if (inferHook >= 0) {
            inferByHook(draft);
            return;
        }
        types.infer(draft);
    }

    /** See {@link OpDraft#nextResultType}. */
    public Type resultType(OpDraft draft, int group) {
        return types.resultType(draft, group, types.bindOperands(draft));
    }

    private void inferByHook(OpDraft draft) {
        Type placeholder = TypeSignature.placeholderAmongOperands(draft);
        if (placeholder == null) {
            dialect.infer(inferHook, draft);
            return;
        }
        if (results.requiredCount() < results.count()) {
            throw draft.error("cannot tell the number of its results from " + placeholder + "; use the generic form");
        }
        for (int group = 0; group < results.count(); group++) {
            draft.result(placeholder);
        }
    }

    /** States what its type rules and its {@code infer} hook say about {@code op}, whose structure is verified. */
    public void relateTypes(Operation op, TypeRelations relations) {
        types.relate(op, relations);
        if (inferHook >= 0) {
            relations.whenKnown(op.operands(), () -> {
                verifyOperandTypes(op);
                OpDraft inferred = OpDraft.withInputsOf(op);
                dialect.infer(inferHook, inferred);
                if (inferred.resultCount() != op.resultCount()) {
                    throw op.error("must give " + inferred.resultCount() + " results, but gives " + op.resultCount());
                }
                for (int i = 0; i < op.resultCount(); i++) {
                    relations.is(op.result(i), inferred.resultType(i));
                }
            });
        }
    }

    /** Checks the operands against their rules, whatever the results are. None may be a placeholder. */
    public void verifyOperandTypes(Operation op) {
        types.verifyOperands(op);
    }

    // Verifying

    /** Checks all that does not depend on the operations within its regions. */
    public void verify(Operation op, TypeBindings scratch) {
        verifyParts(op);
        types.verify(op, scratch);
        verifyNesting(op);
        if (inferHook >= 0) {
            verifyInferredResults(op);
        }
        if (verifyHook >= 0) {
            dialect.verify(verifyHook, op);
        }
        if (requirement != null) {
            requirement.verify(op);
        }
    }

    /** Checks as much as can be while types are placeholders, and so runs no hook. */
    public void verifyStructure(Operation op) {
        verifyParts(op);
        verifyNesting(op);
    }

    private void verifyParts(Operation op) {
        reject(op, operands.countProblem(op, op.operandCount()));
        reject(op, results.countProblem(op, op.resultCount()));
        reject(op, regions.countProblem(op, op.regionCount()));
        reject(op, successors.countProblem(op, op.successorCount()));
        reject(op, slots.problem(op, "attribute"));
    }

    private void verifyNesting(Operation op) {
        if (op.regionCount() > 0) {
            verifyRegionShapes(op);
        }
        if (!parents.isEmpty()) {
            Operation parent = op.parentOp();
            if (parent == null || !parents.contains(parent.name())) {
                throw op.error("must be directly within '" + String.join("' or '", parents) + "'");
            }
        }
    }

    private static void reject(Operation op, @Nullable String problem) {
        if (problem != null) {
            throw op.error(problem);
        }
    }

    /** Whether the region at a position may hold more than one block. */
    public boolean allowsSeveralBlocks(int region) {
        String blocks = form.field("regions")
                .item(Math.min(region, regions.count() - 1))
                .word(1);
        return blocks.equals("any") && (traits() & Trait.SINGLE_BLOCK.bit()) == 0;
    }

    private void verifyRegionShapes(Operation op) {
        for (int i = 0; i < op.regionCount(); i++) {
            Region region = op.region(i);
            int group = Math.min(i, regions.count() - 1);
            String blocks = form.field("regions").item(group).word(1);
            boolean mayBeEmpty = !blocks.equals("single");
            if (region.isEmpty() ? !mayBeEmpty : !region.hasOneBlock() && !allowsSeveralBlocks(i)) {
                String count = mayBeEmpty ? "at most" : "exactly";
                throw op.error("needs " + count + " one block in region '" + regions.name(group) + "'");
            }
            if (op.has(Trait.NO_REGION_ARGUMENTS)
                    && !region.isEmpty()
                    && region.entry().argumentCount() > 0) {
                throw op.error("takes no arguments in region '" + regions.name(group) + "'");
            }
        }
    }

    private void verifyInferredResults(Operation op) {
        OpDraft inferred = OpDraft.withInputsOf(op);
        dialect.infer(inferHook, inferred);
        boolean same = inferred.resultCount() == op.resultCount();
        for (int i = 0; same && i < op.resultCount(); i++) {
            same = inferred.resultType(i) == op.result(i).type();
        }
        if (!same) {
            List<Type> expected = new ArrayList<>();
            for (int i = 0; i < inferred.resultCount(); i++) {
                expected.add(inferred.resultType(i));
            }
            throw op.error("must give " + expected + ", but gives " + Value.types(op.results()));
        }
    }

    /** Checks what depends on the operations within its regions, once those are known to be right. */
    public void verifyRegions(Operation op) {
        verifyTerminators(op);
        if (verifyRegionsHook >= 0) {
            dialect.verify(verifyRegionsHook, op);
        }
    }

    /** The part of {@link #verifyRegions} that does not depend on types. */
    public void verifyTerminators(Operation op) {
        for (int i = 0; terminator != null && i < op.regionCount(); i++) {
            Block last = op.region(i).last();
            if (last != null && (last.isEmpty() || !last.terminator().is(terminator))) {
                throw op.error("needs its regions to end with '" + terminator + "'");
            }
        }
    }

    public boolean usesSymbols() {
        return verifySymbolsHook >= 0;
    }

    /** Checks the symbols that it refers to, once those are known to be right. */
    public void verifySymbols(Operation op, Symbols symbols) {
        dialect.verifySymbols(verifySymbolsHook, op, symbols);
    }

    // Text

    public boolean hasCustomSyntax() {
        return format != null || parseHook >= 0;
    }

    /** Whether its custom syntax is known to read placeholder types. */
    public boolean readsPlaceholders() {
        return format != null || (traits & Trait.PLACEHOLDER_SYNTAX.bit()) != 0;
    }

    /** Whether text that shows these types gives back the results and the written operand types of {@code op}. */
    public boolean recoversTypes(Operation op, Set<Type> shown) {
        return types.recovers(op, shown, inferHook < 0 || Placeholders.isAmong(op.operands()));
    }

    public void parse(OpParser parser, OpDraft draft) {
        if (format != null) {
            format.parse(this, parser, draft);
        } else {
            dialect.parseOp(parseHook, parser, draft);
        }
    }

    public void print(OpPrinter printer, Operation op) {
        if (format != null) {
            format.print(printer, op);
        } else {
            dialect.print(printHook, printer, op);
        }
    }

    public boolean suggestsNames() {
        return namesHook >= 0 || results.count() > 1;
    }

    /** Without a hook, several results are printed under the names that the definition gives them. */
    public void suggestNames(Operation op, ValueNamer namer) {
        if (namesHook >= 0) {
            dialect.suggestNames(namesHook, op, namer);
            return;
        }
        for (int group = 0; group < results.count(); group++) {
            List<Value> values = op.resultGroup(group);
            if (!values.isEmpty()) {
                namer.name(values.get(0), results.name(group));
            }
        }
    }

    /** The dialect whose name may be left out directly within its regions. */
    public @Nullable String defaultDialect() {
        return defaultDialect;
    }

    /** The terminator that its custom syntax may leave out. */
    public @Nullable String implicitTerminator() {
        return terminator;
    }

    /** Gives a parsed region of {@code draft} a block if it has none, and the implicit terminator if it lacks one. */
    public void ensureTerminator(Region region, OpDraft draft) {
        Block block = region.isEmpty() ? region.addBlock() : requireNonNull(region.last());
        Operation last = block.last();
        if (terminator != null && (last == null || !last.has(Trait.TERMINATOR))) {
            block.append(
                    draft.sibling(draft.context().definitions().op(terminator)).create());
        }
    }
}
