package dev.sluice.pass.amdgputorocdl.impl;

import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.amdgpu.DmaTile;
import dev.sluice.dialect.amdgpu.DmaTile.Extent;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.memref.MixedIndex;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.VectorType;
import dev.sluice.pass.llvmcommon.MemRefDescriptor;
import dev.sluice.transform.convert.Conversion;
import java.util.Collections;
import java.util.List;

/**
 * Builds the four groups of words that describe a tile to the hardware, which counts dimensions from the innermost.
 * The named passes encode as MLIR 22 does, even in the two fields where that is not what the operation says.
 */
final class DmaEncoder {
    static final int GROUP_WORDS = 4;
    static final int SHAPE_WORDS = 8;
    static final int STRIDE_BITS = 48;

    // Where fields start in group 1.
    private static final int WORKGROUP_MASK = 0;
    private static final int ELEMENT_SIZE = 16;
    private static final int HAS_BARRIER = 18;
    private static final int ITERATES = 19;
    private static final int PADS = 20;
    private static final int EARLY_TIMEOUT = 21;
    private static final int PAD_INTERVAL = 22;
    private static final int PAD_AMOUNT = 25;
    private static final int BARRIER_ADDRESS = 32;
    private static final int SIZE_0 = 48;
    private static final int SIZE_1 = 80;
    private static final int TILE_0 = 112;
    private static final int TILE_1 = 128;
    private static final int TILE_2 = 144;
    private static final int STRIDE_0 = 160;
    private static final int STRIDE_1 = 208;

    // In group 2. Iterating takes over the last three.
    private static final int SIZE_2 = 0;
    private static final int SIZE_3 = 32;
    private static final int STRIDE_2 = 64;
    private static final int TILE_3 = 112;

    // In group 3.
    private static final int STRIDE_3 = 0;
    private static final int SIZE_4 = 48;
    private static final int TILE_4 = 80;

    private static final int BARRIER_ALIGNMENT_BITS = 3;
    private static final int BARRIER_ADDRESS_MASK = 0xFFFF;

    private final DmaTile tile;
    private final Conversion conversion;
    private final LlvmBuilder llvm;
    private final IntegerType i32;
    private final IntegerType i64;
    private final boolean asUpstream;
    private final List<MixedIndex> sizes;
    private final List<MixedIndex> strides;
    private final List<MixedIndex> tileSizes;

    DmaEncoder(DmaTile tile, Conversion conversion) {
        this.tile = tile;
        this.conversion = conversion;
        llvm = new LlvmBuilder(conversion);
        i32 = conversion.types().i32();
        i64 = conversion.types().i64();
        asUpstream = !conversion.folds();
        sizes = innermostFirst(Extent.GLOBAL_SIZES);
        // The innermost stride is always 1, and has no field.
        strides = innermostFirst(Extent.GLOBAL_STRIDES).subList(1, sizes.size());
        tileSizes = innermostFirst(Extent.SHARED_SIZES);
    }

    private List<MixedIndex> innermostFirst(Extent extent) {
        List<MixedIndex> list = tile.get(extent);
        Collections.reverse(list);
        return list;
    }

    List<Value> groups() {
        Value base = conversion.converted(tile.base());
        Value shape = shapeGroup();
        Value rows = tile.rowIndices();
        if (rows != null) {
            return List.of(base, shape, rowGroup(rows, 0), rowGroup(rows, 1));
        }
        if (sizes.size() <= 2 && tile.iterationCount() == null) {
            Value unused = llvm.mlirZero(VectorType.of(i32, GROUP_WORDS));
            return List.of(base, shape, unused, unused);
        }
        return List.of(base, shape, middleGroup(), outerGroup());
    }

    private Value shapeGroup() {
        DmaWords words = new DmaWords(conversion, SHAPE_WORDS);
        putControls(words);
        putSize(words, SIZE_0, 0);
        putSize(words, SIZE_1, 1);
        putTileSize(words, TILE_0, 0);
        Value rows = tile.rowIndices();
        if (rows == null) {
            putTileSize(words, TILE_1, 1);
            putTileSize(words, TILE_2, 2);
        } else {
            words.put(TILE_1, rowCount(rows));
        }
        putStride(words, STRIDE_0, 0);
        putStride(words, STRIDE_1, 1);
        return words.vector();
    }

