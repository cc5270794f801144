package probes;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.host.Pipeline;
import dev.sluice.host.Sluice;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.SignatureMismatchException;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.Type;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Stores 6 * 7, made with its own builders, as revisions of arith come in: one with another folder, one with another signature. */
public final class AcrossSwaps {
    private static final String KERNEL = """
            gpu.module @k {
              gpu.func @k(%x: i32, %out: memref<i32>) kernel {
                memref.store %x, %out[] : memref<i32>
                gpu.return
              }
            }
            """;

    public static void main(String[] revisions) {
        try (Sluice sluice = Sluice.builder().start()) {
            Pipeline toPtx = sluice.pipeline("nvvm");
            Operation held = build(toPtx, false);
            report("before", toPtx, build(toPtx, false));

            sluice.replace(Path.of(revisions[0]));
            report("held", toPtx, held);
            report("after", toPtx, build(toPtx, true));

            sluice.replace(Path.of(revisions[1]));
            try {
                build(toPtx, true);
            } catch (SignatureMismatchException refused) {
                System.out.println(refused.getMessage());
            }
        }
    }

    private static Operation build(Pipeline pipeline, boolean folding) {
        Operation module = pipeline.parse("k.mlir", KERNEL);
        List<Operation> ops = new ArrayList<>();
        module.walk(ops::add);
        Operation store = ops.stream().filter(op -> op.is("memref.store")).findFirst().orElseThrow();
        ArithBuilder arith = new ArithBuilder(new Builder(module.context()).at(store).folding(folding));
        Type i32 = module.context().types().i32();
        Value product = arith.muli(arith.constant(IntegerAttr.of(i32, 6)), arith.constant(IntegerAttr.of(i32, 7)));
        store.setOperand(0, arith.xori(store.operand(0), product));
        return module;
    }

    private static void report(String when, Pipeline pipeline, Operation module) {
        String ptx = pipeline.run(module).artifact("k").text();
        System.out.println(when + ": " + ptx.replaceFirst("(?s).*xor.b32 [^;]* (\\w+);.*", "$1"));
    }
}
