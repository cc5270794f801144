package dev.sluice.tests.amdgpu;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** Writes random functions that move one tile, over all ranks, element types and optional operands. */
final class TensorDmaCases {
    private static final List<String> ELEMENTS =
            List.of("i8", "f8E4M3FN", "i16", "f16", "bf16", "i32", "f32", "i64", "f64");
    private static final List<String> GLOBAL_SPACES = List.of("", ", 1", ", #gpu.address_space<global>");
    private static final List<String> WORKGROUP_SPACES = List.of(", 3", ", #gpu.address_space<workgroup>");

    private final Random random;
    private final StringJoiner arguments = new StringJoiner(", ");
    private final StringBuilder constants = new StringBuilder();
    private int values;

    private TensorDmaCases(long seed) {
        // Neighbouring seeds would start alike.
        random = new Random(new Random(seed).nextLong());
    }

    /** A function named after its seed, which starts with {@code header} and ends with {@code end}. */
    static String function(long seed, String header, String attributes, String end) {
        TensorDmaCases cases = new TensorDmaCases(seed);
        String body = cases.transfer();
        return "%s @case%d(%s) %s {\n%s%s%s\n}\n"
                .formatted(header, seed, cases.arguments, attributes, cases.constants, body, end);
    }

    private String transfer() {
        boolean gathers = random.nextInt(3) == 0;
        int rank = 1 + random.nextInt(gathers ? 2 : 5);
        String element = pick(ELEMENTS);
        String global = memref(rank, element, pick(GLOBAL_SPACES));
        int ldsRank = random.nextInt(3);
        String lds = memref(ldsRank, element, pick(WORKGROUP_SPACES));
        int rowWidth = random.nextBoolean() ? 16 : 32;
        String rows = "vector<" + (1 + random.nextInt(256 / rowWidth)) + "xi" + rowWidth + ">";
        String make = gathers ? "amdgpu.make_gather_dma_" : "amdgpu.make_dma_";
        String base = gathers
                ? "!amdgpu.tdm_gather_base<" + element + ", i" + rowWidth + ">"
                : "!amdgpu.tdm_base<" + element + ">";
        return "%base = " + make + "base " + element(global, rank) + ", " + element(lds, ldsRank)
                + " : " + global + ", " + lds + " -> " + base
                + "\n%descriptor = " + make + "descriptor %base" + (gathers ? "[" + argument(rows) + "]" : "")
                + shape(rank) + clauses(!gathers && rank <= 3)
                + " : " + base + (gathers ? ", " + rows : "") + " -> !amdgpu.tdm_descriptor\n"
                + (random.nextBoolean() ? "amdgpu.tensor_load_to_lds" : "amdgpu.tensor_store_from_lds")
                + " %descriptor : !amdgpu.tdm_descriptor\n";
    }

    private String shape(int rank) {
        return " globalSize " + extents(rank, 32).toString()
                + " globalStride " + extents(rank - 1, 48).add("1").toString()
                + " sharedSize " + extents(rank, 16).toString();
    }

    private StringJoiner extents(int count, int bits) {
        StringJoiner list = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < count; i++) {
            long number = random.nextLong(1L << random.nextInt(bits + 1));
            list.add(random.nextBoolean() ? Long.toString(number) : value("index", number));
        }
        return list;
    }

    private String clauses(boolean mayIterate) {
        StringBuilder text = new StringBuilder();
        if (random.nextBoolean()) {
            text.append(" padShared(" + value("i32", 1 + random.nextInt(128)) + " every "
                    + value("i32", 2 << random.nextInt(8)) + ")");
        }
        if (random.nextBoolean()) {
            text.append(" workgroupMask " + argument("vector<16xi1>"));
            text.append(random.nextBoolean() ? " earlyTimeout " + argument("i1") : "");
        }
        if (random.nextBoolean()) {
            int rank = random.nextInt(3);
            String barrier = memref(rank, "i64", pick(WORKGROUP_SPACES));
            text.append(" atomicBarrier(" + element(barrier, rank) + " : " + barrier + ")");
        }
        if (mayIterate && random.nextBoolean()) {
            text.append(" iterate " + value("index", random.nextLong(1L << 40)) + ", "
                    + value("i32", random.nextInt(4096)) + ", " + value("index", 1 + random.nextInt(256)));
        }
        return text.toString();
    }

    private String memref(int rank, String element, String space) {
        StringBuilder type = new StringBuilder("memref<");
        for (int i = 0; i < rank; i++) {
            type.append(random.nextInt(4) == 0 ? "?" : Integer.toString(1 + random.nextInt(16)))
                    .append('x');
        }
        type.append(element);
        if (random.nextInt(4) == 0) {
            type.append(", strided<" + Collections.nCopies(rank, "?") + ", offset: " + pick(List.of("?", "24")) + ">");
        }
        return type + space + ">";
    }

    private String element(String memref, int rank) {
        StringJoiner indices = new StringJoiner(", ", argument(memref) + "[", "]");
        for (int i = 0; i < rank; i++) {
            indices.add(value("index", random.nextInt(4)));
        }
        return indices.toString();
    }

    /** An argument, or now and then a constant with this value. */
    private String value(String type, long number) {
        if (random.nextInt(3) > 0) {
            return argument(type);
        }
        String name = "%c" + values++;
        constants.append(name + " = arith.constant " + number + " : " + type + "\n");
        return name;
    }

    private String argument(String type) {
        String name = "%a" + values++;
        arguments.add(name + ": " + type);
        return name;
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
