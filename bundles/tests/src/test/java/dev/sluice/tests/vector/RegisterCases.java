package dev.sluice.tests.vector;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Random operations on vectors in registers, each with its meaning element by element. */
final class RegisterCases {
    private final Program program;
    private final Random random;

    RegisterCases(Program program) {
        this.program = program;
        this.random = program.random;
    }

    private static int[] map(int count, IntUnaryOperator entry) {
        return Program.map(count, entry);
    }

    private static int[] with(int[] numbers, int index, int value) {
        return map(numbers.length, i -> i == index ? value : numbers[i]);
    }

    private static int[] concat(int[] first, int[] second) {
        return IntStream.concat(Arrays.stream(first), Arrays.stream(second)).toArray();
    }

    /** A chain of operations that only move elements. */
    void rearrange() {
        Program.Vec value = program.input(program.shape(1 + random.nextInt(3)));
        for (int step = 0; step < 3 && value.shape().length > 0 && value.data().length < 40; step++) {
            value = switch (random.nextInt(10)) {
                case 0 -> transpose(value);
                case 1 -> broadcast(value);
                case 2 -> shapeCast(value);
                case 3 -> extractSlice(value);
                case 4 -> insertSlice(value);
                case 5 -> shuffle(value);
                case 6 -> interleave(value);
                case 7 -> extract(value);
                case 8 -> reverse(value);
                default -> insert(value);
            };
        }
        program.show(value);
    }

    private Program.Vec transpose(Program.Vec v) {
        int[] order = program.permutation(v.shape().length);
        int[] shape = map(order.length, dim -> v.shape()[order[dim]]);
        return program.define(
                shape,
                at -> {
                    int[] from = new int[at.length];
                    IntStream.range(0, at.length).forEach(dim -> from[order[dim]] = at[dim]);
                    return v.at(from);
                },
                "vector.transpose %s, %s : %s to %s",
                v.name(),
                Arrays.toString(order),
                v.type(),
                program.type(shape));
    }

    private Program.Vec broadcast(Program.Vec v) {
        int[] own = v.shape();
        int[] shape = concat(program.shape(random.nextInt(2)), map(own.length, dim -> own[dim] == 1 ? 2 : own[dim]));
        return program.define(
                shape,
                at -> v.at(map(own.length, dim -> at[at.length - own.length + dim] % own[dim])),
                "vector.broadcast %s : %s to %s",
                v.name(),
                v.type(),
                program.type(shape));
    }

    private Program.Vec shapeCast(Program.Vec v) {
        int count = v.data().length;
        int[] divisors =
                IntStream.rangeClosed(1, count).filter(d -> count % d == 0).toArray();
        int rows = divisors[random.nextInt(divisors.length)];
        int[] shape = random.nextInt(3) == 0 ? new int[] {count} : new int[] {rows, count / rows};
        String name = program.define("vector.shape_cast %s : %s to %s", v.name(), v.type(), program.type(shape));
        return new Program.Vec(name, program.type(shape), shape, v.data());
    }

    private Program.Vec extractSlice(Program.Vec v) {
        int[] own = v.shape();
        int given = 1 + random.nextInt(own.length);
        int[] shape = map(own.length, dim -> dim < given ? 1 + random.nextInt(own[dim]) : own[dim]);
        int[] offsets = map(own.length, dim -> random.nextInt(own[dim] - shape[dim] + 1));
        return program.define(
                shape,
                at -> v.at(map(own.length, dim -> at[dim] + offsets[dim])),
                "vector.extract_strided_slice %s {offsets = %s, sizes = %s, strides = %s} : %s to %s",
                v.name(),
                Arrays.toString(Arrays.copyOf(offsets, given)),
                Arrays.toString(Arrays.copyOf(shape, given)),
                Collections.nCopies(given, 1),
                v.type(),
                program.type(shape));
    }

