package dev.sluice.tests.control;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.LongBinaryOperator;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A seeded random function of scf and affine operations on indices, and what it computes. Its only effect is to mix
 * values into a checksum, in order.
 */
final class RandomProgram {
    /** Programs whose values outgrow this are not used, since overflow would make them undefined. */
    private static final long LIMIT = 1L << 24;

    private static final int MAX_DEPTH = 3;

    private final Random random;
    private final StringBuilder text = new StringBuilder();
    private final Map<String, Long> values = new HashMap<>();
    private final Runnable body;
    private int names;
    private long checksum;
    private boolean outgrown;

    /** What is visible at one place, and what runs in the block that is being written. */
    private record Scope(List<String> indices, List<String> conditions, List<Runnable> steps, int depth) {
        Scope nested(List<String> arguments) {
            List<String> visible = new ArrayList<>(indices);
            visible.addAll(arguments);
            return new Scope(visible, new ArrayList<>(conditions), new ArrayList<>(), depth + 1);
        }

        void run() {
            steps.forEach(Runnable::run);
        }
    }

    RandomProgram(int seed) {
        random = new Random(seed * 7919L);
        line("func.func @program%d(%%sum: memref<i64>, %%a: index, %%b: index, %%positive: index) {", seed);
        Scope top =
                new Scope(new ArrayList<>(List.of("%a", "%b", "%positive")), new ArrayList<>(), new ArrayList<>(), 0);
        compare(top);
        fill(top, 12);
        top.indices().subList(top.indices().size() - 3, top.indices().size()).forEach(value -> note(top, value));
        line("return\n}");
        body = top::run;
    }

    String text() {
        return text.toString();
    }

    OptionalLong checksum(long a, long b, long positive) {
        values.putAll(Map.of("%a", a, "%b", b, "%positive", positive));
        checksum = 0;
        outgrown = false;
        body.run();
        return outgrown ? OptionalLong.empty() : OptionalLong.of(checksum);
    }

    private void fill(Scope scope, int count) {
        for (int i = 0; i < count; i++) {
            switch (random.nextInt(scope.depth() < MAX_DEPTH ? 14 : 8)) {
                case 0 -> scope.indices().add(constant(scope, random.nextInt(9) - 4));
                case 1, 2 -> apply(scope, "apply", 1);
                case 3 -> apply(scope, random.nextBoolean() ? "min" : "max", 2);
                case 4 -> digits(scope);
                case 5 -> compare(scope);
                case 6, 7 -> note(scope, pick(scope.indices()));
                case 8, 9, 10 -> choice(scope);
                case 11 -> indexSwitch(scope);
                case 12 -> countedLoop(scope);
                default -> conditionalLoop(scope);
            }
        }
    }

    private String constant(Scope scope, long value) {
        String name = fresh(1).get(0);
        line("%s = arith.constant %d : index", name, value);
        scope.steps().add(() -> set(name, value));
        return name;
    }

    private void note(Scope scope, String value) {
        line("func.call @note(%%sum, %s) : (memref<i64>, index) -> ()", value);
        scope.steps().add(() -> checksum = checksum * 31 + get(value));
    }

    private void compare(Scope scope) {
        String name = fresh(1).get(0);
        if (!scope.conditions().isEmpty() && random.nextInt(3) == 0) {
            String other = pick(scope.conditions());
            line("%s_true = arith.constant true\n%s = arith.xori %s, %s_true : i1", name, name, other, name);
            scope.steps().add(() -> set(name, 1 - get(other)));
        } else {
            List<String> sides = picks(scope, 2);
            line("%s = arith.cmpi slt, %s : index", name, list(sides));
            scope.steps().add(() -> set(name, get(sides.get(0)) < get(sides.get(1)) ? 1 : 0));
        }
        scope.conditions().add(name);
    }

    /** An affine expression as it is written, without any simplifying, and its value. */
    private record Formula(String text, LongSupplier value) {}

