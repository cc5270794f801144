package dev.sluice.tests.memref;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A function that takes random views of a buffer whose elements hold their own positions, beside a model that knows the
 * position of each element of the view. The function gives 0 if what it reads agrees with the model.
 */
final class ViewChain {
    private static final int BUFFER_SIZE = 720;
    private static final int MAX_RANK = 4;

    private final Random random;
    private final StringBuilder body = new StringBuilder();
    private int nextName;
    private String view = "%buffer";
    private List<Integer> shape = List.of(BUFFER_SIZE);
    private List<Integer> positions = IntStream.range(0, BUFFER_SIZE).boxed().toList();

    ViewChain(long seed) {
        random = new Random(seed);
    }

    /** The module's {@code main} fills the buffer, and exits with the number of the last function that disagrees. */
    static String module(int functions) {
        StringBuilder text = new StringBuilder();
        StringBuilder calls = new StringBuilder();
        for (int i = 1; i <= functions; i++) {
            text.append(new ViewChain(i).function("chain" + i));
            calls.append("""
                    %wrong# = call @chain#(%loose, %zero) : (BUFFER, index) -> i32
                    %failed# = arith.cmpi ne, %wrong#, %exit0 : i32
                    %number# = arith.constant # : i32
                    %exit# = arith.select %failed#, %number#, %exitLAST : i32
                    """.replace("#", "" + i).replace("LAST", "" + (i - 1)));
        }
        return text.append("""
                func.func @main() -> i32 {
                %zero = arith.constant 0 : index
                %one = arith.constant 1 : index
                %size = arith.constant SIZE : index
                %buffer = memref.alloca() : memref<SIZExi32>
                scf.for %i = %zero to %size step %one {
                  %position = arith.index_cast %i : index to i32
                  memref.store %position, %buffer[%i] : memref<SIZExi32>
                }
                %loose = memref.cast %buffer : memref<SIZExi32> to BUFFER
                %exit0 = arith.constant 0 : i32
                """)
                .append(calls)
                .append("return %exit" + functions + " : i32\n}\n")
                .toString()
                .replace("BUFFER", "memref<" + BUFFER_SIZE + "xi32, strided<[1]>>")
                .replace("SIZE", "" + BUFFER_SIZE);
    }

    private String function(String name) {
        view = emit("memref.cast %buffer : BUFFER to " + type(1));
        expand();
        for (int step = 0; step < 6; step++) {
            switch (random.nextInt(4)) {
                case 0 -> expand();
                case 1 -> collapse();
                case 2 -> transpose();
                default -> subview();
            }
        }
        String wrong = check();
        return "func.func @" + name + "(%buffer: BUFFER, %opaque: index) -> i32 {\n" + body + "return " + wrong
                + " : i32\n}\n";
    }

    private void expand() {
        int dim = random.nextInt(shape.size());
        int size = shape.get(dim);
        int[] divisors =
                IntStream.rangeClosed(1, size).filter(n -> size % n == 0).toArray();
        if (shape.size() < MAX_RANK) {
            List<Integer> wider = new ArrayList<>(shape);
            wider.add(dim, divisors[random.nextInt(divisors.length)]);
            wider.set(dim + 1, size / wider.get(dim));
            change(
                    "memref.expand_shape " + view + groups(shape.size(), dim) + " output_shape " + indices(wider),
                    "into",
                    wider);
        }
    }

    private void collapse() {
        int dim = random.nextInt(shape.size());
        if (dim + 1 == shape.size()) {
            return;
        }
        int outer = shape.get(dim);
        int inner = shape.get(dim + 1);
        if (outer == 1 || inner == 1 || stride(dim) == inner * stride(dim + 1)) {
            List<Integer> narrower = new ArrayList<>(shape);
            narrower.remove(dim);
            narrower.set(dim, outer * inner);
            change("memref.collapse_shape " + view + groups(narrower.size(), dim), "into", narrower);
        }
    }