    private Program.Vec insertSlice(Program.Vec v) {
        int[] own = v.shape();
        int leading = random.nextInt(own.length);
        int[] sizes = map(own.length, dim -> dim < leading ? 1 : 1 + random.nextInt(own[dim]));
        int[] offsets = map(own.length, dim -> random.nextInt(own[dim] - sizes[dim] + 1));
        Program.Vec block = program.input(Arrays.copyOfRange(sizes, leading, own.length));
        return program.define(
                own,
                at -> {
                    int[] within = map(own.length, dim -> at[dim] - offsets[dim]);
                    boolean inside = IntStream.range(0, own.length)
                            .allMatch(dim -> within[dim] >= 0 && within[dim] < sizes[dim]);
                    return inside ? block.at(Arrays.copyOfRange(within, leading, own.length)) : v.at(at);
                },
                "vector.insert_strided_slice %s, %s {offsets = %s, strides = %s} : %s into %s",
                block.name(),
                v.name(),
                Arrays.toString(offsets),
                Collections.nCopies(own.length - leading, 1),
                block.type(),
                v.type());
    }

    private Program.Vec shuffle(Program.Vec v) {
        int first = v.shape()[0];
        Program.Vec other = program.input(with(v.shape(), 0, 1 + random.nextInt(3)));
        int[] mask = map(1 + random.nextInt(4), i -> random.nextInt(first + other.shape()[0]));
        return program.define(
                with(v.shape(), 0, mask.length),
                at -> mask[at[0]] < first ? v.at(with(at, 0, mask[at[0]])) : other.at(with(at, 0, mask[at[0]] - first)),
                "vector.shuffle %s, %s %s : %s, %s",
                v.name(),
                other.name(),
                Arrays.toString(mask),
                v.type(),
                other.type());
    }

    private Program.Vec interleave(Program.Vec v) {
        int last = v.shape().length - 1;
        int length = v.shape()[last];
        if (length % 2 == 0) {
            int[] half = with(v.shape(), last, length / 2);
            int odd = random.nextInt(2);
            String pair = v.name() + "_halves";
            program.line("%s:2 = vector.deinterleave %s : %s -> %s", pair, v.name(), v.type(), program.type(half));
            return program.define(
                    half,
                    at -> v.at(with(at, last, 2 * at[last] + odd)),
                    "vector.broadcast %s#%d : %s to %3$s",
                    pair,
                    odd,
                    program.type(half));
        }
        Program.Vec other = program.input(v.shape());
        int[] shape = with(v.shape(), last, 2 * length);
        return program.define(
                shape,
                at -> (at[last] % 2 == 0 ? v : other).at(with(at, last, at[last] / 2)),
                "vector.interleave %s, %s : %s -> %s",
                v.name(),
                other.name(),
                v.type(),
                program.type(shape));
    }

    private Program.Vec reverse(Program.Vec v) {
        int count = v.data().length;
        int[] order = map(count, i -> count - 1 - i);
        program.line("%s_all:%d = vector.to_elements %s : %s", v.name(), count, v.name(), v.type());
        String name = program.define(
                "vector.from_elements %s : %s", Program.join(order, i -> v.name() + "_all#" + i), v.type());
        return new Program.Vec(name, v.type(), v.shape(), map(count, i -> v.data()[order[i]]));
    }

    private int[] position(Program.Vec v) {
        return map(1 + random.nextInt(v.shape().length), dim -> random.nextInt(v.shape()[dim]));
    }

    private String spell(int[] position) {
        return Program.join(position, index -> random.nextBoolean() ? program.index(index) : String.valueOf(index));
    }

    private Program.Vec extract(Program.Vec v) {
        int[] position = position(v);
        int[] shape = Arrays.copyOfRange(v.shape(), position.length, v.shape().length);
        return program.define(
                shape,
                at -> v.at(concat(position, at)),
                "vector.extract %s[%s] : %s from %s",
                v.name(),
                spell(position),
                program.type(shape),
                v.type());
    }

    private Program.Vec insert(Program.Vec v) {
        int[] position = position(v);
        int depth = position.length;
        Program.Vec part = program.input(Arrays.copyOfRange(v.shape(), depth, v.shape().length));
        return program.define(
                v.shape(),
                at -> Arrays.equals(at, 0, depth, position, 0, depth)
                        ? part.at(Arrays.copyOfRange(at, depth, at.length))
                        : v.at(at),
                "vector.insert %s, %s[%s] : %s into %s",
                part.name(),
                v.name(),
                spell(position),
                part.type(),
                v.type());
    }

    private String kind() {
        List<String> kinds = program.element.equals("f32")
                ? List.of("add", "add", "maxnumf", "minimumf")
                : List.of("add", "mul", "xor", "or", "maxsi", "minui");
        return kinds.get(random.nextInt(kinds.size()));
    }

