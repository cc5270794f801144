package dev.sluice.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.bytecode.Bytecode;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Source;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.PrintOptions;
import dev.sluice.ir.verify.Verifier;
import dev.sluice.testkit.TestHost;
import dev.sluice.testkit.Tools;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Bytecode keeps everything, agrees with mlir-opt, and survives damage. */
class BytecodeTest {
    private static final String SHOW = "--mlir-print-op-generic --mlir-print-debuginfo --allow-unregistered-dialect";
    private static final String EMIT = "--emit-bytecode --allow-unregistered-dialect";
    private static final String SAMPLE = """
            func.func @f(%a: i32 loc("a"), %m: memref<?x4xf32, strided<[8, 1]>, 3>, %i: index, %p: !llvm.ptr) -> i32 {
              cf.br ^define
            ^use:
              %twice = llvm.add %sum, %sum overflow<nsw, nuw> : i32 loc(callsite("g"("k.c":1:2) at fused<"m">["k.c":3:4 to 5:6, "k.c":7:1 to :9]))
              return %twice : i32
            ^define:
              %sum = scf.for %k = %i to %i step %i iter_args(%s = %a) -> i32 {
                %next = arith.addi %s, %a : i32
                scf.yield %next : i32
              }
              %buffer = memref.alloc(%i) {alignment = 16} : memref<?xf32>
              %q = llvm.getelementptr inbounds %p[1] : (!llvm.ptr) -> !llvm.ptr, f32
              %loaded = llvm.load %q : !llvm.ptr -> f32
              llvm.store %loaded, %p : f32, !llvm.ptr
              %flat = affine.linearize_index disjoint [%i, %i] by (4, 8) : index
              %loose = affine.linearize_index [%i, %i] by (4, 8) : index
              cf.br ^use
            }
            "other.op"() <{held = 1}> ({}, {"other.end"() : () -> ()}) {
              numbers = [-1 : i7, -2 : si16, 5 : index, -3 : i128, 18446744073709551615 : ui64, 1.5 : bf16, -2.0 : f80, 0.5 : f8E5M2],
              bits = [dense<[true, false, true, true, false, false, false, false, true]> : vector<9xi1>, dense<true> : vector<20xi1>],
              dense = [dense<[1, 2]> : tensor<2xi17>, dense<(1.0, 2.0)> : tensor<3xcomplex<f32>>, dense<> : tensor<0xi8>],
              more = [array<i1: true, false>, array<f64>, dense<["a", "b"]> : tensor<2x!other.s>, sparse<[[1]], [7]> : tensor<4xi8>],
              names = [@a, @a::@b, "\\00\\FF", "typed" : i8, unit, {k = distinct[0]<1>}, distinct[0]<1>, distinct[1]<1>],
              types = [vector<2x[4]xf16>, tensor<*xf64>, tensor<?xi1, "e">, memref<*xi8, 1>, tuple<none, f128>],
              blobs = [dense_resource<kept> : tensor<2xi16>, dense_resource<elided> : tensor<2xi16>]} : () -> ()
            {-# dialect_resources: {builtin: {kept: "0x0800000001000200"}} #-}
            """;

    private static byte[] ours(String flags, byte[] input) {
        return TestHost.run(List.of(("opt " + flags).split(" ")), input)
                .orFail()
                .bytes();
    }

    private static byte[] theirs(String flags, byte[] input) {
        return Tools.run("mlir-opt", List.of(flags.split(" ")), input).orFail().bytes();
    }

    private static String shown(byte[] input) {
        return new String(ours(SHOW, input), UTF_8);
    }

    private static Context context() {
        Context context = TestHost.sluice().newContext();
        context.allowUnregistered(true);
        return context;
    }

    @Test
    void keepsEverything() {
        byte[] text = SAMPLE.getBytes(UTF_8);
        byte[] bytecode = ours(EMIT, text);
        assertThat(Bytecode.matches(bytecode)).isTrue();
        assertThat(shown(bytecode)).isEqualTo(shown(text));
    }

