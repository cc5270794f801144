package dev.sluice.pass.lowerto;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.text.IrText;
import dev.sluice.pass.lowerto.fixture.impl.GoalDialect;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.extension.Extension;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.PassManager;
import dev.sluice.transform.pass.PassOption;
import dev.sluice.transform.pass.PassPipeline;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LowerToTest {
    private static final Setting<Boolean> FAST = Setting.of(PassOption.bool("fast", false, "A test setting"));

    private final List<Extension> installed = new ArrayList<>(List.of(LowerTo.DEFINITION));
    private final List<String> used = new ArrayList<>();

    /** Installs a lowering that replaces one operation with an unregistered other. */
    private void install(Lowering.Draft draft, String from, String to) {
        installed.add(draft.rules(rules -> {
            used.add(to);
            rules.add(from, (op, conversion) -> {
                String name = to + (conversion.settings().get(FAST) ? "_fast" : "");
                conversion.create(conversion.draft(op.context().definitions().unregisteredOp(name)));
                conversion.erase(op);
                return true;
            });
        }));
    }

    /** Lowers a module that holds one operation, and gives the name of what that became. */
    private String lower(String options, String target, String opName) {
        Context context = Context.of(new GoalDialect());
        context.allowUnregistered(true);
        String input = "goal.module \"" + target + "\" {\n\"" + opName + "\"() : () -> ()\n}";
        Operation module = IrText.parseModule(context.addSource("input", input.getBytes(UTF_8)));
        PassPipeline pipeline = PassPipeline.parse(
                "builtin.module(goal.module(lower-to{" + options + "}))",
                Extensions.of(installed.toArray(new Extension[0])),
                context);
        new PassManager(pipeline).verifyEach(false).run(module, warning -> {});
        return module.region(0)
                .entry()
                .terminator()
                .region(0)
                .entry()
                .terminator()
                .name();
    }

    @Test
    void chainsOnlyTheLoweringsThatLeadToTheGoal() {
        install(Lowering.named("high").takes("high").gives("middle"), "high.op", "middle.op");
        install(Lowering.named("middle").takes("middle").gives("goal"), "middle.op", "goal.op");
        install(Lowering.named("astray").takes("high").gives("elsewhere"), "high.op", "elsewhere.op");
        install(Lowering.named("unneeded").takes("absent").gives("goal"), "absent.op", "goal.other");
        assertThat(lower("dialects=goal", "", "high.op")).isEqualTo("goal.op");
        assertThat(used).containsExactly("middle.op", "goal.op");
    }

    @Test
    void installsALoweringOnSightOnlyOnceItsOperationIsMade() {
        install(Lowering.named("common").takesOps("high.common").gives("middle"), "high.common", "middle.op");
        install(Lowering.named("odd").takesOps("high.odd").gives("middle"), "high.odd", "middle.rare");
        install(Lowering.named("middle").takes("middle").gives("goal"), "middle.op", "goal.op");
        install(Lowering.named("rare").takesOps("middle.rare").gives("goal").onSight(), "middle.rare", "goal.rare");
        install(Lowering.named("late").takesOps("high.late").gives("goal", "middle"), "high.late", "middle.rare");
        assertThat(lower("dialects=goal", "", "high.common")).isEqualTo("goal.op");
        assertThat(used).doesNotContain("goal.rare");
        assertThat(lower("dialects=goal", "", "high.odd")).isEqualTo("goal.rare");
        assertThat(lower("dialects=goal", "", "high.late")).isEqualTo("goal.rare");
    }

    @Test
    void aTieIsAnErrorUntilOneIsPreferred() {
        install(Lowering.named("one").takes("high").gives("goal"), "high.op", "goal.one");
        install(Lowering.named("two").takes("high").gives("goal"), "high.op", "goal.two");
        assertThatThrownBy(() -> lower("dialects=goal", "", "high.op"))
                .hasMessageContaining("input:2:1: error: 'high.op' op is taken by both 'one' and 'two'");
        assertThat(lower("dialects=goal prefer=two", "", "high.op")).isEqualTo("goal.two");
    }

    @Test
    void theTargetChoosesAndAPreferenceBeatsAnEarlyRewrite() {
        install(Lowering.named("expand").takes("high").gives("middle"), "high.op", "middle.op");
        install(Lowering.named("middle").takes("middle").gives("goal"), "middle.op", "goal.expanded");
        install(Lowering.named("red").takes("high").gives("goal").target("red"), "high.op", "goal.red");
        install(Lowering.named("library").takes("high").gives("goal").onRequest(), "high.op", "goal.library");
        assertThat(lower("dialects=goal", "red", "high.op")).isEqualTo("goal.red");
        assertThat(lower("dialects=goal", "blue", "high.op")).isEqualTo("goal.expanded");
        assertThat(lower("dialects=goal prefer=library", "blue", "high.op")).isEqualTo("goal.library");
    }

    @Test
    void passesSettingsOn() {
        install(Lowering.named("one").takes("high").gives("goal").settings(FAST), "high.op", "goal.op");
        assertThat(lower("dialects=goal settings=fast=true", "", "high.op")).isEqualTo("goal.op_fast");
        assertThatThrownBy(() -> lower("dialects=goal settings=fats=true", "", "high.op"))
                .hasMessageContaining("no lowering has a setting 'fats'; did you mean 'fast'?");
    }

    @Test
    void saysWhyAnOperationIsLeftOver() {
        install(Lowering.named("astray").takes("high").gives("elsewhere"), "high.op", "elsewhere.op");
        assertThatThrownBy(() -> lower("dialects=goal", "", "high.op"))
                .hasMessageContaining(
                        "input:2:1: error: 'high.op' op cannot be lowered: no installed lowering takes it to goal; 'astray' gives 'elsewhere'");
    }

    @Test
    void checksItsOptionsBeforeAnyWork() {
        install(Lowering.named("one").takes("high").gives("goal"), "high.op", "goal.op");
        assertThatThrownBy(() -> lower("", "", "high.op")).hasMessageContaining("give the option 'dialects'");
        assertThatThrownBy(() -> lower("dialects=gaol", "", "high.op")).hasMessageContaining("did you mean 'goal'?");
        assertThatThrownBy(() -> lower("dialects=goal prefer=onne", "", "high.op"))
                .hasMessageContaining("did you mean 'one'?");
    }
}
