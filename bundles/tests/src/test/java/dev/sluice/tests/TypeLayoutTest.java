package dev.sluice.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.ir.Context;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.type.Type;
import dev.sluice.testkit.TestHost;
import dev.sluice.testkit.Tools;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Compares the sizes and offsets of random types with what LLVM works out for PTX. */
class TypeLayoutTest {
    private static final List<String> SCALARS = List.of(
            "i1",
            "i7",
            "i8",
            "i16",
            "i24",
            "i32",
            "i48",
            "i64",
            "i65",
            "i128",
            "i256",
            "i512",
            "f16",
            "bf16",
            "f32",
            "f64",
            "!llvm.ptr<3>");

    private final Random random = new Random(1);

    @Test
    void agreesWithLlvm() {
        Context context = TestHost.sluice().newContext();
        StringBuilder module =
                new StringBuilder("module attributes {llvm.target_triple = \"nvptx64-nvidia-cuda\"} {\n");
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            Type type = IrText.parseType(context, "!llvm.struct<(i8, " + randomType(3) + ", i8)>");
            int field = 1 + random.nextInt(2);
            expected.add("ret i64 " + (TypeLayout.size(type) + TypeLayout.fieldOffset(type, field)));
            module.append("""
                    llvm.func @f%d() -> i64 {
                      %%0 = llvm.mlir.zero : !llvm.ptr
                      %%1 = llvm.getelementptr %%0[1, %d] : (!llvm.ptr) -> !llvm.ptr, %s
                      %%2 = llvm.ptrtoint %%1 : !llvm.ptr to i64
                      llvm.return %%2 : i64
                    }
                    """.formatted(i, field, type));
        }
        byte[] ir = TestHost.run("translate --mlir-to-llvmir", module + "}")
                .orFail()
                .bytes();
        String folded = Tools.run("opt", List.of("-S", "-passes=instsimplify"), ir)
                .orFail()
                .text();
        assertThat(folded.lines().map(String::strip).filter(line -> line.startsWith("ret")))
                .containsExactlyElementsOf(expected);
    }

    private String randomType(int depth) {
        String scalar = SCALARS.get(random.nextInt(SCALARS.size()));
        return switch (random.nextInt(depth == 0 ? 2 : 5)) {
            case 0 -> scalar;
            case 1 -> "vector<" + (1 + random.nextInt(9)) + "x" + scalar + ">";
            case 2 -> "!llvm.array<" + random.nextInt(4) + " x " + randomType(depth - 1) + ">";
            case 3 -> "!llvm.struct<packed (" + randomType(depth - 1) + ", " + randomType(depth - 1) + ")>";
            default -> "!llvm.struct<(" + randomType(depth - 1) + ", " + randomType(depth - 1) + ")>";
        };
    }
}