    private static int combine(String kind, int a, int b) {
        return switch (kind) {
            case "add" -> a + b;
            case "mul" -> a * b;
            case "xor" -> a ^ b;
            case "or" -> a | b;
            case "maxnumf", "maxsi" -> Math.max(a, b);
            default -> Math.min(a, b);
        };
    }

    private static int[] select(int[] numbers, int[] which) {
        return map(which.length, i -> numbers[which[i]]);
    }

    /** Combines {@code acc} with a term for each point of the loops at which those in {@code kept} are {@code at}. */
    private static ToIntFunction<int[]> fold(
            String kind, Program.Vec acc, int[] loops, int[] kept, ToIntFunction<int[]> term) {
        return at -> Program.positions(loops).stream()
                .filter(point -> Arrays.equals(select(point, kept), at))
                .mapToInt(term)
                .reduce(acc.at(at), (a, b) -> combine(kind, a, b));
    }

    void multiReduction() {
        Program.Vec v = program.input(program.shape(1 + random.nextInt(3)));
        int[] dims = IntStream.range(0, v.shape().length).toArray();
        int[] kept = Arrays.stream(dims).filter(dim -> random.nextBoolean()).toArray();
        int[] reduced = Arrays.stream(dims)
                .filter(dim -> Arrays.binarySearch(kept, dim) < 0)
                .toArray();
        Program.Vec acc = program.input(select(v.shape(), kept));
        String kind = kind();
        program.show(program.define(
                acc.shape(),
                fold(kind, acc, v.shape(), kept, v::at),
                "vector.multi_reduction <%s>, %s, %s %s : %s to %s",
                kind,
                v.name(),
                acc.name(),
                Arrays.toString(reduced),
                v.type(),
                acc.type()));
    }

    void outerProduct() {
        int[] shape = program.shape(1 + random.nextInt(2));
        Program.Vec lhs = program.input(new int[] {shape[0]});
        Program.Vec rhs = program.input(Arrays.copyOfRange(shape, 1, shape.length));
        Program.Vec acc = program.input(shape);
        String kind = kind();
        program.show(program.define(
                shape,
                at -> combine(kind, acc.at(at), lhs.at(at[0]) * rhs.at(at[at.length - 1])),
                "vector.outerproduct %s, %s, %s {kind = #vector.kind<%s>} : %s, %s",
                lhs.name(),
                rhs.name(),
                acc.name(),
                kind,
                lhs.type(),
                rhs.type()));
    }

    void contraction() {
        int[] loops = program.shape(1 + random.nextInt(4));
        // Which operands each loop indexes: the factors, the accumulator and one factor, or all three.
        int[] users = map(
                loops.length,
                loop -> loop == 0 ? 0b011 : List.of(0b011, 0b101, 0b110, 0b111).get(random.nextInt(4)));
        List<int[]> maps = IntStream.range(0, 3)
                .mapToObj(i -> Arrays.stream(program.permutation(loops.length))
                        .filter(loop -> (users[loop] >> i & 1) != 0)
                        .toArray())
                .toList();
        List<Program.Vec> operands =
                maps.stream().map(used -> program.input(select(loops, used))).toList();
        Program.Vec acc = operands.get(2);
        String dims = Program.join(map(loops.length, loop -> loop), loop -> "d" + loop);
        String kind = kind();
        ToIntFunction<int[]> product = point ->
                operands.get(0).at(select(point, maps.get(0))) * operands.get(1).at(select(point, maps.get(1)));
        program.show(program.define(
                acc.shape(),
                fold(kind, acc, loops, maps.get(2), product),
                "vector.contract {indexing_maps = %s, iterator_types = [%s], kind = #vector.kind<%s>} %s, %s, %s : %s, %s into %s",
                maps.stream()
                        .map(used -> "affine_map<(" + dims + ") -> (" + Program.join(used, loop -> "d" + loop) + ")>")
                        .toList(),
                Program.join(users, used -> used == 0b011 ? "\"reduction\"" : "\"parallel\""),
                kind,
                operands.get(0).name(),
                operands.get(1).name(),
                acc.name(),
                operands.get(0).type(),
                operands.get(1).type(),
                acc.type()));
    }
}