    private void putControls(DmaWords words) {
        Value mask = tile.workgroupMask();
        if (mask != null) {
            words.put(
                    WORKGROUP_MASK,
                    llvm.zext(i32, llvm.bitcast(conversion.types().i16(), mask)));
        }
        words.put(ELEMENT_SIZE, Integer.numberOfTrailingZeros(tile.elementType().width() / Byte.SIZE));
        Value barrier = tile.barrier();
        if (barrier != null) {
            words.put(HAS_BARRIER, 1);
            Value address =
                    llvm.ptrtoint(i32, MemRefDescriptor.of(conversion, barrier).address(tile.barrierIndices()));
            Value slot = llvm.lshr(address, words.word(BARRIER_ALIGNMENT_BITS));
            words.put(BARRIER_ADDRESS, llvm.and(slot, words.word(BARRIER_ADDRESS_MASK)));
        }
        if (tile.iterationCount() != null) {
            words.put(ITERATES, 1);
        }
        Value amount = tile.padAmount();
        if (amount != null) {
            words.put(PADS, 1);
        }
        Value earlyTimeout = tile.earlyTimeout();
        if (asUpstream && mask != null) {
            words.put(EARLY_TIMEOUT, 1);
        } else if (earlyTimeout != null) {
            words.put(EARLY_TIMEOUT, llvm.zext(i32, earlyTimeout));
        }
        if (amount != null) {
            Value power = llvm.intrCttz(requireNonNull(tile.padInterval()), false);
            words.put(PAD_INTERVAL, llvm.sub(power, words.word(1)));
            words.put(PAD_AMOUNT, llvm.sub(amount, words.word(1)));
        }
    }

    private Value middleGroup() {
        DmaWords words = new DmaWords(conversion, GROUP_WORDS);
        putSize(words, SIZE_2, 2);
        Value count = tile.iterationCount();
        if (count == null) {
            putSize(words, SIZE_3, 3);
            putStride(words, STRIDE_2, 2);
            putTileSize(words, TILE_3, asUpstream ? 2 : 3);
        } else {
            words.put(SIZE_3, requireNonNull(tile.ldsIncrement()));
            Value increment = conversion.converted(requireNonNull(tile.globalIncrement()));
            words.putLow(STRIDE_2, increment.type() == i64 ? increment : llvm.sext(i64, increment), STRIDE_BITS);
            words.put(TILE_3, llvm.sub(integer(MixedIndex.of(count), i32), words.word(1)));
        }
        return words.vector();
    }

    private Value outerGroup() {
        DmaWords words = new DmaWords(conversion, GROUP_WORDS);
        putStride(words, STRIDE_3, 3);
        putSize(words, SIZE_4, 4);
        putTileSize(words, TILE_4, 4);
        return words.vector();
    }

    /** The first or the second half of the room for row indices. */
    private Value rowGroup(Value rows, int half) {
        DmaWords words = new DmaWords(conversion, GROUP_WORDS);
        int width = rows.type().elementOrSelf().width();
        int perWord = Integer.SIZE / width;
        int first = half * GROUP_WORDS * perWord;
        int present = Math.max(0, Math.min(GROUP_WORDS * perWord, rowCount(rows) - first));
        int usedWords = (present + perWord - 1) / perWord;
        for (int i = 0; i < usedWords * perWord; i++) {
            Value row = i < present ? llvm.extractelement(rows, words.word(first + i)) : words.word(0);
            words.put(i * width, row.type() == i32 ? row : llvm.zext(i32, row));
        }
        return words.vector(usedWords);
    }

    private static int rowCount(Value rows) {
        return (int) ((VectorType) rows.type()).dim(0);
    }

    private void putSize(DmaWords words, int bit, int dim) {
        if (dim < sizes.size()) {
            words.put32(bit, integer(sizes.get(dim), i32));
        }
    }

    private void putTileSize(DmaWords words, int bit, int dim) {
        if (dim < tileSizes.size()) {
            words.put(bit, integer(tileSizes.get(dim), i32));
        }
    }

    private void putStride(DmaWords words, int bit, int dim) {
        if (dim < strides.size()) {
            Value mask = llvm.mlirConstant(i64, IntegerAttr.of(i64, (1L << STRIDE_BITS) - 1));
            words.putLong(bit, llvm.and(mask, integer(strides.get(dim), i64)));
        }
    }

    private Value integer(MixedIndex index, IntegerType type) {
        Value value = index.value();
        if (value == null) {
            return llvm.mlirConstant(type, IntegerAttr.of(type, index.number()));
        }
        Value converted = conversion.converted(value);
        if (converted.type() == type) {
            return converted;
        }
        return converted.type().width() > type.width() ? llvm.trunc(type, converted) : llvm.zext(type, converted);
    }
}
