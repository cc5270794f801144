package dev.sluice.dialect.nvvm;

import dev.sluice.ir.Operation;

/** Chooses the version of PTX for a module: the lowest that has its chip and operations, so that most drivers load it. */
public final class PtxVersion {
    /** Those that LLVM 22 knows, times ten. Shuffles and votes that take a mask rule out older ones. */
    private static final int[] KNOWN = {
        60, 61, 62, 63, 64, 65, 70, 71, 72, 73, 74, 75, 76, 77, 78, 80, 81, 82, 83, 84, 85, 86, 87, 88, 90
    };

    private static final String FEATURE = "+ptx";

    private PtxVersion() {}

    /** The lowest that serves any code for a chip. */
    public static int lowest(NvidiaChip chip) {
        return Math.max(KNOWN[0], chip.lowestPtx());
    }

    /** The one that the module's target states, which must serve each operation, or else the lowest that does. */
    public static int of(Operation module, NvvmTargetAttr target) {
        NvidiaChip chip = NvidiaChip.of(module);
        int stated = stated(target.features());
        int[] version = {stated > 0 ? stated : lowest(chip)};
        module.walk(op -> {
            if (op.kind().dialectName().equals("nvvm") || ActiveMask.isRead(op)) {
                int needed = neededBy(op, chip, version[0]);
                if (stated > 0 && needed > stated) {
                    throw op.error(
                            "needs " + FEATURE + needed + " or later, but its module's target has " + FEATURE + stated);
                }
                version[0] = needed;
            }
        });
        return version[0];
    }

    /** The target's features, with a version added unless they state one. */
    public static String features(NvvmTargetAttr target, int version) {
        String features = target.features();
        return features.contains(FEATURE) ? features : (features.isEmpty() ? "" : features + ",") + FEATURE + version;
    }

    private static int stated(String features) {
        for (int version = KNOWN[KNOWN.length - 1]; version >= 10; version--) {
            if (features.contains(FEATURE + version)) {
                return version;
            }
        }
        return 0;
    }

    private static int neededBy(Operation op, NvidiaChip chip, int atLeast) {
        if (serves(op, chip, atLeast)) {
            return atLeast;
        }
        for (int version : KNOWN) {
            if (version > atLeast && serves(op, chip, version)) {
                return version;
            }
        }
        // The chip lacks it, and the target has turned that check off.
        return atLeast;
    }

    private static boolean serves(Operation op, NvidiaChip chip, int version) {
        if (ActiveMask.isRead(op)) {
            return version >= ActiveMask.LOWEST_PTX;
        }
        return op.kind().definition().isSatisfied(op, feature -> Features.holds(feature, chip, version));
    }
}
