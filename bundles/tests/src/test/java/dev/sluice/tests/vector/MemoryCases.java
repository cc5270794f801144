package dev.sluice.tests.vector;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** Random accesses to a strided view of a buffer, each with its meaning element by element. */
final class MemoryCases {
    private final Program program;
    private final Random random;
    private final int[] sizes;
    private final int[] strides;
    private final int offset;
    private final int[] data;
    private final String buffer;
    private final String view;
    private final String type;

    MemoryCases(Program program, boolean unitStride) {
        this.program = program;
        random = program.random;
        sizes = Program.map(1 + random.nextInt(3), dim -> 3 + random.nextInt(2));
        strides = new int[sizes.length];
        int extent = unitStride ? 1 : 1 + random.nextInt(2);
        for (int dim = sizes.length - 1; dim >= 0; dim--) {
            strides[dim] = extent;
            extent = extent * sizes[dim] + random.nextInt(2);
        }
        offset = random.nextInt(3);
        data = Program.map(offset + extent + 4, i -> program.number());
        buffer = program.buffer(data);
        boolean dynamic = random.nextBoolean();
        type = "memref<%s, strided<%s, offset: %d>>"
                .formatted(
                        dynamic ? "?x".repeat(sizes.length) + program.element : Program.shaped(sizes, program.element),
                        Arrays.toString(strides),
                        offset);
        view = program.define(
                "memref.reinterpret_cast %s to offset: [%d], sizes: [%s], strides: %s : memref<%dx%s> to %s",
                buffer,
                offset,
                Program.join(sizes, dynamic ? program::index : String::valueOf),
                Arrays.toString(strides),
                data.length,
                program.element,
                type);
    }

    private int address(int[] indices) {
        return offset
                + IntStream.range(0, indices.length)
                        .map(dim -> indices[dim] * strides[dim])
                        .sum();
    }

    private String at(int[] start) {
        return view + "[" + Program.join(start, program::index) + "]";
    }

    private Program.Vec mask(int[] shape) {
        String maskType = "vector<" + Program.shaped(shape, "i1") + ">";
        if (random.nextBoolean()) {
            return program.input(
                    "i1", shape, Program.map(Program.positions(shape).size(), i -> random.nextInt(2)));
        }
        int[] bounds =
                Program.map(shape.length, dim -> random.nextInt(shape[dim] + 3) - (random.nextInt(4) == 0 ? 1 : 0));
        int[] bits = Program.positions(shape).stream()
                .mapToInt(at -> IntStream.range(0, at.length).allMatch(dim -> at[dim] < bounds[dim]) ? 1 : 0)
                .toArray();
        String name = program.define("vector.create_mask %s : %s", Program.join(bounds, program::index), maskType);
        return new Program.Vec(name, maskType, shape, bits);
    }

    /** In both, an address below 0 stands for an element that is skipped. */
    private void read(
            ToIntFunction<int[]> address, Program.Vec otherwise, int[] shape, String format, Object... arguments) {
        program.show(program.define(
                shape,
                at -> address.applyAsInt(at) < 0 ? otherwise.at(at) : data[address.applyAsInt(at)],
                format,
                arguments));
    }

    private void write(ToIntFunction<int[]> address, Program.Vec value, String format, Object... arguments) {
        program.line(format, arguments);
        for (int[] at : Program.positions(value.shape())) {
            if (address.applyAsInt(at) >= 0) {
                data[address.applyAsInt(at)] = value.at(at);
            }
        }
        program.showBuffer(buffer, data);
    }

