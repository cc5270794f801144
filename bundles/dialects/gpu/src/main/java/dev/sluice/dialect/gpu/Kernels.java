package dev.sluice.dialect.gpu;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.MemRefType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parts of a {@code gpu.func} that its view does not name, and what is known about the launch of any function. */
public final class Kernels {
    /** Marks a function that the host can launch. */
    public static final String KERNEL = "gpu.kernel";

    /** How many of the body's arguments are workgroup buffers. */
    public static final String WORKGROUP_COUNT = "workgroup_attributions";

    /** The most threads that a workgroup has on any chip. */
    public static final int MAX_BLOCK_THREADS = 1024;

    /** A size that a function may promise of its launch. */
    public enum Extent {
        BLOCK("known_block_size"),
        GRID("known_grid_size"),
        CLUSTER("known_cluster_size");

        private final String onGpuFunc;
        private final String onOthers;

        Extent(String name) {
            onGpuFunc = name;
            onOthers = "gpu." + name;
        }

        /** The attribute's name on a {@code gpu.func}. */
        public String declaredName() {
            return onGpuFunc;
        }

        /** The attribute's name on any other function. */
        public String discardableName() {
            return onOthers;
        }
    }

    private Kernels() {}

    public static boolean isKernel(Operation function) {
        return function.attribute(KERNEL) != null;
    }

    public static List<Value> workgroupBuffers(GpuFuncOp function) {
        int start = function.functionType().inputs().size();
        return function.body().entry().arguments().subList(start, start + workgroupCount(function));
    }

    public static List<Value> privateBuffers(GpuFuncOp function) {
        List<Value> all = function.body().entry().arguments();
        return all.subList(function.functionType().inputs().size() + workgroupCount(function), all.size());
    }

    public static int workgroupCount(GpuFuncOp function) {
        return function.operation().attribute(WORKGROUP_COUNT) instanceof IntegerAttr count ? (int) count.value() : 0;
    }

    /** The three sizes that the function around {@code op} promises, if it does. */
    public static int @Nullable [] known(Operation op, Extent extent) {
        Operation function = op.enclosing(Trait.SYMBOL);
        if (function == null) {
            return null;
        }
        Attribute sizes = function.is(GpuOps.FUNC) ? function.attribute(extent.onGpuFunc) : null;
        if (sizes == null) {
            sizes = function.attribute(extent.onOthers);
        }
        return sizes instanceof DenseArrayAttr array
                        && array.size() == 3
                        && array.elementType().isInteger(32)
                ? array.toInts()
                : null;
    }

    /** Whether a buffer's memory space is {@code #gpu.address_space<workgroup>}. */
    public static boolean isInWorkgroupMemory(MemRefType buffer) {
        return buffer.memorySpace() == AddressSpaceAttr.of(buffer.context(), AddressSpace.WORKGROUP);
    }
}
