package dev.sluice.pass.gpucommon;

import dev.sluice.dialect.gpu.GpuOps;
import dev.sluice.dialect.gpu.SubgroupSize;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.pass.llvmcommon.LlvmSettings;
import dev.sluice.pass.llvmcommon.LlvmTypeRules;
import dev.sluice.transform.convert.Lowering;
import dev.sluice.transform.convert.Rules;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a vendor says about its hardware, for the patterns that serve all vendors. Keep one in a constant. */
public abstract class Device extends GpuAddressSpaces implements SubgroupSize {
    /** The operations on a {@code !gpu.mma_matrix}. */
    public static final List<String> MATRIX_OPS = List.of(
            GpuOps.SUBGROUP_MMA_LOAD_MATRIX,
            GpuOps.SUBGROUP_MMA_STORE_MATRIX,
            GpuOps.SUBGROUP_MMA_COMPUTE,
            GpuOps.SUBGROUP_MMA_CONSTANT_MATRIX,
            GpuOps.SUBGROUP_MMA_ELEMENTWISE,
            GpuOps.SUBGROUP_MMA_EXTRACT_THREAD_LOCAL,
            GpuOps.SUBGROUP_MMA_INSERT_THREAD_LOCAL);

    /** The alignment that the vendor's runtime promises for dynamic workgroup memory, or 0. */
    protected int dynamicAlignment() {
        return 0;
    }

    /** Marks a {@code llvm.func} as a kernel, with the block and cluster sizes that it promises, if any. */
    protected abstract void markKernel(
            Operation function, @Nullable DenseArrayAttr blockSize, @Nullable DenseArrayAttr clusterSize);

    /** Starts the lowering of the gpu dialect to llvm and the vendor's dialect, which is also its target. */
    public final Lowering.Draft lowering(String dialect) {
        return Lowering.named("gpu-to-" + dialect)
                .takes("gpu")
                .gives("llvm", dialect)
                .target(dialect)
                .provides(LlvmSettings.ADDRESS_SPACES, this)
                .provides(SubgroupSize.SETTING, this);
    }

    /** Adds the type rules, and the patterns for functions and their memory. */
    public final Rules addCommonRules(Rules rules) {
        return rules.types(LlvmTypeRules.INSTANCE)
                .add(GpuOps.FUNC, new DeviceFunctions(this))
                .add(GpuOps.RETURN, DeviceFunctions::lowerReturn)
                .add(
                        GpuOps.DYNAMIC_SHARED_MEMORY,
                        (op, conversion) -> WorkgroupMemory.lowerDynamic(op, conversion, dynamicAlignment()));
    }
}
