package dev.sluice.dialect.rocdl;

import dev.sluice.dialect.rocdl.AmdChip.Line;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * What only some chips can do, as LLVM 22 selects it. In a definition's {@code requires}, a feature goes by its name in
 * lower case, with hyphens.
 */
public enum AmdFeature {
    PERMUTE(since(Line.GFX8)),
    DPP(since(Line.GFX8)),
    /** The DPP patterns that shift a whole wavefront, or broadcast to the next rows. */
    DPP_WAVEFRONT(between(Line.GFX8, Line.GFX950)),
    /** The DPP patterns that share one lane with its row. */
    DPP_ROW_SHARE(since(Line.GFX90A)),
    /** The DPP patterns that exchange lanes within a row by an exclusive or. */
    DPP_ROW_XMASK(since(Line.GFX101)),
    PERMLANEX16(since(Line.GFX101)),
    PERMLANE16_SWAP(on(Line.GFX950, Line.GFX125)),
    PERMLANE32_SWAP(on(Line.GFX950)),

    HALF_MATH(since(Line.GFX8)),
    HALF_MEDIAN(since(Line.GFX900)),
    BF16_MATH(on(Line.GFX125)),
    TANH(on(Line.GFX125)),

    FP8_CONVERSIONS(on(Line.GFX942, Line.GFX950, Line.GFX120, Line.GFX125)),
    /** Its 8-bit floats are f8E4M3FNUZ and f8E5M2FNUZ. */
    FP8_FNUZ(on(Line.GFX942)),
    /** Its 8-bit floats are f8E4M3FN and f8E5M2. */
    FP8_OCP(on(Line.GFX950, Line.GFX120, Line.GFX125)),
    /** To and from floats of 8, 6 and 4 bits with a scale: of one, two or 32 elements. */
    SCALED_CONVERSIONS(on(Line.GFX950)),
    /** The same, of 8 or 16 elements. */
    PACKED_CONVERSIONS(on(Line.GFX125)),

    MFMA(between(Line.GFX908, Line.GFX950)),
    /** The first bf16 and i8 shapes, which later chips dropped. */
    MFMA_GFX908(on(Line.GFX908, Line.GFX90A)),
    MFMA_GFX90A(between(Line.GFX90A, Line.GFX950)),
    MFMA_GFX942(between(Line.GFX94_GENERIC, Line.GFX950)),
    MFMA_FP8(on(Line.GFX942, Line.GFX950)),
    MFMA_XF32(on(Line.GFX942)),
    MFMA_GFX950(on(Line.GFX950)),
    WMMA_GFX11(on(Line.GFX11)),
    WMMA_GFX12(on(Line.GFX120)),
    WMMA_GFX1250(on(Line.GFX125)),

    /** Buffer descriptors with the layouts of gfx9 and later. */
    GFX9_BUFFERS(since(Line.GFX900)),
    /** This and the next are of buffers. */
    ATOMIC_ADD_F32(between(Line.GFX908, Line.GFX950) | since(Line.GFX11)),
    ATOMIC_ADD_F64(between(Line.GFX90A, Line.GFX950) | on(Line.GFX125)),
    ATOMIC_ADD_V2F16(between(Line.GFX908, Line.GFX950) | since(Line.GFX120)),
    ATOMIC_ADD_V2BF16(on(Line.GFX950) | since(Line.GFX120)),
    ATOMIC_MAX_F32(on(Line.GFX6, Line.GFX7) | since(Line.GFX101)),
    ATOMIC_MAX_F64(on(Line.GFX6, Line.GFX7, Line.GFX125) | between(Line.GFX90A, Line.GFX103)),

    LOAD_TO_LDS(between(Line.GFX900, Line.GFX103)),
    /** Of 12 or 16 bytes for each lane. */
    WIDE_LOAD_TO_LDS(on(Line.GFX950)),
    TRANSPOSE_GFX950(on(Line.GFX950)),
    TRANSPOSE_GFX12(since(Line.GFX120)),
    TRANSPOSE_GFX1250(on(Line.GFX125)),
    ASYNC_COPIES(on(Line.GFX125)),
    TENSOR_DMA(on(Line.GFX125)),
    CLUSTERS(on(Line.GFX125)),
    PREFETCH(on(Line.GFX125)),

    /** One instruction waits for all kinds of access. */
    WAITCNT(between(Line.GFX6, Line.GFX120)),
    SPLIT_COUNTERS(since(Line.GFX120)),
    EXPORT_COUNTER(on(Line.GFX120)),
    /** By either kind of counter. */
    WAITS_FOR_EXPORTS(between(Line.GFX6, Line.GFX120)),
    SPLIT_BARRIERS(since(Line.GFX120)),
    NAMED_BARRIERS(since(Line.GFX120)),
    BARRIER_WAKEUP(on(Line.GFX125)),
    LDS_BARRIERS(on(Line.GFX125)),

    /** For forms of an operation that are valid, but that no chip has. */
    NOWHERE(0);

    private static final Map<String, AmdFeature> BY_KEYWORD = byKeyword();

    private final int lines;

    AmdFeature(int lines) {
        this.lines = lines;
    }

    /** Throws an {@link IllegalArgumentException} if there is none. */
    public static AmdFeature named(String keyword) {
        AmdFeature feature = BY_KEYWORD.get(keyword);
        if (feature == null) {
            throw new IllegalArgumentException("AMD's chips have no feature named " + keyword);
        }
        return feature;
    }

    private static Map<String, AmdFeature> byKeyword() {
        Map<String, AmdFeature> features = new HashMap<>();
        for (AmdFeature feature : values()) {
            features.put(feature.name().toLowerCase(Locale.ROOT).replace('_', '-'), feature);
        }
        return features;
    }

    boolean isOn(Line line) {
        return (lines & on(line)) != 0;
    }

    private static int since(Line first) {
        return -on(first);
    }

    private static int between(Line first, Line last) {
        return 2 * on(last) - on(first);
    }

    @SuppressWarnings("EnumOrdinal")
    private static int on(Line... lines) {
        int bits = 0;
        for (Line line : lines) {
            bits |= 1 << line.ordinal();
        }
        return bits;
    }
}
