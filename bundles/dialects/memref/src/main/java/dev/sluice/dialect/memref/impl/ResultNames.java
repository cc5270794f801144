package dev.sluice.dialect.memref.impl;

import dev.sluice.dialect.memref.AssumeAlignmentOp;
import dev.sluice.dialect.memref.ExtractAlignedPointerAsIndexOp;
import dev.sluice.dialect.memref.ExtractStridedMetadataOp;
import dev.sluice.dialect.memref.MemorySpaceCastOp;
import dev.sluice.ir.OpView;
import dev.sluice.ir.text.ValueNamer;

/** The printed names of results. */
final class ResultNames {
    private static final int PREFIX_LENGTH = "memref.".length();

    private ResultNames() {}

    static void afterOp(OpView op, ValueNamer namer) {
        namer.name(op.operation().result(), op.operation().name().substring(PREFIX_LENGTH));
    }

    static void assumption(AssumeAlignmentOp op, ValueNamer namer) {
        namer.name(op.result(), "assume_align");
    }

    static void spaceCast(MemorySpaceCastOp op, ValueNamer namer) {
        namer.name(op.dest(), "memspacecast");
    }

    static void pointer(ExtractAlignedPointerAsIndexOp op, ValueNamer namer) {
        namer.name(op.alignedPointer(), "intptr");
    }

    static void metadata(ExtractStridedMetadataOp op, ValueNamer namer) {
        namer.name(op.baseBuffer(), "base_buffer");
        namer.name(op.offset(), "offset");
        if (!op.sizes().isEmpty()) {
            namer.name(op.sizes().get(0), "sizes");
            namer.name(op.strides().get(0), "strides");
        }
    }
}
