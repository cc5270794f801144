package dev.sluice.tests.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The text of a function that prints what it computes, and what it should print. */
@SuppressWarnings({"AnnotateFormatMethod", "ArrayRecordComponent"}) // Every line is parsed, and no Vec is compared.
final class Program {
    /** A value in the text, with its elements in row-major order. A scalar has no dimensions. */
    record Vec(String name, String type, int[] shape, int[] data) {
        int at(int... position) {
            int flat = 0;
            for (int dim = 0; dim < shape.length; dim++) {
                flat = flat * shape[dim] + position[dim];
            }
            return data[flat];
        }
    }

    final Random random;
    final String element;
    final StringBuilder globals = new StringBuilder();
    final StringBuilder body = new StringBuilder();
    final StringBuilder expected = new StringBuilder();
    private final int seed;
    private int names;

    Program(int seed, List<String> elements) {
        this.seed = seed;
        this.random = new Random(seed * 7919L);
        this.element = elements.get(random.nextInt(elements.size()));
    }

    static List<int[]> positions(int[] shape) {
        List<int[]> all = new ArrayList<>();
        for (int flat = 0; flat < Arrays.stream(shape).reduce(1, (a, b) -> a * b); flat++) {
            int[] position = new int[shape.length];
            for (int dim = shape.length - 1, rest = flat; dim >= 0; rest /= shape[dim--]) {
                position[dim] = rest % shape[dim];
            }
            all.add(position);
        }
        return all;
    }

    static int[] map(int count, IntUnaryOperator entry) {
        return IntStream.range(0, count).map(entry).toArray();
    }

    static String join(int[] numbers, IntFunction<String> text) {
        return Arrays.stream(numbers).mapToObj(text).collect(Collectors.joining(", "));
    }

    static String shaped(int[] shape, String element) {
        return Arrays.stream(shape).mapToObj(size -> size + "x").collect(Collectors.joining()) + element;
    }

    String type(int[] shape) {
        return shape.length == 0 ? element : "vector<" + shaped(shape, element) + ">";
    }

    int[] shape(int rank) {
        return map(rank, dim -> 1 + random.nextInt(rank > 2 ? 3 : 4));
    }

    int[] permutation(int count) {
        List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        Collections.shuffle(order, random);
        return map(count, order::get);
    }

    void line(String format, Object... arguments) {
        body.append("  ").append(format.formatted(arguments)).append('\n');
    }

    String define(String format, Object... arguments) {
        String name = "%v" + names++;
        line("%s = %s", name, format.formatted(arguments));
        return name;
    }

    /** Defines the value whose elements {@code meaning} gives. */
    Vec define(int[] shape, ToIntFunction<int[]> meaning, String format, Object... arguments) {
        int[] data = positions(shape).stream().mapToInt(meaning).toArray();
        return new Vec(define(format, arguments), type(shape), shape, data);
    }

    /** An index, which is at times hidden from folding. */
    String index(int value) {
        String constant = define("arith.constant %d : index", value);
        return random.nextBoolean() ? constant : define("arith.addi %s, %%zero : index", constant);
    }

    int number() {
        return random.nextInt(element.equals("i1") ? 2 : 8);
    }

    private static String literal(String type, int value) {
        return type.equals("f32")
                ? value + ".0"
                : type.equals("i1") ? String.valueOf(value != 0) : String.valueOf(value);
    }

    private static String dense(String type, int[] data) {
        return "dense<[" + join(data, value -> literal(type, value)) + "]>";
    }

    /** A new buffer of one dimension. */
    String buffer(int[] data) {
        String symbol = "@data" + seed + "_" + names;
        String type = "memref<" + data.length + "x" + element + ">";
        globals.append("memref.global \"private\" %s : %s = %s\n".formatted(symbol, type, dense(element, data)));
        return define("memref.get_global %s : %s", symbol, type);
    }

    Vec input(int[] shape) {
        return input(element, shape, map(positions(shape).size(), i -> number()));
    }

    /** A value that is at times a constant, and at times hidden from folding. */
    Vec input(String of, int[] shape, int[] data) {
        String type = shape.length == 0 ? of : "vector<" + shaped(shape, of) + ">";
        String name;
        if (shape.length == 0) {
            String number = literal(of, data[0]);
            name = define("arith.constant %s", of.equals("i1") ? number : number + " : " + of);
        } else {
            String flat = "vector<" + data.length + "x" + of + ">";
            name = define(
                    "vector.shape_cast %s : %s to %s",
                    define("arith.constant %s : %s", dense(of, data), flat), flat, type);
        }
        if (random.nextInt(4) > 0) {
            name = define(
                    "arith.select %%yes, %s, %s : %s", name, define("arith.constant %s", nothing(of, type)), type);
        }
        return new Vec(name, type, shape, data);
    }

    private static String nothing(String of, String type) {
        String zero = literal(of, 0);
        return type.equals("i1") ? zero : (type.equals(of) ? zero : "dense<" + zero + ">") + " : " + type;
    }

    /** Prints each element. Unless the vector is hidden first, that tests how extracts fold. */
    void show(Vec value) {
        String name = value.name();
        if (random.nextBoolean()) {
            String other = define("arith.constant %s", nothing(element, value.type()));
            name = define("arith.select %%yes, %s, %s : %s", name, other, value.type());
        }
        for (int[] position : positions(value.shape())) {
            String scalar = position.length == 0
                    ? name
                    : define(
                            "vector.extract %s%s : %s from %s", name, Arrays.toString(position), element, value.type());
            line("func.call @show_%s(%s) : (%s) -> ()", element, scalar, element);
            expect(value.at(position));
        }
    }

    void showBuffer(String buffer, int[] data) {
        line("scf.for %%i = %%zero to %s step %s {", index(data.length), index(1));
        String scalar = define("memref.load %s[%%i] : memref<%dx%s>", buffer, data.length, element);
        line("func.call @show_%s(%s) : (%s) -> ()", element, scalar, element);
        line("}");
        Arrays.stream(data).forEach(this::expect);
    }

    private void expect(int value) {
        expected.append((char) ('0' + (value & 63)));
    }
}