    private Formula formula(List<String> dims, int depth) {
        if (depth == 0) {
            int dim = random.nextInt(dims.size());
            return new Formula("d" + dim, () -> get(dims.get(dim)));
        }
        Formula left = formula(dims, random.nextInt(depth));
        long number = 1L + random.nextInt(8);
        Formula right = random.nextInt(6) == 0
                ? new Formula("s0", () -> get("%positive"))
                : new Formula("" + number, () -> number);
        return switch (random.nextInt(7)) {
            case 0 -> combine(left, "*", right, (x, y) -> x * y);
            case 1 -> combine(left, "mod", right, Math::floorMod);
            case 2 -> combine(left, "floordiv", right, Math::floorDiv);
            case 3 -> combine(left, "ceildiv", right, (x, y) -> -Math.floorDiv(-x, y));
            case 4 -> combine(left, "-", right, (x, y) -> x - y);
            case 5 -> combine(left, "-", formula(dims, depth - 1), (x, y) -> x - y);
            default -> combine(left, "+", formula(dims, depth - 1), Long::sum);
        };
    }

    private static Formula combine(Formula left, String operator, Formula right, LongBinaryOperator meaning) {
        return new Formula(
                "(" + left.text() + " " + operator + " " + right.text() + ")",
                () -> meaning.applyAsLong(
                        left.value().getAsLong(), right.value().getAsLong()));
    }

    private void apply(Scope scope, String kind, int count) {
        List<String> dims = picks(scope, 2);
        List<Formula> results = Stream.generate(() -> formula(dims, random.nextInt(5)))
                .limit(count)
                .toList();
        String name = define(scope, 1).get(0);
        line(
                "affine.%s affine_map<(d0, d1)[s0] -> (%s)>(%s)[%%positive]",
                kind, list(results.stream().map(Formula::text).toList()), list(dims));
        LongBinaryOperator extreme = kind.equals("min") ? Math::min : Math::max;
        scope.steps()
                .add(() -> set(
                        name,
                        results.stream()
                                .mapToLong(each -> each.value().getAsLong())
                                .reduce(extreme)
                                .orElseThrow()));
    }

    private void digits(Scope scope) {
        int radix = 1 + random.nextInt(4);
        List<String> given = picks(scope, 3);
        if (random.nextBoolean()) {
            String name = define(scope, 1).get(0);
            line("affine.linearize_index [%s] by (%%positive, %d) : index", list(given), radix);
            scope.steps()
                    .add(() -> set(
                            name,
                            (get(given.get(0)) * get("%positive") + get(given.get(1))) * radix + get(given.get(2))));
            return;
        }
        List<String> digits = define(scope, 3);
        line("affine.delinearize_index %s into (%%positive, %d) : %s", given.get(0), radix, types(3));
        scope.steps().add(() -> {
            long high = Math.floorDiv(get(given.get(0)), radix);
            set(digits.get(0), Math.floorDiv(high, get("%positive")));
            set(digits.get(1), Math.floorMod(high, get("%positive")));
            set(digits.get(2), Math.floorMod(get(given.get(0)), radix));
        });
    }

    private void choice(Scope scope) {
        String condition = pick(scope.conditions());
        List<String> results = fresh(random.nextInt(3));
        line("%sscf.if %s -> (%s) {", assigning(results), condition, types(results.size()));
        Runnable then = region(scope.nested(List.of()), results);
        boolean hasElse = !results.isEmpty() || random.nextBoolean();
        line(hasElse ? "else {" : "");
        Runnable otherwise = hasElse ? region(scope.nested(List.of()), results) : () -> {};
        scope.indices().addAll(results);
        scope.steps().add(() -> (get(condition) == 1 ? then : otherwise).run());
    }

    private void indexSwitch(Scope scope) {
        String flag = pick(scope.indices());
        long only = random.nextInt(3) - 1L;
        List<String> results = fresh(2);
        line("%sscf.index_switch %s -> %s case %d {", assigning(results), flag, types(2), only);
        Runnable match = region(scope.nested(List.of()), results);
        line("default {");
        Runnable otherwise = region(scope.nested(List.of()), results);
        scope.indices().addAll(results);
        scope.steps().add(() -> (get(flag) == only ? match : otherwise).run());
    }

