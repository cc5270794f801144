package dev.sluice.tests.inference;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.testkit.TestHost;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Types that are erased from valid programs must come back as they were. */
class ErasedTypesTest {
    private static final List<String> TYPES = List.of("i8", "i32", "i64", "index");

    @Test
    void anySubsetOfDerivedTypesComesBack() {
        for (int seed = 0; seed < 40; seed++) {
            String program = program(new Random(seed));
            Random erasing = new Random(~seed);
            Pattern erasable = Pattern.compile("«(\\w+)»");
            String whole = erasable.matcher(program).replaceAll("$1");
            String erased =
                    erasable.matcher(program).replaceAll(type -> erasing.nextInt(4) > 0 ? "!infer.unknown" : "$1");
            String expected = opt("", whole);
            for (String text : List.of(erased, opt("", erased), opt("--mlir-print-op-generic", erased))) {
                assertThat(opt("--infer-types", text))
                        .as("seed %d:%n%s", seed, text)
                        .isEqualTo(expected);
            }
        }
    }

    @Test
    void aLongChainResolvesFromItsLastUse() {
        int length = 20_000;
        StringBuilder text = new StringBuilder("func.func @f(%v0: !infer.unknown) -> f16 {\n");
        for (int i = 0; i < length; i++) {
            text.append("%v" + (i + 1) + " = arith.negf %v" + i + " : !infer.unknown\n");
        }
        text.append("return %v" + length + " : !infer.unknown }");
        assertThat(opt("--infer-types", text.toString()))
                .contains("@f(%arg0: f16)")
                .doesNotContain("unknown");
    }

    private static String opt(String flags, String text) {
        return TestHost.run("opt " + flags, text).orFail().text();
    }

    /** One value goes through random steps. Each type between guillemets follows from the others. */
    private static String program(Random random) {
        String type = TYPES.get(random.nextInt(TYPES.size()));
        List<String> steps = List.of(
                "NEW = arith.addi OLD, %v0 : T",
                "NEWc = arith.cmpi eq, OLD, OLD : T\nNEW = arith.select NEWc, OLD, %v0 : T",
                "NEW = func.call @same(OLD) : (T) -> T",
                "cf.br ^NEXT(OLD : T)\n^NEXT(NEW: T):",
                "NEW = scf.if %c -> (T) { scf.yield OLD : T } else { scf.yield %v0 : T }",
                "NEW = scf.for NEWi = OLD to OLD step OLD iter_args(NEWa = OLD) -> (T) : T { scf.yield NEWi : T }",
                "NEW = scf.while (NEWa = OLD) : (T) -> T { scf.condition(%c) NEWa : T } do { ^b(NEWb: T): scf.yield NEWb : T }",
                "NEWv = vector.broadcast OLD : T to vector<2x" + type
                        + ">\nNEW = vector.extract NEWv[1] : T from vector<2x" + type + ">");
        StringBuilder text = new StringBuilder();
        text.append("func.func @same(%a: T) -> T { return %a : T }\n");
        text.append(
                "func.func @f(%v0: T, %c: i1) -> " + type + " {\n%r = func.call @same(%v0) : (T) -> " + type + "\n");
        int count = 12;
        for (int i = 0; i < count; i++) {
            String step = steps.get(random.nextInt(steps.size()));
            text.append(step.replace("OLD", "%v" + i)
                            .replace("NEW", "%v" + (i + 1))
                            .replace("NEXT", "b" + i))
                    .append('\n');
        }
        text.append("return %v" + count + " : T }");
        return text.toString().replaceAll("\\bT\\b", "«" + type + "»");
    }
}
