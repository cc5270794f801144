package dev.sluice.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.host.Pipeline;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.type.Type;
import dev.sluice.testkit.TestHost;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** An application's own copy of the generated classes works on the IR of a dialect that is a bundle. */
class ClassPathViewsTest {
    private final Pipeline toPtx = TestHost.sluice().pipeline("nvvm");
    private final Context context = toPtx.newContext();

    @Test
    void irFromClassPathBuildersIsFoldedAndCompiledByTheBundle() {
        Operation module = IrText.parseModule(context, """
                gpu.module @built {
                  gpu.func @built(%x: i32, %out: memref<i32>) kernel {
                    memref.store %x, %out[] : memref<i32>
                    gpu.return
                  }
                }
                """);
        List<Operation> stores = new ArrayList<>();
        module.walk(op -> {
            if (op.is("memref.store")) {
                stores.add(op);
            }
        });
        Operation store = stores.get(0);
        Builder builder = new Builder(context).at(store);
        ArithBuilder arith = new ArithBuilder(builder);
        Type i32 = context.types().i32();

        Value foldedAtOnce = arith.muli(arith.constant(IntegerAttr.of(i32, 6)), arith.constant(IntegerAttr.of(i32, 7)));
        assertThat(foldedAtOnce.constant()).isSameAs(IntegerAttr.of(i32, 42));
        builder.folding(false);
        Value foldedLater = arith.addi(foldedAtOnce, arith.constant(IntegerAttr.of(i32, 1000)));
        assertThat(foldedLater.constant()).isNull();
        store.setOperand(0, arith.xori(store.operand(0), foldedLater));

        ClassLoader ofFolders = context.definitions()
                .op("arith.muli")
                .definition()
                .dialect()
                .getClass()
                .getClassLoader();
        assertThat(ArithBuilder.class.getClassLoader())
                .isSameAs(getClass().getClassLoader())
                .isNotSameAs(ofFolders);
        assertThat(ofFolders.getClass().getName()).startsWith("org.apache.felix");
        assertThat(toPtx.run(module).artifact("built").text()).containsPattern("xor.b32 %r\\d+, %r\\d+, 1042;");
    }
}
