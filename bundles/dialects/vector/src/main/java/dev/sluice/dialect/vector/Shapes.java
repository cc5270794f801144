package dev.sluice.dialect.vector;

import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.Arrays;

/** Row-major arithmetic on the shapes of vectors. A row is what lies along the last dimension. */
public final class Shapes {
    private Shapes() {}

    public static int count(long[] shape) {
        long count = 1;
        for (long size : shape) {
            count *= size;
        }
        return Math.toIntExact(count);
    }

    /** The place in row-major order of the first element whose position begins with {@code position}. */
    public static int flatten(long[] shape, long[] position) {
        long flat = 0;
        for (int dim = 0; dim < shape.length; dim++) {
            flat = flat * shape[dim] + (dim < position.length ? position[dim] : 0);
        }
        return Math.toIntExact(flat);
    }

    /** The position of the element at a place in row-major order. */
    public static long[] unflatten(long[] shape, long flat) {
        long[] position = new long[shape.length];
        long rest = flat;
        for (int dim = shape.length - 1; dim >= 0; dim--) {
            position[dim] = rest % shape[dim];
            rest /= shape[dim];
        }
        return position;
    }

    /** How far apart in row-major order neighbours along each dimension are. */
    public static int[] strides(long[] shape) {
        int[] strides = new int[shape.length];
        for (int dim = shape.length - 1, stride = 1; dim >= 0; stride *= (int) shape[dim--]) {
            strides[dim] = stride;
        }
        return strides;
    }

    /** All dimensions but the last. */
    public static long[] outer(VectorType type) {
        return Arrays.copyOf(type.shape(), Math.max(type.rank() - 1, 0));
    }

    public static int rowLength(VectorType type) {
        return type.rank() == 0 ? 1 : (int) type.dim(type.rank() - 1);
    }

    /** The type of what {@code count} leading indices select: a smaller vector, or a scalar. */
    public static Type partType(VectorType type, int count) {
        return count == type.rank() ? type.element() : type.dropLeadingDims(count);
    }

    /** The rank of a vector, and 0 for a scalar. */
    public static int rank(Type type) {
        return type instanceof VectorType vector ? vector.rank() : 0;
    }

    /** Whether any operand or result is a scalable vector. */
    public static boolean anyScalable(Operation op) {
        int operands = op.operandCount();
        for (int i = 0; i < operands + op.resultCount(); i++) {
            Value value = i < operands ? op.operand(i) : op.result(i - operands);
            if (value.type() instanceof VectorType vector && vector.isScalable()) {
                return true;
            }
        }
        return false;
    }

    /** For lowerings, none of which takes a scalable vector. */
    public static void requireFixed(Operation op) {
        if (anyScalable(op)) {
            throw op.error("cannot be lowered: scalable vectors are not supported; give each dimension a fixed size");
        }
    }

    /** Whether it gives one element as a {@code vector<1xT>}. */
    public static boolean wrapsElement(ExtractOp op) {
        return op.staticPosition().length == op.sourceType().rank()
                && op.result().type() instanceof VectorType;
    }
}
