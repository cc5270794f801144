package dev.sluice.tests.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.dialect.rocdl.AmdChip;
import dev.sluice.dialect.rocdl.MfmaArguments;
import dev.sluice.dialect.rocdl.MfmaOp;
import dev.sluice.dialect.rocdl.MfmaRow;
import dev.sluice.dialect.rocdl.RocdlBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.PrintOptions;
import dev.sluice.ir.type.Type;
import dev.sluice.testkit.Outcome;
import dev.sluice.testkit.TestHost;
import dev.sluice.testkit.Tools;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** The table of MFMAs agrees with LLVM's intrinsics, and serves lookups and builders. */
class MfmaTableTest {
    private final Context context = TestHost.sluice().newContext();
    private final Builder builder = new Builder(context);

    /** A module with one function of the given parameters, in whose body the builder now is. */
    private Operation function(List<Type> parameters) {
        String list = IntStream.range(0, parameters.size())
                .mapToObj(i -> "%p" + i + ": " + parameters.get(i))
                .collect(Collectors.joining(", "));
        Operation module = IrText.parseModule(context, "llvm.func @f(" + list + ") { llvm.return }");
        builder.at(module.region(0).entry().terminator().region(0).entry().terminator());
        return module;
    }

    private Operation use(MfmaRow row) {
        List<Type> types = new ArrayList<>();
        List<String> names = row.family().names();
        for (int i = 0; i < names.size(); i++) {
            if (!MfmaArguments.isImmediate(row.kind(), names.get(i))) {
                types.add(Objects.requireNonNullElse(
                        row.family().type(row.kind(), i), IrText.parseType(context, "vector<8xi32>")));
            }
        }
        Operation module = function(types);
        row.create(builder, List.copyOf(builder.block().arguments()), new int[names.size() - types.size()]);
        return module.region(0).entry().terminator();
    }

    private static Outcome llvmVerifies(String text) {
        return Tools.run("opt", List.of("-passes=verify", "-disable-output"), text.getBytes(StandardCharsets.UTF_8));
    }

    @Test
    void everyRowHasTheSignatureOfItsIntrinsic() {
        List<MfmaRow> rows = MfmaRow.all(context);
        String module = IntStream.range(0, rows.size())
                .mapToObj(i -> IrText.print(use(rows.get(i)), new PrintOptions(false, false, true))
                        .replace("@f(", "@f" + i + "("))
                .collect(Collectors.joining("\n"));
        String exported =
                TestHost.run("translate --mlir-to-llvmir", module).orFail().text();

        assertThat(rows).hasSize(75);
        llvmVerifies(exported).orFail();
        // LLVM marks only the intrinsics that it knows as convergent, and rejects those with other types.
        String known = Tools.run("opt", List.of("-S"), exported.getBytes(StandardCharsets.UTF_8))
                .orFail()
                .text();
        assertThat(known.lines().filter(line -> line.startsWith("; Function Attrs: convergent")))
                .hasSameSizeAs(rows);
        assertThat(llvmVerifies(exported.replace("<4 x i16>", "<4 x bfloat>")).exitCode())
                .isNotZero();
    }

    @Test
    void eachRowIsFoundByItsShapeOnItsChips() {
        for (MfmaRow row : MfmaRow.all(context)) {
            AmdChip chip = AmdChip.all().stream().filter(row::isOn).findFirst().orElseThrow();
            assertThat(MfmaRow.find(
                            context, row.family(), row.m(), row.n(), row.k(), row.blocks(), row.a(), row.b(), chip))
                    .hasToString(row.toString());
        }
    }

    @Test
    void blocksAndChipsTellRowsApart() {
        assertThat(find(32, 4, 1, MfmaRow.Element.BF16, "gfx90a")).hasToString("rocdl.mfma.f32.32x32x4bf16");
        assertThat(find(32, 4, 2, MfmaRow.Element.BF16, "gfx90a")).hasToString("rocdl.mfma.f32.32x32x4bf16.1k");
        assertThat(find(16, 8, 1, MfmaRow.Element.XF32, "gfx942")).hasToString("rocdl.mfma.f32.16x16x8.xf32");
        assertThat(find(16, 8, 1, MfmaRow.Element.XF32, "gfx950")).isNull();
    }

    private @Nullable MfmaRow find(int side, int k, int blocks, MfmaRow.Element element, String chip) {
        return MfmaRow.find(context, MfmaArguments.DENSE, side, side, k, blocks, element, element, AmdChip.named(chip));
    }

    @Test
    void buildersTakeIntsAndGiveOperands() {
        Type sums = IrText.parseType(context, "vector<4xf32>");
        function(List.of(IrText.parseType(context, "vector<4xf16>"), sums));
        Value a = builder.block().argument(0);
        Value d = new RocdlBuilder(builder)
                .mfma(MfmaOp.Variant.MFMA_F32_16X16X16F16, a, a, builder.block().argument(1), 1, 0, 2);

        assertThat(d.type()).isSameAs(sums);
        assertThat(Objects.requireNonNull(d.definingOp()).operands(3, 3))
                .map(operand ->
                        Objects.requireNonNull(operand.constantInteger()).value())
                .containsExactly(1L, 0L, 2L);
    }
}
