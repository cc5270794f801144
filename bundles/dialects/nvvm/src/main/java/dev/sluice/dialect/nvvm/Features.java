package dev.sluice.dialect.nvvm;

import java.util.Map;

/**
 * The words of {@code requires} in NVIDIA's dialects.
 *
 * <ul>
 *   <li>{@code sm80}: that chip and all later ones.
 *   <li>{@code sm90a}: just that architecture, compiled for with its own suffix.
 *   <li>{@code sm100f}: that chip and the later ones of its family, with the suffix {@code f} or {@code a}.
 *   <li>{@code ptx81}: that version of PTX or a later one. Every chip can have it; see {@link PtxVersion}.
 *   <li>The name of a set, from the table here.
 * </ul>
 *
 * <p>Sets and hooks may join words with {@code &} and then with {@code |}, without parentheses.
 */
final class Features {
    private static final Map<String, String> SETS = Map.ofEntries(
            Map.entry("narrowFloats", "sm100f | sm101f | sm110f | sm120f"),
            Map.entry("tcgen05", "sm100f | sm101f | sm110f"),
            Map.entry("tcgen05Specific", "sm100a | sm101a | sm103a | sm110a"),
            Map.entry("tcgen05Integers", "sm100a | sm101a | sm110a"),
            Map.entry("stochasticRounding", "sm100a & ptx87 | sm103a"));

    private Features() {}

    static boolean holds(String rule, NvidiaChip chip, int ptx) {
        int or = rule.indexOf('|');
        if (or >= 0) {
            return holds(rule.substring(0, or), chip, ptx) || holds(rule.substring(or + 1), chip, ptx);
        }
        int and = rule.indexOf('&');
        if (and >= 0) {
            return holds(rule.substring(0, and), chip, ptx) && holds(rule.substring(and + 1), chip, ptx);
        }
        String word = rule.trim();
        String set = SETS.get(word);
        if (set != null) {
            return holds(set, chip, ptx);
        } else if (word.startsWith("ptx")) {
            return ptx >= Integer.parseInt(word, "ptx".length(), word.length(), 10);
        } else if (!word.startsWith("sm")) {
            throw new IllegalArgumentException("no feature of NVIDIA's chips is named " + word);
        }
        char suffix = word.charAt(word.length() - 1);
        int version = Integer.parseInt(word, "sm".length(), word.length() - (Character.isDigit(suffix) ? 0 : 1), 10);
        return switch (suffix) {
            case 'a' -> chip.version() == version && chip.suffix().equals("a");
            case 'f' ->
                chip.version() >= version
                        && family(chip.version()) == family(version)
                        && !chip.suffix().isEmpty();
            default -> chip.version() >= version;
        };
    }

    // sm_101 is the former name of sm_110.
    private static int family(int version) {
        return version == 101 ? version : version / 10;
    }
}
