package dev.sluice.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ir.Context;
import dev.sluice.ir.Workers;
import dev.sluice.ir.definition.DialectProvider;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.diagnostic.Source;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class ModuleTextTest {
    private static final String FLOW = """
            "x.f"() ({
            ^entry(%in: i32):
              "x.br"(%in)[^next, ^next] : (i32) -> ()
            ^next(%v: f32):
              "x.use"(%pair#1) <{p = 1}> {note} : (i8) -> ()
              %one, %pair:2 = "x.def"() : () -> (i1, i1, i8)
            }, {
              %other = "x.def"() : () -> i32
            }) : () -> ()
            """;

    private final Context context = context(1);

    private static Context context(int threads) {
        Context context = new Context(DialectProvider.of(), new Workers(threads));
        context.allowUnregistered(true);
        return context;
    }

    private String reprint(String text, PrintOptions options) {
        return IrText.print(IrText.parseModule(context, text), options) + "\n";
    }

    @Test
    void siblingRegionsShareNumbersInTheCustomForm() {
        assertThat(reprint(FLOW, PrintOptions.DEFAULT)).isEqualTo("""
                module {
                  "x.f"() ({
                  ^bb0(%arg0: i32):
                    "x.br"(%arg0)[^bb1, ^bb1] : (i32) -> ()
                  ^bb1(%0: f32):  // 2 preds: ^bb0, ^bb0
                    "x.use"(%1#2) <{p = 1 : i64}> {note} : (i8) -> ()
                    %1:3 = "x.def"() : () -> (i1, i1, i8)
                  }, {
                    %0 = "x.def"() : () -> i32
                  }) : () -> ()
                }
                """);
    }

    @Test
    void laterRegionsAreNumberedFirstInTheGenericForm() {
        assertThat(reprint(FLOW, PrintOptions.GENERIC))
                .contains("^bb1(%1: f32)", "%2:3 = ", "%0 = \"x.def\"() : () -> i32");
    }

    @Test
    void aliasesAreDefinedBeforeTheirUsersAndTrailingLocationsAfter() {
        String text = """
                #shift = affine_map<(i) -> (i + 1)>
                module {
                  "x.a"() {at = loc(callsite("f" at "g")), m = #shift} : () -> () loc(#later)
                } loc(unknown)
                #inner = loc("a.py":1:2)
                #later = loc("name"(#inner))
                """;
        assertThat(reprint(text, PrintOptions.DEFAULT.withDebugInfo(true))).isEqualTo("""
                #loc2 = loc("f")
                #loc3 = loc("g")
                #map = affine_map<(d0) -> (d0 + 1)>
                #loc5 = loc(callsite(#loc2 at #loc3))
                module {
                  "x.a"() {at = #loc5, m = #map} : () -> () loc(#loc4)
                } loc(#loc)
                #loc = loc(unknown)
                #loc1 = loc("a.py":1:2)
                #loc4 = loc("name"(#loc1))
                """);
        assertThat(reprint(text, PrintOptions.DEFAULT.withLocalScope(true))).doesNotContain("#");
    }

    @Test
    void resourcesKeepTheirBytes() {
        String text = """
                module {
                  "x.a"() {w = dense_resource<weights> : tensor<2xi8>} : () -> ()
                }

                {-#
                  dialect_resources: {
                    builtin: {
                      weights: "0x01000000AB0C"
                    }
                  }
                #-}
                """;
        assertThat(reprint(text, PrintOptions.DEFAULT)).isEqualTo(text);
    }

    @Test
    void anyNumberOfThreadsPrintsTheSame() {
        StringBuilder text = new StringBuilder().append("%shared").append(" = \"x.def\"() : () -> i32\n");
        for (int i = 0; i < 2500; i++) {
            text.append(FLOW).append("\"x.a\"(%shared) {m = affine_map<() -> (" + i % 7 + ")>} : (i32) -> ()\n");
        }
        for (PrintOptions options : List.of(PrintOptions.DEFAULT, PrintOptions.GENERIC.withDebugInfo(true))) {
            String parallel = IrText.print(IrText.parseModule(context(3), text.toString()), options) + "\n";
            assertThat(parallel).isEqualTo(reprint(text.toString(), options));
        }
    }

    @Test
    void aPartOfAFileCountsLinesFromItsTop() {
        byte[] bytes = "\uFEFFmodule {\r\n} // one\r\n  module {}\r\n".getBytes(UTF_8);
        Source source = context.addSource("parts.mlir", bytes);
        int split = bytes.length - "  module {}\r\n".length();
        assertThat(IrText.parseModule(source, 0, split).location()).hasToString("loc(\"parts.mlir\":1:1)");
        assertThat(IrText.parseModule(source, split, bytes.length).location()).hasToString("loc(\"parts.mlir\":3:3)");
    }

    @Test
    void errorsPointAtTheCause() {
        """
        "x.a"(%v) : (i1) -> () => 1:7: error: use of undeclared SSA value '%v'
        %v = "x.a"() : () -> i1 %v = "x.a"() : () -> i1 => 1:25: error: redefinition of SSA value '%v'
        %v = "x.a"() : () -> i1 "x.b"(%v) : (i8) -> () => 1:31: error: '%v' is used as i8, but has the type i1
        %v:2 = "x.a"() : () -> i1 => 1:1: error: 'x.a' has 1 results, but 2 are named
        "x.a"() ({ "x.br"()[^gone] : () -> () }) : () -> () => 1:21: error: this region has no block '^gone'
        builtin.modul {} => did you mean 'builtin.module'?
        tosa.add %a, %b => unknown dialect 'tosa'
        "x.a"() : () -> () loc(#nowhere) => 1:24: error: undefined alias '#nowhere'
        """.lines().map(line -> line.split(" => ")).forEach(
                pair -> assertThatThrownBy(() -> IrText.parseModule(context, pair[0]))
                        .isInstanceOf(DiagnosticException.class)
                        .hasMessageContaining(pair[1]));
    }

    @Test
    void unknownDialectsNeedPermission() {
        assertThatThrownBy(() -> IrText.parseModule(Context.of(), FLOW))
                .hasMessageContaining("--allow-unregistered-dialect");
    }

    @Test
    void nestingIsLimited() throws Exception {
        FutureTask<?> task = new FutureTask<>(this::nestDeeply, null);
        new Thread(null, task, "deep", Workers.STACK_BYTES).start();
        task.get();
    }

    private void nestDeeply() {
        assertThat(reprint("module {".repeat(1000) + "}".repeat(1000), PrintOptions.DEFAULT))
                .hasLineCount(2000);
        for (String opener : List.of("module {", "\"x.a\"() ({")) {
            assertThatThrownBy(() -> IrText.parseModule(context, opener.repeat(100_000)))
                    .hasMessageContaining("levels deep");
        }
        for (String opener : List.of("[", "{a = ", "tuple<", "(")) {
            assertThatThrownBy(() -> IrText.parseAttribute(context, opener.repeat(100_000)))
                    .hasMessageContaining("levels deep");
        }
    }

    @Test
    void damagedTextIsAnErrorOrReadsBack() {
        String text = FLOW + """
                "x.a"() {a = dense<[[1.5, 0x7F]]> : tensor<1x2xf32>, b = sparse<[[0]], [(1,2)]> : tensor<2xcomplex<i8>>,
                  c = affine_set<(i)[n] : (i * 2 >= n)>, d = memref<?xi1, strided<[2], offset: ?>, #x.y<"z">>,
                  e = array<i32: -1>, f = @a::@"b", g = dense_resource<r> : vector<[2]xi8>} : () -> () loc(#l)
                #l = loc(fused<distinct[0]<>>["f":1:2 to :3])
                """;
        Random random = new Random(4);
        int accepted = 0;
        for (int i = 0; i < 5000; i++) {
            int at = random.nextInt(text.length() - 3);
            String damaged = text.substring(0, at)
                    + text.charAt(random.nextInt(text.length()))
                    + text.substring(at + random.nextInt(3));
            String printed;
            try {
                printed = reprint(damaged, PrintOptions.GENERIC);
            } catch (DiagnosticException refused) {
                continue;
            }
            accepted++;
            assertThat(reprint(printed, PrintOptions.GENERIC)).isEqualTo(printed);
        }
        assertThat(accepted).isBetween(100, 4000);
    }
}
