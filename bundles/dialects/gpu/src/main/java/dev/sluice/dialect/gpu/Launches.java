package dev.sluice.dialect.gpu;

import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import java.util.List;

/** The arguments of a {@code gpu.launch}'s region. */
public final class Launches {
    /** Marks a {@code builtin.module} whose functions may launch the kernels in it. */
    public static final String CONTAINER = "gpu.container_module";

    /** The triples of arguments that come first, in their order. The last two are there only with clusters. */
    public enum Triple {
        BLOCK_ID,
        THREAD_ID,
        GRID_SIZE,
        BLOCK_SIZE,
        CLUSTER_ID,
        CLUSTER_SIZE
    }

    private Launches() {}

    public static boolean hasClusters(LaunchOp launch) {
        return launch.clusterSizeX() != null;
    }

    /** How many arguments are positions and sizes. */
    public static int geometryCount(LaunchOp launch) {
        return 3 * (hasClusters(launch) ? Triple.values().length : Triple.CLUSTER_ID.ordinal());
    }

    public static List<Value> arguments(LaunchOp launch, Triple triple) {
        return launch.body().entry().arguments().subList(3 * triple.ordinal(), 3 * triple.ordinal() + 3);
    }

    public static List<Value> gridSize(LaunchOp launch) {
        return operandsFrom(launch, LaunchOp.GRID_SIZE_X_GROUP);
    }

    public static List<Value> blockSize(LaunchOp launch) {
        return operandsFrom(launch, LaunchOp.BLOCK_SIZE_X_GROUP);
    }

    /** Three sizes, or none. */
    public static List<Value> clusterSize(LaunchOp launch) {
        return hasClusters(launch) ? operandsFrom(launch, LaunchOp.CLUSTER_SIZE_X_GROUP) : List.of();
    }

    private static List<Value> operandsFrom(LaunchOp launch, int group) {
        return launch.operation().operands(launch.operation().operandGroupStart(group), 3);
    }

    public static int workgroupCount(LaunchOp launch) {
        return launch.operation().attribute(Kernels.WORKGROUP_COUNT) instanceof IntegerAttr count
                ? (int) count.value()
                : 0;
    }

    public static List<Value> workgroupBuffers(LaunchOp launch) {
        int start = geometryCount(launch);
        return launch.body().entry().arguments().subList(start, start + workgroupCount(launch));
    }

    public static List<Value> privateBuffers(LaunchOp launch) {
        List<Value> all = launch.body().entry().arguments();
        return all.subList(geometryCount(launch) + workgroupCount(launch), all.size());
    }
}
