package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.amdgpu.Chipset;
import dev.sluice.dialect.amdgpu.FatRawBufferCastOp;
import dev.sluice.dialect.amdgpu.MemorySpaces;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.TypeLayout;
import dev.sluice.dialect.rocdl.RocdlBuilder;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.pass.llvmcommon.LlvmValues;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.transform.convert.Conversion;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds the 128-bit descriptors through which buffer instructions reach memory. */
final class BufferDescriptors {
    /** Buffer instructions ignore the format, but take a descriptor with none for invalid. This is 32-bit floats. */
    private static final int ANY_FORMAT = 7 << 12 | 4 << 15;

    private static final int RDNA_RESERVED = 1 << 24;
    private static final int RDNA_CHECKS_OFFSETS = 3 << 28;
    private static final int RDNA_CHECKS_NOTHING = 2 << 28;
    private static final int CACHE_SWIZZLE_ON = 1 << 14;
    private static final long GFX1250_LARGEST_EXTENT = (1L << 45) - 1;

    private final Conversion conversion;
    private final LlvmBuilder llvm;
    private final Chipset chip;
    private final boolean boundsCheck;

    BufferDescriptors(Conversion conversion, Chipset chip, boolean boundsCheck) {
        this.conversion = conversion;
        this.llvm = new LlvmBuilder(conversion);
        this.chip = chip;
        this.boundsCheck = boundsCheck;
    }

    /** The bytes from a memref's first element to the end of its outermost dimension. */
    Value extent(MemRefDescriptor memref) {
        Type i64 = conversion.types().i64();
        if (!boundsCheck && chip.isAtLeast(Chipset.GFX1250)) {
            return LlvmConstants.integer(conversion, i64, GFX1250_LARGEST_EXTENT);
        }
        MemRefType type = memref.type();
        long elementBytes = TypeLayout.size(memref.elementType());
        long known = staticElements(type);
        if (known != ShapedType.DYNAMIC) {
            return LlvmConstants.integer(conversion, i64, known * elementBytes);
        }
        Value elements = llvm.mul(memref.size(0), memref.stride(0));
        for (int dim = 1; dim < type.rank(); dim++) {
            elements = llvm.intrUmax(elements, llvm.mul(memref.size(dim), memref.stride(dim)));
        }
        return llvm.mul(
                Registers.resized(conversion, elements, i64), LlvmConstants.integer(conversion, i64, elementBytes));
    }

    private static long staticElements(MemRefType type) {
        StridedLayoutAttr layout = Objects.requireNonNull(type.stridedLayout());
        long elements = type.rank() == 0 ? 1 : 0;
        for (int dim = 0; dim < type.rank(); dim++) {
            if (type.isDynamicDim(dim) || layout.stride(dim) == ShapedType.DYNAMIC) {
                return ShapedType.DYNAMIC;
            }
            elements = Math.max(elements, type.dim(dim) * layout.stride(dim));
        }
        return elements;
    }

    Value describe(Value base, Value extent, @Nullable Value cacheSwizzleStride, int addressSpace) {
        Type i16 = conversion.types().i16();
        Value stride = cacheSwizzleStride != null && chip.isGfx9From(Chipset.GFX942)
                ? llvm.or(
                        llvm.zext(i16, cacheSwizzleStride),
                        LlvmConstants.integer(conversion, i16, CACHE_SWIZZLE_ON),
                        true)
                : LlvmConstants.integer(conversion, i16, 0);
        return new RocdlBuilder(conversion)
                .makeBufferRsrc(
                        PointerType.of(conversion.context(), addressSpace),
                        base,
                        stride,
                        extent,
                        Registers.word(conversion, flags()));
    }

    private int flags() {
        if (chip.isAtLeast(Chipset.GFX1250)) {
            return 0;
        }
        if (chip.generation() < 10) {
            return ANY_FORMAT;
        }
        return ANY_FORMAT | RDNA_RESERVED | (boundsCheck ? RDNA_CHECKS_OFFSETS : RDNA_CHECKS_NOTHING);
    }

    static boolean lowerCast(FatRawBufferCastOp cast, Conversion conversion, Chipset chip) {
        BufferDescriptors descriptors = new BufferDescriptors(conversion, chip, cast.boundsCheck());
        MemRefDescriptor source = MemRefDescriptor.of(conversion, cast.source());
        Value validBytes = cast.validBytes();
        Value extent = validBytes != null ? validBytes : descriptors.extent(source);
        Value base = cast.resetOffset() ? source.firstElement() : source.aligned();
        Value offset = cast.resetOffset() ? LlvmValues.index(conversion, 0) : source.offset();
        Value pointer = descriptors.describe(base, extent, cast.cacheSwizzleStride(), MemorySpaces.FAT_RAW_BUFFER);
        MemRefDescriptor result = MemRefDescriptor.empty(conversion, cast.resultType())
                .setAllocated(pointer)
                .setAligned(pointer)
                .setOffset(offset)
                .setDimensionsOf(source);
        conversion.replace(cast.operation(), result.value());
        return true;
    }
}