    private void transpose() {
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, shape.size()).boxed().toList());
        Collections.shuffle(order, random);
        List<Integer> turned = order.stream().map(shape::get).toList();
        select(turned, index -> map(shape.size(), dim -> index.get(order.indexOf(dim))));
        String permutation = join(map(shape.size(), dim -> "d" + dim)) + ") -> ("
                + join(map(shape.size(), dim -> "d" + order.get(dim)));
        change("memref.transpose " + view + " (" + permutation + ")", "to", turned);
    }

    private void subview() {
        int rank = shape.size();
        List<Integer> offsets = map(rank, dim -> random.nextInt((shape.get(dim) + 1) / 2));
        List<Integer> steps = map(rank, dim -> 1 + random.nextInt(2));
        List<Integer> sizes =
                new ArrayList<>(map(rank, dim -> (shape.get(dim) - offsets.get(dim) - 1) / steps.get(dim) + 1));
        List<String> sizeText = new ArrayList<>(map(rank, dim -> index(sizes.get(dim))));
        int dropped = rank > 1 && random.nextBoolean() ? random.nextInt(rank) : -1;
        if (dropped >= 0) {
            sizes.set(dropped, 1);
            sizeText.set(dropped, "1");
        }
        select(sizes, index -> map(rank, dim -> offsets.get(dim) + index.get(dim) * steps.get(dim)));
        if (dropped >= 0) {
            sizes.remove(dropped);
        }
        change(
                "memref.subview " + view + indices(offsets) + " [" + join(sizeText) + "] " + indices(steps),
                "to",
                sizes);
    }

    /** Reads some elements of the view, and of a copy of it. */
    private String check() {
        String plain = "memref<" + "?x".repeat(shape.size()) + "i32>";
        String copy = emit("memref.alloca(" + join(map(shape.size(), dim -> index(shape.get(dim)))) + ") : " + plain);
        body.append("memref.copy " + view + ", " + copy + " : " + type(shape.size()) + " to " + plain + "\n");
        String wrong = emit("arith.constant 0 : i32");
        for (int i = 0; i < 4; i++) {
            int element = i < 2 ? positions.size() - 1 : random.nextInt(positions.size());
            String at = indices(unflatten(element, shape));
            String read = emit(
                    "memref.load " + (i % 2 == 0 ? view + at + " : " + type(shape.size()) : copy + at + " : " + plain));
            String difference = emit("arith.xori " + read + ", "
                    + emit("arith.constant " + positions.get(element) + " : i32") + " : i32");
            wrong = emit("arith.ori " + wrong + ", " + difference + " : i32");
        }
        return wrong;
    }

    // The model

    private void select(List<Integer> newShape, UnaryOperator<List<Integer>> toOldIndex) {
        int count = newShape.stream().reduce(1, (a, b) -> a * b);
        positions = map(count, element -> positionAt(toOldIndex.apply(unflatten(element, newShape))));
    }

    private int positionAt(List<Integer> index) {
        int element = 0;
        for (int dim = 0; dim < shape.size(); dim++) {
            element = element * shape.get(dim) + index.get(dim);
        }
        return positions.get(element);
    }

    private int stride(int along) {
        return positionAt(map(shape.size(), dim -> dim == along ? 1 : 0)) - positions.get(0);
    }

    private static List<Integer> unflatten(int element, List<Integer> sizes) {
        List<Integer> index = new ArrayList<>();
        for (int dim = sizes.size() - 1, rest = element; dim >= 0; rest /= sizes.get(dim--)) {
            index.add(0, rest % sizes.get(dim));
        }
        return index;
    }

    // The text

    private void change(String op, String keyword, List<Integer> newShape) {
        view = emit(op + " : " + type(shape.size()) + " " + keyword + " " + type(newShape.size()));
        shape = newShape;
    }

    private String emit(String op) {
        String name = "%" + nextName++;
        body.append(name + " = " + op + "\n");
        return name;
    }

    /** Most indices are constants, which canonicalization moves into the types; the rest are known only at run time. */
    private String index(int number) {
        String constant = emit("arith.constant " + number + " : index");
        return random.nextInt(4) > 0 ? constant : emit("arith.addi %opaque, " + constant + " : index");
    }

    private String indices(List<Integer> numbers) {
        return "[" + join(map(numbers.size(), i -> index(numbers.get(i)))) + "]";
    }

    private static String groups(int count, int pair) {
        return " "
                + map(
                        count,
                        group -> group == pair ? List.of(pair, pair + 1) : List.of(group < pair ? group : group + 1));
    }

    private static String type(int rank) {
        return "memref<" + "?x".repeat(rank) + "i32, strided<" + Collections.nCopies(rank, "?") + ", offset: ?>>";
    }

    private static String join(List<String> items) {
        return String.join(", ", items);
    }

    private static <T> List<T> map(int count, IntFunction<T> item) {
        return IntStream.range(0, count).mapToObj(item).toList();
    }
}