    void transfer() {
        boolean reads = random.nextBoolean();
        int[] shape = program.shape(1 + random.nextInt(reads ? 3 : sizes.length));
        int[] order = program.permutation(sizes.length);
        int[] along = Program.map(
                shape.length, dim -> dim >= order.length || (reads && random.nextInt(4) == 0) ? -1 : order[dim]);
        int[] start = Program.map(sizes.length, dim -> random.nextInt(sizes[dim]));
        int[] masked = IntStream.range(0, shape.length)
                .filter(dim -> along[dim] >= 0)
                .boxed()
                .sorted(Comparator.comparing(dim -> along[dim]))
                .mapToInt(dim -> dim)
                .toArray();
        Program.Vec mask = random.nextBoolean()
                ? null
                : mask(masked.length == 0 ? new int[] {1} : Program.map(masked.length, i -> shape[masked[i]]));
        ToIntFunction<int[]> address = at -> {
            int[] indices = start.clone();
            Arrays.stream(masked).forEach(dim -> indices[along[dim]] += at[dim]);
            boolean on = mask == null || mask.at(Arrays.copyOf(Program.map(masked.length, i -> at[masked[i]]), 3)) != 0;
            return on && IntStream.range(0, sizes.length).allMatch(dim -> indices[dim] < sizes[dim])
                    ? address(indices)
                    : -1;
        };
        String rest = "%s {in_bounds = [%s], permutation_map = affine_map<(%s) -> (%s)>}"
                .formatted(
                        mask == null ? "" : ", " + mask.name(),
                        Program.join(
                                Program.map(shape.length, dim -> dim),
                                dim -> String.valueOf(random.nextBoolean()
                                        && (along[dim] < 0 || start[along[dim]] + shape[dim] <= sizes[along[dim]]))),
                        Program.join(Program.map(sizes.length, dim -> dim), dim -> "d" + dim),
                        Program.join(along, dim -> dim < 0 ? "0" : "d" + dim));
        Program.Vec value = program.input(reads ? new int[0] : shape);
        if (reads) {
            read(
                    address,
                    value,
                    shape,
                    "vector.transfer_read %s, %s%s : %s, %s",
                    at(start),
                    value.name(),
                    rest,
                    type,
                    program.type(shape));
        } else {
            write(
                    address,
                    value,
                    "vector.transfer_write %s, %s%s : %s, %s",
                    value.name(),
                    at(start),
                    rest,
                    value.type(),
                    type);
        }
    }

    void block() {
        int[] shape = Program.map(1 + random.nextInt(sizes.length), dim -> 1 + random.nextInt(3));
        int leading = sizes.length - shape.length;
        int[] start = Program.map(
                sizes.length, dim -> random.nextInt(sizes[dim] - (dim < leading ? 0 : shape[dim - leading] - 1)));
        ToIntFunction<int[]> address =
                at -> address(Program.map(sizes.length, dim -> start[dim] + (dim < leading ? 0 : at[dim - leading])));
        Program.Vec value = program.input(shape);
        switch (random.nextInt(4)) {
            case 0 -> read(address, value, shape, "vector.load %s : %s, %s", at(start), type, value.type());
            case 1 ->
                write(address, value, "vector.store %s, %s : %s, %s", value.name(), at(start), type, value.type());
            default -> masked("maskedload", "maskedstore", mask(shape), address, value, at(start), type);
        }
    }

    void packed() {
        int[] shape = {1 + random.nextInt(3)};
        int[] start = Program.map(sizes.length, dim -> dim == sizes.length - 1 ? 0 : random.nextInt(sizes[dim]));
        Program.Vec mask = mask(shape);
        ToIntFunction<int[]> address =
                at -> address(start) + Arrays.stream(mask.data(), 0, at[0]).sum();
        masked("expandload", "compressstore", mask, address, program.input(shape), at(start), type);
    }

    /** The indices are distinct, and may be negative or reach into other rows. */
    void scattered() {
        int[] shape = Program.map(1 + random.nextInt(2), dim -> 1 + random.nextInt(2));
        int[] start = Program.map(sizes.length, dim -> random.nextInt(sizes[dim]));
        int count = Program.positions(shape).size();
        int[] places = program.permutation(Math.max(strides[0] * sizes[0], count));
        Program.Vec indices = program.input(
                random.nextBoolean() ? "i32" : "index",
                shape,
                Program.map(count, i -> offset + places[i] - address(start)));
        masked(
                "gather",
                "scatter",
                mask(shape),
                at -> address(start) + indices.at(at),
                program.input(shape),
                at(start) + "[" + indices.name() + "]",
                type + ", " + indices.type());
    }

    private void masked(
            String reader,
            String writer,
            Program.Vec mask,
            ToIntFunction<int[]> address,
            Program.Vec value,
            String place,
            String types) {
        ToIntFunction<int[]> chosen = at -> mask.at(at) == 0 ? -1 : address.applyAsInt(at);
        String operands =
                "%s, %s, %s : %s, %s, %s".formatted(place, mask.name(), value.name(), types, mask.type(), value.type());
        if (random.nextBoolean()) {
            read(chosen, value, value.shape(), "vector.%s %s into %s", reader, operands, value.type());
        } else {
            write(chosen, value, "vector.%s %s", writer, operands);
        }
    }
}