    @Test
    void readsWhatMlirWrites() {
        byte[] text = SAMPLE.getBytes(UTF_8);
        assertThat(shown(theirs(EMIT, text))).isEqualTo(shown(text));
    }

    @Test
    void writesWhatMlirReads() {
        byte[] text = SAMPLE.getBytes(UTF_8);
        assertThat(new String(theirs(SHOW, ours(EMIT, text)), UTF_8)).isEqualTo(new String(theirs(SHOW, text), UTF_8));
    }

    @Test
    void keepsADistinctAttributeThatDialectAttributesShare() {
        byte[] text = """
                #domain = #llvm.alias_scope_domain<id = distinct[0]<>>
                module attributes {x.a = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>,
                                   x.b = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>} {}
                """.getBytes(UTF_8);
        assertThat(shown(ours(EMIT, text))).isEqualTo(shown(text));
    }

    @Test
    void respellsACopyForMlir() {
        Operation module = IrText.parseFragment(
                context(),
                "%d = rocdl.mfma.f32.4x4x1f32 %a, %b, %c, 0, 0, 0 : (f32, f32, vector<4xf32>) -> vector<4xf32>");
        String before = IrText.print(module);
        assertThat(new String(theirs(SHOW, Bytecode.write(module)), UTF_8))
                .contains("(f32, f32, vector<4xf32>, i32, i32, i32)");
        assertThat(IrText.print(module)).isEqualTo(before);
    }

    @Test
    void runCompilesBytecode() {
        byte[] text = "gpu.module @m { gpu.func @k() kernel { gpu.return } }".getBytes(UTF_8);
        assertThat(TestHost.run(List.of("run", "nvvm", "-"), ours(EMIT, text))
                        .orFail()
                        .text())
                .contains(".entry k");
    }

    @Test
    void refusesAnotherVersion() {
        byte[] old = theirs("--emit-bytecode --emit-bytecode-version=5", "module {}".getBytes(UTF_8));
        assertThat(TestHost.run(List.of("opt"), old).errors()).contains("bytecode version 5, and only version 6");
    }

    @Test
    void refusesNestingPastTheLimit() {
        Context context = context();
        Attribute nested = UnitAttr.of(context);
        List<Attribute> levels = new ArrayList<>();
        for (int i = 0; i < IrText.MAX_NESTING; i++) {
            nested = ArrayAttr.of(context, List.of(nested));
            levels.add(nested);
        }
        for (Attribute tooDeep : List.of(nested, ArrayAttr.of(context, levels))) {
            Operation module = IrText.parseModule(context, "module {}");
            module.setAttribute("x.deep", tooDeep);
            assertThat(TestHost.run(List.of("opt"), Bytecode.write(module)).errors())
                    .contains("levels deep");
        }
    }

    @Test
    void refusesEveryTruncation() {
        Context context = context();
        byte[] whole = ours(EMIT, SAMPLE.getBytes(UTF_8));
        for (int length = 0; length < whole.length; length++) {
            Source cut = new Source(context, "cut", Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> Bytecode.read(cut)).isInstanceOf(DiagnosticException.class);
        }
    }

    @Test
    void damageIsADiagnosticOrValidIr() {
        Context context = context();
        byte[] text = SAMPLE.getBytes(UTF_8);
        Random random = new Random(6);
        for (byte[] whole : List.of(ours(EMIT, text), theirs(EMIT, text))) {
            int refused = 0;
            for (int round = 0; round < 5000; round++) {
                byte[] damaged = whole.clone();
                for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
                    damaged[random.nextInt(damaged.length)] =
                            (byte) (random.nextBoolean() ? random.nextInt() : random.nextInt(64));
                }
                try {
                    Operation module = Bytecode.read(new Source(context, "damaged", damaged));
                    Verifier.verify(module);
                    assertThat(IrText.print(module, PrintOptions.DEFAULT)).contains("module");
                } catch (DiagnosticException expected) {
                    refused++;
                }
            }
            assertThat(refused).isBetween(2500, 4999);
        }
    }
}
