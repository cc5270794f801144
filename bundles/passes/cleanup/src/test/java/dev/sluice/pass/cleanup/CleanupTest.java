package dev.sluice.pass.cleanup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.verify.Verifier;
import dev.sluice.pass.cleanup.fixture.impl.TDialect;
import dev.sluice.plugin.Contributions;
import dev.sluice.transform.extension.Extension;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.pass.PassDefinition;
import dev.sluice.transform.pass.PassManager;
import dev.sluice.transform.pass.PassPipeline;
import org.junit.jupiter.api.Test;

class CleanupTest {
    private final Context context = Context.of(new TDialect());

    private Operation run(String passes, String input) {
        Extensions extensions = Extensions.of(Contributions.of(CleanupModule.class)
                .extensions(PassDefinition.class.getName())
                .values()
                .toArray(new Extension[0]));
        Operation module = IrText.parseModule(context.addSource("input", input.getBytes(UTF_8)));
        Verifier.verify(module);
        new PassManager(PassPipeline.parse("builtin.module(" + passes + ")", extensions, context))
                .run(module, warning -> {});
        return module;
    }

    private void check(String passes, String input, String expected) {
        assertThat(run(passes, input)).hasToString(run("", expected).toString());
    }

    private static String function(String head, String body) {
        return "t.func " + head + " {\n^entry(%x: i32):\n" + body + "\n}\n";
    }

    @Test
    void cseSwapsOnlyCommutativeOperands() {
        check("cse", function("@f", """
                %y = t.sub %x, %x
                %a = t.add %x, %y
                %b = t.add %y, %x
                %c = t.sub %x, %y
                %d = t.sub %y, %x
                %dead = t.add %c, %d
                %e = t.swap %a, %b
                %f = t.swap %c, %d
                t.return %x"""), function("@f", """
                %y = t.sub %x, %x
                %a = t.add %x, %y
                %c = t.sub %x, %y
                %d = t.sub %y, %x
                %e = t.swap %a, %a
                %f = t.swap %c, %d
                t.return %x"""));
    }

    @Test
    void cseMergesReadsWithNoWriteBetweenAndNeverConvergentOperations() {
        check("cse", function("@f", """
                %a = t.load %x, %x
                %b = t.load %x, %x
                %s = t.shuffle %a, %b
                %t = t.shuffle %a, %b
                %c = t.load %x, %x
                %w = t.scope { %v = t.swap %s, %t  t.yield %v }
                %d = t.load %x, %x
                %e = t.add %c, %d
                t.return %e"""), function("@f", """
                %a = t.load %x, %x
                %s = t.shuffle %a, %a
                %t = t.shuffle %a, %a
                %c = t.load %x, %x
                %w = t.scope { %v = t.swap %s, %t  t.yield %v }
                %d = t.load %x, %x
                %e = t.add %c, %d
                t.return %e"""));
    }

    @Test
    void cseFollowsDominance() {
        String branches = """
                %a = t.add %x, %x
                t.br () ^left, ^right
                ^left:
                AGAIN
                t.return %l
                ^right:
                %r = t.sub %a, %x
                t.return %r""";
        check(
                "cse",
                function("@f", branches.replace("AGAIN", "%b = t.add %x, %x\n%l = t.sub %b, %x")),
                function("@f", branches.replace("AGAIN", "%l = t.sub %a, %x")));
    }

    @Test
    void cseComparesRegions() {
        check("cse", function("@f", """
                %a = t.scope { %v = t.add %x, %x  t.yield %v }
                %b = t.scope { %v = t.add %x, %x  t.yield %v }
                %c = t.scope { %v = t.add %x, %x  t.yield %x }
                %d = t.swap %b, %c
                t.return %a"""), function("@f", """
                %a = t.scope { %v = t.add %x, %x  t.yield %v }
                %c = t.scope { t.yield %x }
                %d = t.swap %a, %c
                t.return %a"""));
    }

    @Test
    void inlinesBottomUpAndErasesDeadPrivateCallees() {
        String input = function("@top", "%r = t.call @middle(%x)\nt.return %r")
                + function("\"private\" @middle", "%a = t.call @leaf(%x)\n%b = t.call @leaf(%a)\nt.return %b")
                + function("\"private\" @leaf", "%a = t.add %x, %x\nt.return %a");
        check("inline", input, function("@top", "%a = t.add %x, %x\n%b = t.add %a, %a\nt.return %b"));
        Operation first = run("inline", input)
                .region(0)
                .entry()
                .terminator()
                .region(0)
                .entry()
                .first();
        assertThat(first.error("is here").getMessage()).containsSubsequence("input:14:", "input:8:", "input:3:");
    }

    @Test
    void leavesRecursionAlone() {
        String input = function("@top", "%r = t.call @even(%x)\n%s = t.call @self(%r)\nt.return %s")
                + function("\"private\" @even", "%r = t.call @odd(%x)\nt.return %r")
                + function("\"private\" @odd", "%r = t.call @even(%x)\nt.return %r")
                + function("\"private\" @self", "%r = t.call @self(%x)\nt.return %r");
        check("inline", input, input);
    }

    @Test
    void inlinesSeveralBlocksOnlyWhereTheyFit() {
        String callee = function("@pick", "t.br () ^a, ^b\n^a:\nt.return %x\n^b:\n%y = t.add %x, %x\nt.return %y");
        String scope = "%s = t.scope { %v = t.call @pick(%r)  t.yield %v }\nt.return %s";
        check(
                "inline{default-pipeline=}",
                callee + function("@top", "%r = t.call @pick(%x)\n" + scope),
                callee + function("@top", """
                t.br () ^a, ^b
                ^a:
                t.br (%x) ^end
                ^b:
                %y = t.add %x, %x
                t.br (%y) ^end
                ^end(%r: i32):
                """ + scope));
    }

    @Test
    void symbolDceFollowsReferencesThroughNestedTables() {
        String top = function("@top", "%r = t.call @inner::@used(%x)\nt.return %r");
        String used = function("\"private\" @used", "t.return %x");
        check(
                "symbol-dce",
                top + function("\"private\" @cycle", "%r = t.call @cycle(%x)\nt.return %r") + "module @inner {" + used
                        + function("\"nested\" @unused", "t.return %x") + "}",
                top + "module @inner {" + used + "}");
    }
}
