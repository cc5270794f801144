package dev.sluice.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.host.Pipeline;
import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.definition.Examples;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.PrintOptions;
import dev.sluice.ir.type.Type;
import dev.sluice.testkit.TestHost;
import dev.sluice.testkit.Tools;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * LLVM compiles the example of every nvvm and rocdl operation, for each chip here that claims it. The system property
 * {@code sluice.test.ops} narrows that to the names that match a regular expression.
 */
class VendorOpsCompileTest {
    /** One of each line of chips that differ in what they have. */
    private static final List<String> NVIDIA = List.of(
            "sm_70", "sm_75", "sm_80", "sm_89", "sm_90", "sm_90a", "sm_100", "sm_100a", "sm_100f", "sm_103a", "sm_110a",
            "sm_120", "sm_120a");

    private static final List<String> AMD = List.of(
            "gfx900", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950", "gfx1010", "gfx1030", "gfx1100", "gfx1150",
            "gfx1201", "gfx1250");

    @TestFactory
    Stream<DynamicTest> nvvm() {
        return tests("nvvm", "nvvm-llvm", NVIDIA);
    }

    @TestFactory
    Stream<DynamicTest> rocdl() {
        return tests("rocdl", "rocdl", AMD);
    }

    private static Stream<DynamicTest> tests(String dialect, String pipelineName, List<String> chips) {
        Pipeline pipeline = TestHost.sluice().pipeline(pipelineName);
        Context context = pipeline.newContext();
        List<Kernel> kernels = requireNonNull(context.definitions().findDialect(dialect)).opNames().stream()
                .filter(name -> name.matches(System.getProperty("sluice.test.ops", ".*")))
                .map(name -> Kernel.of(context.definitions().op(name)))
                .toList();
        DynamicTest covered = DynamicTest.dynamicTest("each is on some chip", () -> assertThat(kernels)
                .filteredOn(kernel -> Collections.disjoint(kernel.chips(), chips))
                .extracting(Kernel::opName)
                .isEmpty());
        return Stream.concat(
                Stream.of(covered),
                chips.stream()
                        .map(chip -> DynamicTest.dynamicTest(chip, () -> {
                            List.of("opt", "llc", "ld.lld").forEach(Tools::require);
                            List<Kernel> claimed = kernels.stream()
                                    .filter(kernel -> kernel.chips().contains(chip))
                                    .toList();
                            assertThat(String.join("\n", failures(pipeline.with("chip", chip), claimed)))
                                    .isEmpty();
                        })));
    }

    /** All in one module, which is halved until each culprit stands alone. */
    private static List<String> failures(Pipeline pipeline, List<Kernel> kernels) {
        String text =
                kernels.stream().map(Kernel::text).collect(Collectors.joining("\n", "gpu.module @all {\n", "\n}"));
        try {
            pipeline.run("examples.mlir", text.getBytes(UTF_8));
            return List.of();
        } catch (DiagnosticException failure) {
            int half = kernels.size() / 2;
            return half == 0
                    ? List.of(kernels.stream().map(Kernel::opName).toList() + ": "
                            + failure.diagnostics().get(0).message())
                    : Stream.of(kernels.subList(0, half), kernels.subList(half, kernels.size()))
                            .flatMap(part -> failures(pipeline, part).stream())
                            .toList();
        }
    }

    /** An example as a kernel: its free values are parameters, and its results are stored so that they are not dead. */
    private record Kernel(String opName, List<String> chips, String text) {
        static Kernel of(OpKind kind) {
            Context context = kind.context();
            String example = requireNonNull(Examples.of(kind), kind.name() + " has no example");
            Operation holder = IrText.parseModule(
                    context,
                    "llvm.func @" + kind.name().replace('.', '_') + "(%out: !llvm.ptr<1>) attributes {"
                            + kind.dialectName() + ".kernel} { llvm.return }");
            Operation function = holder.region(0).entry().terminator();
            Block body = function.region(0).entry();
            Builder builder = new Builder(context).at(body.terminator());
            Set<String> chips = new LinkedHashSet<>(
                    requireNonNull(kind.definition().chips(null), kind.name() + " lacks 'requires'"));
            for (Operation op : IrText.parseFragment(context, example).region(0).entry()) {
                if (op.is("builtin.unrealized_conversion_cast")) {
                    op.result()
                            .replaceAllUsesWith(
                                    builder.addArgument(body, op.result().type()));
                    continue;
                }
                builder.insert(op);
                if (op.kind() == kind) {
                    chips.retainAll(requireNonNull(kind.definition().chips(op)));
                    op.results()
                            .forEach(result -> builder.create(builder.draft("llvm.store")
                                    .operand(result)
                                    .operand(body.argument(0))
                                    .attribute("volatile_", UnitAttr.of(context))));
                }
            }
            String parameters =
                    Value.types(body.arguments()).stream().map(Type::toString).collect(Collectors.joining(", "));
            function.setAttribute(
                    "function_type", TypeAttr.of(IrText.parseType(context, "!llvm.func<void (" + parameters + ")>")));
            return new Kernel(
                    kind.name(), List.copyOf(chips), IrText.print(function, new PrintOptions(false, false, true)));
        }
    }
}
