package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.dialect.amdgpu.GatherToLdsOp;
import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.amdgpu.TransposeLoadOp;
import dev.sluice.dialect.rocdl.RocdlBuilder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.transform.convert.Conversion;

/** Lowers the copies into workgroup memory, and the transposing reads from it. */
final class WorkgroupTransfers {
    private WorkgroupTransfers() {}

    static boolean gather(GatherToLdsOp gather, Conversion conversion, Chipset chip) {
        int bytes = (int) (Numbers.bits(gather.transferType()) / Byte.SIZE);
        if (chip.generation() != 9 && chip.generation() != 10) {
            return conversion.decline(chip.lacks("gfx9 or gfx10"));
        }
        if (bytes > Integer.BYTES && !chip.isGfx9From(Chipset.GFX950)) {
            return conversion.decline(chip.lacks("gfx950 to transfer " + bytes + " bytes"));
        }
        if (gather.srcIndices().size() != gather.srcType().rank()
                || gather.dstIndices().size() != gather.dstType().rank()) {
            return conversion.decline("it needs one index for each dimension of both memrefs");
        }
        Value source = MemRefDescriptor.of(conversion, gather.src()).address(gather.srcIndices());
        Value target = MemRefDescriptor.of(conversion, gather.dst()).address(gather.dstIndices());
        new RocdlBuilder(conversion).loadToLds(source, target, bytes, 0, 0);
        conversion.erase(gather.operation());
        return true;
    }

    static boolean transposeLoad(TransposeLoadOp load, Conversion conversion, Chipset chip) {
        if (!chip.isGfx9From(Chipset.GFX950)) {
            return conversion.decline(chip.lacks("gfx950"));
        }
        long elementBits = Numbers.bits(load.srcType().element());
        if (elementBits != 0 && elementBits < Byte.SIZE) {
            return conversion.decline("elements narrower than a byte have no addresses; read them from a memref of i8");
        }
        if (load.srcIndices().size() != load.srcType().rank()) {
            return conversion.decline("it needs one index for each dimension of the memref");
        }
        Type wanted = conversion.convertedType(load.result().type());
        int width = wanted.elementOrSelf().width();
        long bits = Numbers.bits(wanted);
        Value loaded = conversion.value(conversion
                .draft("rocdl.ds.read.tr" + width + ".b" + bits)
                .operand(MemRefDescriptor.of(conversion, load.src()).address(load.srcIndices()))
                .result(
                        width == Short.SIZE
                                ? wanted
                                : VectorType.of(conversion.types().i32(), bits / Integer.SIZE)));
        conversion.replace(load.operation(), Registers.bitcast(conversion, loaded, wanted));
        return true;
    }
}
