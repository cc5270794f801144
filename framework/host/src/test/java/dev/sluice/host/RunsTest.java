package dev.sluice.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ir.Cancellation;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.verify.Verifier;
import dev.sluice.transform.pass.Pass;
import dev.sluice.transform.pass.PassDefinition;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What an application can do about a run: add passes to it, stop it, and call it with little stack. */
@Timeout(60)
class RunsTest extends HostTestBase {
    private static final String TWO_MODULES = "module @a {}\nmodule @b {}\n";
    private static final String ENDLESS = "steps: [{nest: builtin.module, steps: [endless]}]";

    private final CountDownLatch bothRunning = new CountDownLatch(2);
    private final Set<Thread> used = ConcurrentHashMap.newKeySet();
    private final Sluice sluice = Sluice.builder()
            .bundles(stock)
            .threads(2)
            .pass(pass("endless", run -> {
                used.add(Thread.currentThread());
                bothRunning.countDown();
                while (true) {
                    // Only the framework checks for cancellation here.
                    Verifier.verify(run.op());
                }
            }))
            .pass(pass("mark", run -> run.op().setAttribute("own.mark", UnitAttr.of(run.context()))))
            .start();

    private static PassDefinition pass(String name, Pass pass) {
        return PassDefinition.named(name).running(pass);
    }

    @AfterEach
    void noThreadIsLeft() {
        assertThat(used).noneMatch(Thread::isAlive);
        sluice.close();
    }

    /** Starts a run that never ends, stops it once both its threads are at work, and returns what it threw. */
    private AbstractThrowableAssert<?, ?> assertStopped(Pipeline endless, Consumer<Thread> stop)
            throws InterruptedException {
        FutureTask<Result> run = new FutureTask<>(() -> run(endless, TWO_MODULES));
        Thread caller = new Thread(run);
        caller.start();
        bothRunning.await();
        stop.accept(caller);
        return assertThatThrownBy(run::get).cause().isInstanceOf(CancellationException.class);
    }

    @Test
    void aCancellationStopsEveryThreadOfARunAndNoOtherRun() throws InterruptedException {
        Cancellation cancellation = new Cancellation();
        assertStopped(pipeline(sluice, ENDLESS).cancelledBy(cancellation), caller -> cancellation.cancel())
                .hasMessage("the run was cancelled");

        Pipeline mark = pipeline(sluice, "steps: [mark]");
        assertThatThrownBy(() -> run(mark.cancelledBy(cancellation), UNITS)).isInstanceOf(CancellationException.class);
        assertThat(mark.print(run(mark, UNITS).module())).contains("own.mark");
    }

    @Test
    void interruptingTheCallerStopsARun() throws InterruptedException {
        assertStopped(pipeline(sluice, ENDLESS), Thread::interrupt).hasMessageContaining("interrupted");
    }

    @Test
    void closingTheHostStopsARunAndRefusesTheNext() throws InterruptedException {
        Pipeline endless = pipeline(sluice, ENDLESS);
        assertStopped(endless, caller -> sluice.close()).hasMessage("the host was closed");
        assertThatThrownBy(() -> run(endless, UNITS)).hasMessage("the host is closed");
    }

    @Test
    void aRunStopsWhenItsTimeIsUp() {
        assertThatThrownBy(() -> run(pipeline(sluice, ENDLESS).within(Duration.ofMillis(200)), TWO_MODULES))
                .isInstanceOf(CancellationException.class)
                .hasMessage("the run took more than its 200 ms");
        assertThat(run(pipeline(sluice, "steps: [mark]").within(Duration.ofDays(400_000)), UNITS)
                        .warnings())
                .isEmpty();
    }

    @Test
    void anEditNamesAPassOfTheApplicationBeforeAndAfterASwap() {
        write("base.yaml", "steps: [greet]");
        Pipeline edited = sluice.pipeline(
                folder.resolve("unwritten.yaml"), "{extends: base.yaml, edits: [{replace: greet, steps: [mark]}]}");
        assertThat(edited.print(run(edited, UNITS).module())).contains("own.mark");
        sluice.replace(stock);
        assertThat(edited.print(run(edited, UNITS).module())).contains("own.mark");
    }

    @Test
    void aPassOfTheApplicationMayNotHideABundles() {
        try (Sluice clashing =
                Sluice.builder().bundles(stock).pass(pass("greet", run -> {})).start()) {
            assertRefused(() -> pipeline(clashing, "steps: [greet]").passes())
                    .hasMessageContaining("both the application and the bundle");
        }
    }

    @Test
    void deepInputDoesNotUseTheCallersStack() throws Exception {
        Pipeline mark = pipeline(sluice, "steps: [mark]");
        IntFunction<String> nested = depth -> "module {".repeat(depth) + "}".repeat(depth);
        FutureTask<String> work = new FutureTask<>(() -> {
            assertRefused(() -> run(mark, nested.apply(100_000))).hasMessageContaining("nest");
            return mark.print(mark.run(sluice.carryOver(mark.parse("deep.mlir", nested.apply(1000))))
                    .module());
        });
        new Thread(null, work, "small", 192 << 10).start();
        assertThat(work.get().lines()).hasSize(2000);
    }
}
