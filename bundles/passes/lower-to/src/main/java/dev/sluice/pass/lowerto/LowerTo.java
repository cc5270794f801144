package dev.sluice.pass.lowerto;

import dev.sluice.ir.Block;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.PortableSpelling;
import dev.sluice.ir.Region;
import dev.sluice.ir.builtin.BuiltinOps;
import dev.sluice.ir.diagnostic.Suggestions;
import dev.sluice.ir.type.DialectType;
import dev.sluice.transform.convert.Casts;
import dev.sluice.transform.convert.ConversionDriver;
import dev.sluice.transform.convert.KindsPresent;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.LoweringTags;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.convert.Settings;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassOptions;
import dev.sluice.transform.pass.PassRun;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Lowers all within an operation to some dialects, or says what it cannot lower and why. */
final class LowerTo implements Pass {
    private static final PassOption<List<String>> DIALECTS =
            PassOption.dialects("dialects", "The dialects that may remain");
    private static final PassOption<List<String>> PREFER =
            PassOption.list("prefer", "Lowerings that win where several take an operation, the best first");
    private static final PassOption<List<String>> SETTINGS =
            PassOption.list("settings", "Settings of the lowerings, each as NAME=VALUE");

    static final PassDefinition DEFINITION = PassDefinition.named("lower-to")
            .summary("Finds and applies the lowerings that lead to the given dialects")
            .options(DIALECTS, PREFER, Setting.INDEX_BITWIDTH.option(), SETTINGS)
            .create(LowerTo::new);

    private final List<String> goal;
    private final List<String> preferred;
    private final List<LoweringTags> installed;
    private final Settings given;

    private LowerTo(PassOptions options, Extensions extensions) {
        goal = options.get(DIALECTS);
        preferred = options.get(PREFER);
        installed = LoweringTags.of(extensions);
        if (goal.isEmpty()) {
            throw new IllegalArgumentException("give the option 'dialects', which names the dialects to lower to");
        }
        List<String> names = extensions.names(Lowering.class);
        for (String name : preferred) {
            if (!names.contains(name)) {
                throw new IllegalArgumentException(
                        "option 'prefer': unknown lowering '" + name + "'" + Suggestions.didYouMean(name, names));
            }
        }
        Settings settings = Settings.NONE.with(Setting.INDEX_BITWIDTH, options);
        for (String assignment : options.get(SETTINGS)) {
            int equals = assignment.indexOf('=');
            Setting<?> setting = setting(equals < 0 ? assignment : assignment.substring(0, equals));
            settings = assign(settings, setting, equals < 0 ? "" : assignment.substring(equals + 1));
        }
        given = settings;
    }

    private Setting<?> setting(String name) {
        Set<String> known = new TreeSet<>();
        for (LoweringTags tags : installed) {
            int index = tags.settings().indexOf(name);
            if (index >= 0) {
                return tags.lowering().settings().get(index);
            }
            known.addAll(tags.settings());
        }
        throw new IllegalArgumentException(
                "option 'settings': no lowering has a setting '" + name + "'" + Suggestions.didYouMean(name, known));
    }

    private static <T> Settings assign(Settings settings, Setting<T> setting, String text) {
        try {
            return settings.with(setting, setting.option().parse(text));
        } catch (IllegalArgumentException wrong) {
            throw new IllegalArgumentException("setting '" + setting.name() + "': " + wrong.getMessage(), wrong);
        }
    }

    @Override
    public void run(PassRun run) {
        Operation root = run.op();
        Settings settings = Settings.statedAt(root).overriddenBy(given);
        String target = settings.get(Setting.TARGET);
        Routes routes =
                run.shared(List.of(this, target), Routes.class, () -> new Routes(installed, goal, target, preferred));
        List<OpKind> present = new ArrayList<>(KindsPresent.in(root));
        Sweeps sweeps = sweeps(run, routes, present, settings);
        boolean changed = sweeps.first != null && new ConversionDriver(root, sweeps.first, true).run();
        if (changed) {
            // The first sweep may have made operations whose lowerings are installed only on sight.
            present.addAll(KindsPresent.in(root));
            sweeps = sweeps(run, routes, present, settings);
        }
        ConversionDriver second = new ConversionDriver(root, sweeps.second, true);
        changed |= second.run();
        // The drivers reconcile only their own casts, not those that earlier passes left.
        if (present.contains(run.context().definitions().op(BuiltinOps.UNREALIZED_CONVERSION_CAST))) {
            changed |= Casts.reconcile(root);
        }
        second.rejectLeftovers(kind -> !routes.isLegal(kind), routes::whyUnclaimed);
        changed |= PortableSpelling.respellWithin(root, present);
        run.changedIf(changed);
    }

    private Sweeps sweeps(PassRun run, Routes routes, List<OpKind> present, Settings settings) {
        List<LoweringTags> needed = routes.from(present, argumentDialects(run.op()));
        return run.shared(
                List.of(this, needed, settings),
                Sweeps.class,
                () -> new Sweeps(needed, routes, run.context(), settings));
    }

    /** A function may take a dialect's type and have none of its operations, yet need its lowering's type rules. */
    private Set<String> argumentDialects(Operation root) {
        Set<String> dialects = new HashSet<>();
        for (Region body : root.regions()) {
            for (Operation op = body.isEmpty() ? null : body.entry().first(); op != null; op = op.next()) {
                Block entry = op.regionCount() == 0 ? null : op.region(0).first();
                for (int i = 0; entry != null && i < entry.argumentCount(); i++) {
                    if (entry.argument(i).type() instanceof DialectType type) {
                        dialects.add(type.definition().dialectName());
                    }
                }
            }
        }
        dialects.removeAll(goal);
        return dialects;
    }
}
