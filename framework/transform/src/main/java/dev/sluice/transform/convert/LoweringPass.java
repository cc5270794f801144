package dev.sluice.transform.convert;

import dev.sluice.ir.OpKind;
import dev.sluice.ir.PortableSpelling;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassRun;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * A pass that applies lowerings together, and leaves what they have no pattern for. Where several take one operation,
 * the earlier is tried first. Immutable: each method gives a new pass.
 */
public final class LoweringPass implements Pass {
    private final List<Lowering> own;
    private final List<LoweringTags> installed;
    private final Settings given;
    private final Set<String> illegal;

    private LoweringPass(List<Lowering> own, List<LoweringTags> installed, Settings given, Set<String> illegal) {
        this.own = own;
        this.installed = installed;
        this.given = given;
        this.illegal = illegal;
    }

    public static LoweringPass of(Lowering... lowerings) {
        return new LoweringPass(List.of(lowerings), List.of(), Settings.NONE, Set.of());
    }

    /** With settings that override the module's. */
    public LoweringPass with(Settings settings) {
        return new LoweringPass(own, installed, given.overriddenBy(settings), illegal);
    }

    /** Also applies each installed lowering that gives only {@code dialect}, if it takes what is present or is made. */
    public LoweringPass andInstalled(Extensions extensions, String dialect) {
        return andInstalled(extensions, dialect, List.of());
    }

    /** As {@link #andInstalled(Extensions, String)}, but only from the given dialects, if any are given. */
    public LoweringPass andInstalled(Extensions extensions, String dialect, List<String> from) {
        List<LoweringTags> generic = new ArrayList<>();
        for (LoweringTags tags : LoweringTags.of(extensions)) {
            if (tags.isGenericFor(dialect) && (from.isEmpty() || !Collections.disjoint(from, tags.dialects()))) {
                generic.add(tags);
            }
        }
        return new LoweringPass(own, generic, given, illegal);
    }

    /** Makes it an error if an operation with one of these names, or of one of these dialects, is left over. */
    public LoweringPass rejecting(String... dialectsOrOps) {
        return new LoweringPass(own, installed, given, Set.of(dialectsOrOps));
    }

    @Override
    public void run(PassRun run) {
        run.changedIf(apply(run));
    }

    /** For a pass that does more than this: converts, and says whether anything changed. */
    public boolean apply(PassRun run) {
        List<OpKind> present = KindsPresent.in(run.op());
        boolean respelled = PortableSpelling.respellWithin(run.op(), present);
        List<Lowering> lowerings = installed.isEmpty() ? own : choose(present);
        if (lowerings.isEmpty()) {
            return respelled;
        }
        Settings settings = Settings.statedAt(run.op()).overriddenBy(given);
        ConversionTable table = run.shared(
                List.of(LoweringPass.class, lowerings, settings),
                ConversionTable.class,
                () -> new ConversionTable(run.context(), Lowering.contribute(lowerings, run.context(), settings)));
        ConversionDriver driver = new ConversionDriver(run.op(), table, false);
        boolean changed = driver.run();
        if (!illegal.isEmpty()) {
            driver.rejectLeftovers(
                    kind -> illegal.contains(kind.dialectName()) || illegal.contains(kind.name()),
                    kind -> "this pass has no pattern for it");
        }
        return changed || respelled;
    }

    private List<Lowering> choose(List<OpKind> present) {
        List<Lowering> chosen = new ArrayList<>(own);
        for (LoweringTags tags : installed) {
            if (isNeeded(tags, present)) {
                chosen.add(tags.lowering());
            }
        }
        return chosen;
    }

    private boolean isNeeded(LoweringTags tags, List<OpKind> present) {
        boolean needed = false;
        for (Lowering lowering : own) {
            if (lowering.name().equals(tags.name())) {
                return false;
            }
            needed |=
                    !Collections.disjoint(tags.dialects(), lowering.tags().getOrDefault(LoweringTags.GIVES, List.of()));
        }
        for (int i = 0; i < present.size() && !needed; i++) {
            needed = tags.takes(present.get(i));
        }
        return needed;
    }
}
