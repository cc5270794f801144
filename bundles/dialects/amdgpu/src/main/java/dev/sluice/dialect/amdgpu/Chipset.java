package dev.sluice.dialect.amdgpu;

import dev.sluice.dialect.gpu.Targets;
import dev.sluice.dialect.rocdl.AmdChip;
import dev.sluice.dialect.rocdl.AmdFeature;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.type.FloatFormat;
import org.jspecify.annotations.Nullable;

/**
 * A chip as a version number, which decides how descriptors and counters are encoded. It also stands for what the
 * option {@code chipset} says, which like upstream's takes any well-formed number and assumes that chips only gain
 * instructions. Whether a real chip has an operation is for the verifier, which reads the module's target.
 */
public final class Chipset {
    public static final int GFX90A = 0x90a;
    public static final int GFX942 = 0x942;
    public static final int GFX950 = 0x950;
    public static final int GFX1250 = 0xc50;

    private static final Chipset UNKNOWN = new Chipset("", 0);
    private static final int MINOR_BITS = 8;

    private final String name;
    private final int version;

    private Chipset(String name, int version) {
        this.name = name;
        this.version = version;
    }

    /** Throws an {@link IllegalArgumentException} for what is neither a chip nor of the form {@code gfx90a}. */
    public static Chipset named(String name) {
        int minor = name.length() - 2;
        if (name.startsWith("gfx") && minor > "gfx".length() && !name.endsWith("-generic")) {
            try {
                int major = Integer.parseUnsignedInt(name, "gfx".length(), minor, 10);
                return new Chipset(
                        name, major << MINOR_BITS | Integer.parseUnsignedInt(name, minor, name.length(), 16));
            } catch (NumberFormatException malformed) {
                // The table of chips words the error.
            }
        }
        AmdChip chip = AmdChip.named(name);
        return new Chipset(name, chip.has(AmdFeature.MFMA_GFX942) ? GFX942 : chip.generation() << MINOR_BITS);
    }

    /** The chip of that name; if the name is empty, that of the module around {@code op}, or else one with version 0. */
    public static Chipset at(Operation op, String name) {
        DialectAttr target = name.isEmpty() ? Targets.current(op, "rocdl") : null;
        String chosen = target == null ? name : Targets.chip(target);
        try {
            return chosen.isEmpty() ? UNKNOWN : named(chosen);
        } catch (IllegalArgumentException unknown) {
            throw op.error("cannot be lowered: " + unknown.getMessage());
        }
    }

    /** Comparable with the constants. */
    public int version() {
        return version;
    }

    /** 9 for {@code gfx942}. */
    public int generation() {
        return version >> MINOR_BITS;
    }

    public boolean isAtLeast(int other) {
        return version >= other;
    }

    /** Whether it is of the gfx9 generation, and no older than {@code other}. */
    public boolean isGfx9From(int other) {
        return generation() == 9 && version >= other;
    }

    /** Whether its conversions and matrix products read 8-bit floats in this format. */
    public boolean hasFloat8(@Nullable FloatFormat format) {
        if (format == FloatFormat.F8E4M3FNUZ || format == FloatFormat.F8E5M2FNUZ) {
            return version == GFX942;
        }
        return (format == FloatFormat.F8E4M3FN || format == FloatFormat.F8E5M2)
                && (isGfx9From(GFX950) || generation() >= 12);
    }

    /** The reason to give when an operation needs other chips than this one. */
    public String lacks(String needed) {
        return "it needs " + needed + ", and "
                + (name.isEmpty()
                        ? "no chip is given; set 'chipset' or attach a #rocdl.target"
                        : "the chip is " + name);
    }
}
