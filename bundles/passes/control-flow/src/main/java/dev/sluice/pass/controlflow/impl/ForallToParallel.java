package dev.sluice.pass.controlflow.impl;

import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.dialect.memref.MixedIndices;
import dev.sluice.dialect.scf.ForallOp;
import dev.sluice.dialect.scf.ParallelOp;
import dev.sluice.dialect.scf.ScfBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.Setting;
import java.util.ArrayList;
import java.util.List;

/** Turns an {@code scf.forall} that works on buffers into an {@code scf.parallel}. */
final class ForallToParallel {
    private ForallToParallel() {}

    static boolean lower(ForallOp loop, Conversion conversion) {
        ArrayAttr mapping = loop.mapping();
        if (!loop.outputs().isEmpty()) {
            return conversion.decline("it has shared tensors, which must become buffers first");
        }
        if (mapping != null
                && mapping.size() > 0
                && !conversion.settings().get(Setting.TARGET).isEmpty()) {
            return conversion.decline(
                    "it is to be spread over processors, and as loops each thread would run all of it");
        }
        ScfBuilder scf = new ScfBuilder(conversion);
        ParallelOp parallel = scf.parallel(
                List.of(),
                values(conversion, loop.staticLowerBound(), loop.dynamicLowerBound()),
                values(conversion, loop.staticUpperBound(), loop.dynamicUpperBound()),
                values(conversion, loop.staticStep(), loop.dynamicStep()),
                List.of());
        parallel.region().takeBlocks(loop.region(), null);
        Operation end = parallel.region().entry().terminator();
        conversion.before(end);
        scf.reduce(List.of(), 0);
        conversion.erase(end);
        conversion.erase(loop.operation());
        return true;
    }

    private static List<Value> values(Builder builder, long[] numbers, List<Value> dynamic) {
        List<Value> values = new ArrayList<>();
        for (MixedIndex index : MixedIndices.of(numbers, dynamic)) {
            values.add(index.toValue(builder));
        }
        return values;
    }
}
