package dev.sluice.dialect.nvvm.impl;

import dev.sluice.dialect.nvvm.Assembly;
import dev.sluice.dialect.nvvm.InlinePtx;
import dev.sluice.dialect.nvvm.InlinePtxOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import java.util.List;
import java.util.regex.Pattern;

/** The PTX of {@code inline_ptx}, with its placeholders turned into the numbers of registers. */
final class WrittenPtx implements InlinePtx {
    /** {@code {$rw0}}, {@code {$w0}} and {@code {$r0}}; or CUDA's {@code %0}, which special registers are not. */
    private final Pattern placeholder = Pattern.compile("\\{\\$(rw|w|r)(\\d{1,9})}|%(?=\\d)");

    @Override
    public Assembly assembly(Operation operation) {
        InlinePtxOp op = InlinePtxOp.cast(operation);
        String text = placeholder
                .matcher(op.ptxCode())
                .replaceAll(found -> "\\$"
                        + (found.group(1) == null ? "" : number(op, found.group(1), Integer.parseInt(found.group(2)))));
        return new Assembly(text)
                .modify(op.readWriteArgs())
                .read(op.readOnlyArgs())
                .onlyIf(op.predicate());
    }

    private static int number(InlinePtxOp op, String group, int index) {
        int updated = registers(op.readWriteArgs());
        int written = registers(op.writeOnlyArgs());
        int count = group.equals("rw") ? updated : group.equals("w") ? written : registers(op.readOnlyArgs());
        if (index >= count) {
            throw op.error("names {$" + group + index + "}, but has only " + count + " of that kind");
        }
        return index + (group.equals("rw") ? 0 : group.equals("w") ? updated : updated + written);
    }

    private static int registers(List<? extends Value> values) {
        int count = 0;
        for (Value value : values) {
            count += Assembly.registers(value.type()).size();
        }
        return count;
    }
}