    private void countedLoop(Scope scope) {
        String lower = constant(scope, random.nextInt(3) - 1);
        String upper = random.nextBoolean() ? "%positive" : constant(scope, random.nextInt(4));
        int stride = 1 + random.nextInt(2);
        String step = constant(scope, stride);
        List<String> initial = picks(scope, 3);
        List<String> results = fresh(3);
        List<String> arguments = fresh(4);
        List<String> carried = arguments.subList(1, 4);
        boolean isAffine = random.nextInt(3) == 0;
        line(
                "%s%s.for %s = %s to %s step %s iter_args(%s) -> (%s) {",
                assigning(results),
                isAffine ? "affine" : "scf",
                arguments.get(0),
                lower,
                upper,
                isAffine ? stride : step,
                assignments(carried, initial),
                types(3));
        Runnable trip = region(scope.nested(arguments), carried, isAffine ? "affine.yield" : "scf.yield");
        scope.indices().addAll(results);
        scope.steps().add(() -> {
            copy(initial, carried);
            for (long i = get(lower); i < get(upper); i += stride) {
                set(arguments.get(0), i);
                trip.run();
            }
            copy(carried, results);
        });
    }

    /** The first carried value counts down, so that the loop ends. */
    private void conditionalLoop(Scope scope) {
        List<String> initial = picks(scope, 3);
        initial.set(0, constant(scope, random.nextInt(4)));
        String one = constant(scope, 1);
        List<String> results = fresh(3);
        List<String> before = fresh(3);
        List<String> after = fresh(3);
        String counter = before.get(0);
        line("%sscf.while (%s) : (%s) -> (%s) {", assigning(results), assignments(before, initial), types(3), types(3));
        Scope test = scope.nested(before);
        fill(test, random.nextInt(2));
        List<String> passed = picks(test, 3);
        passed.set(0, counter + "_less");
        line(
                "%s_less = arith.subi %s, %s : index\n%s_go = arith.cmpi sge, %s, %s : index",
                counter, counter, one, counter, counter, one);
        line("scf.condition(%s_go) %s : %s\n} do {", counter, list(passed), types(3));
        line("^body(%s):", list(after.stream().map(name -> name + ": index").toList()));
        Scope trip = scope.nested(after);
        fill(trip, random.nextInt(3));
        List<String> next = picks(trip, 3);
        next.set(0, after.get(0));
        line("scf.yield %s : %s\n}", list(next), types(3));
        scope.indices().addAll(results);
        scope.steps().add(() -> {
            for (copy(initial, before); ; copy(next, before)) {
                test.run();
                set(passed.get(0), get(counter) - 1);
                if (get(counter) < 1) {
                    break;
                }
                copy(passed, after);
                trip.run();
            }
            copy(passed, results);
        });
    }

    private Runnable region(Scope inner, List<String> targets) {
        return region(inner, targets, "scf.yield");
    }

    private Runnable region(Scope inner, List<String> targets, String terminator) {
        fill(inner, random.nextInt(4));
        List<String> yielded = picks(inner, targets.size());
        line("%s %s\n}", terminator, targets.isEmpty() ? "" : list(yielded) + " : " + types(targets.size()));
        return () -> {
            inner.run();
            copy(yielded, targets);
        };
    }

    private long get(String name) {
        return values.get(name);
    }

    private void set(String name, long value) {
        outgrown |= Math.abs(value) > LIMIT;
        values.put(name, value);
    }

    private void copy(List<String> sources, List<String> targets) {
        List<Long> copied = sources.stream().map(this::get).toList();
        for (int i = 0; i < targets.size(); i++) {
            set(targets.get(i), copied.get(i));
        }
    }

    /** Recent values are the likeliest, so that results depend on one another. */
    private String pick(List<String> visible) {
        return visible.get(visible.size() - 1 - random.nextInt(1 + random.nextInt(visible.size())));
    }

    private List<String> picks(Scope scope, int count) {
        return new ArrayList<>(
                Stream.generate(() -> pick(scope.indices())).limit(count).toList());
    }

    private List<String> fresh(int count) {
        return Stream.generate(() -> "%v" + names++).limit(count).toList();
    }

    private List<String> define(Scope scope, int count) {
        List<String> results = fresh(count);
        text.append(assigning(results));
        scope.indices().addAll(results);
        return results;
    }

    private static String assigning(List<String> results) {
        return results.isEmpty() ? "" : list(results) + " = ";
    }

    private static String assignments(List<String> arguments, List<String> initial) {
        return list(IntStream.range(0, arguments.size())
                .mapToObj(i -> arguments.get(i) + " = " + initial.get(i))
                .toList());
    }

    private static String types(int count) {
        return list(Collections.nCopies(count, "index"));
    }

    private static String list(List<String> items) {
        return String.join(", ", items);
    }

    private void line(String format, Object... arguments) {
        text.append(String.format(Locale.ROOT, format, arguments)).append('\n');
    }
}
