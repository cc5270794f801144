package dev.sluice.pass.llvmcommon;

import dev.sluice.transform.convert.Setting;
import dev.sluice.transform.pass.PassOption;

/** The settings that lowerings to the llvm dialect share, besides {@link Setting#INDEX_BITWIDTH}. */
public final class LlvmSettings {
    /** Chooses the {@link CallingConvention}. */
    public static final Setting<Boolean> BARE_POINTERS = Setting.of(PassOption.bool(
            "use-bare-ptr-memref-call-conv", false, "Passes each memref as one pointer, which needs a static shape"));

    public static final Setting<AddressSpaces> ADDRESS_SPACES =
            Setting.of("address-spaces", AddressSpaces.NUMBERS_ONLY);

    private LlvmSettings() {}
}
