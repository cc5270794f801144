package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.ub.UbBuilder;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One vector, taken apart on demand. Rows and elements are numbered in row-major order. Each is extracted once, where
 * the builder then stands, so nothing may be asked for within a region that a later use is outside of.
 */
final class Rows {
    private static final int NONE = -1;

    private final Builder builder;
    private final VectorBuilder vectors;
    private final Value vector;
    private final VectorType type;
    private final Map<Integer, Value> rows = new HashMap<>();
    private final Map<Integer, Value> elements = new HashMap<>();
    private final Map<List<Integer>, Value> runs = new HashMap<>();

    Rows(Builder builder, Value vector) {
        this.builder = builder;
        this.vectors = new VectorBuilder(builder);
        this.vector = vector;
        this.type = (VectorType) vector.type();
    }

    static VectorType rowType(VectorType type) {
        return VectorType.of(type.element(), Shapes.rowLength(type));
    }

    /** Makes a vector of the rows that {@code row} gives, in order. */
    static Value build(Builder builder, VectorType type, IntFunction<Value> row) {
        if (type.rank() == 0) {
            return new VectorBuilder(builder).broadcast(type, new Rows(builder, row.apply(0)).element(0));
        }
        return buildParts(builder, type, type.rank() - 1, row);
    }

    /** Makes a vector of the parts that {@code depth} leading indices select. */
    static Value buildParts(Builder builder, VectorType type, int depth, IntFunction<Value> part) {
        if (depth == 0) {
            return part.apply(0);
        }
        VectorBuilder vectors = new VectorBuilder(builder);
        long[] outer = Arrays.copyOf(type.shape(), depth);
        Value result = new UbBuilder(builder).poison(type);
        for (int i = 0, count = Shapes.count(outer); i < count; i++) {
            result = vectors.insert(part.apply(i), result, List.of(), Shapes.unflatten(outer, i));
        }
        return result;
    }

    /** Makes a vector of the scalars that {@code element} gives, in order. */
    static Value buildElements(Builder builder, VectorType type, IntFunction<Value> element) {
        List<Value> all = new ArrayList<>();
        for (int i = 0; i < type.elementCount(); i++) {
            all.add(element.apply(i));
        }
        return new VectorBuilder(builder).fromElements(type, all);
    }

    int rowCount() {
        return size() / rowLength();
    }

    int rowLength() {
        return Shapes.rowLength(type);
    }

    int size() {
        return Math.toIntExact(type.elementCount());
    }

    Value row(int number) {
        if (type.rank() == 1) {
            return vector;
        }
        Value row = rows.get(number);
        if (row == null) {
            row = type.rank() == 0
                    ? vectors.broadcast(rowType(type), element(0))
                    : vectors.extract(vector, List.of(), Shapes.unflatten(Shapes.outer(type), number));
            rows.put(number, row);
        }
        return row;
    }

    Value element(int number) {
        Value element = elements.get(number);
        if (element == null) {
            element = vectors.extract(vector, List.of(), Shapes.unflatten(type.shape(), number));
            elements.put(number, element);
        }
        return element;
    }

    /** A row of the elements {@code start}, {@code start + stride} and so on. */
    Value run(int start, int stride, int length) {
        List<Integer> key = List.of(start, stride, length);
        Value run = runs.get(key);
        if (run == null) {
            int[] picks = new int[length];
            for (int i = 0; i < length; i++) {
                picks[i] = start + i * stride;
            }
            run = stride == 0 && rowLength() * length > 1
                    ? vectors.broadcast(VectorType.of(type.element(), length), element(start))
                    : pick(this, picks);
            runs.put(key, run);
        }
        return run;
    }

    /** The vector whose element at a position is that at {@code offset} plus the position times {@code strides}. */
    Value view(VectorType result, int offset, int[] strides) {
        if (result == type && offset == 0 && Arrays.equals(strides, Shapes.strides(type.shape()))) {
            return vector;
        }
        if (result.rank() == 0) {
            return vectors.broadcast(result, element(offset));
        }
        long[] outer = Shapes.outer(result);
        return build(
                builder,
                result,
                row -> run(
                        offset + dot(Shapes.unflatten(outer, row), strides),
                        strides[outer.length],
                        Shapes.rowLength(result)));
    }

    /** The sum of each index times its stride. */
    static int dot(long[] position, int[] strides) {
        int sum = 0;
        for (int dim = 0; dim < position.length; dim++) {
            sum += (int) position[dim] * strides[dim];
        }
        return sum;
    }

    /** A row of chosen elements. Those of {@code next} are numbered after the ones of this vector. */
    Value pick(Rows next, int[] picks) {
        Value shuffled = shuffle(next, picks);
        return shuffled != null
                ? shuffled
                : buildElements(
                        builder,
                        VectorType.of(type.element(), picks.length),
                        i -> picks[i] < size() ? element(picks[i]) : next.element(picks[i] - size()));
    }

    /** Null unless the elements come from one row or two. */
    private @Nullable Value shuffle(Rows next, int[] picks) {
        int first = NONE;
        int second = NONE;
        long[] mask = new long[picks.length];
        for (int i = 0; i < picks.length; i++) {
            int column = picks[i] < size() ? picks[i] % rowLength() : (picks[i] - size()) % next.rowLength();
            int start = picks[i] - column;
            if (first == NONE || first == start) {
                first = start;
                mask[i] = column;
            } else if (second == NONE || second == start) {
                second = start;
                mask[i] = (long) (first < size() ? this : next).rowLength() + column;
            } else {
                return null;
            }
        }
        return vectors.shuffle(rowAt(next, first), rowAt(next, second == NONE ? first : second), mask);
    }

    private Value rowAt(Rows next, int start) {
        return start < size() ? row(start / rowLength()) : next.row((start - size()) / next.rowLength());
    }
}
