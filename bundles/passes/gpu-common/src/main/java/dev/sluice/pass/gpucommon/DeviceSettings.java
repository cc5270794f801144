package dev.sluice.pass.gpucommon;

import dev.sluice.transform.convert.Setting;

/** The settings that the vendors' lowerings share. */
public final class DeviceSettings {
    /**
     * Asks for the very operations that mlir-opt gives, as the passes named after its own do. Otherwise known sizes
     * become constants, ranges are tighter, no device library is called, and shuffles are right in every lane.
     */
    public static final Setting<Boolean> AS_UPSTREAM = Setting.of("as-upstream", false);

    private DeviceSettings() {}
}
