package dev.sluice.generator.model;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.SourceVersion;

/** Turns the names of definition files into Java names. */
public final class Names {
    /** Views have these methods already. */
    private static final Set<String> TAKEN = Set.of(
            "operation", "context", "error", "variant", "hashCode", "toString", "getClass", "wait", "notify", "clone");

    private Names() {}

    /** {@code vote.sync} gives {@code VoteSync}. */
    public static String upperCamel(String name) {
        return Arrays.stream(name.split("[^A-Za-z0-9]+"))
                .filter(part -> !part.isEmpty())
                .reduce("", (done, part) -> {
                    // Two numbers in a row would run together.
                    boolean digits = !done.isEmpty()
                            && Character.isDigit(done.charAt(done.length() - 1))
                            && Character.isDigit(part.charAt(0));
                    return done + (digits ? "_" : "") + Character.toUpperCase(part.charAt(0)) + part.substring(1);
                });
    }

    /** The builder method for an operation. */
    public static String builderMethod(String mnemonic) {
        return lowerCamel(mnemonic, "Op");
    }

    /** The accessor or parameter for an operand, attribute or the like. */
    public static String accessor(String name) {
        return lowerCamel(name, "Value");
    }

    /** {@code noSignedWrap} and {@code no.signed.wrap} give {@code NO_SIGNED_WRAP}. */
    public static String constant(String name) {
        return name.replaceAll("([a-z])([A-Z])", "$1_$2")
                .replaceAll("[^A-Za-z0-9]+", "_")
                .toUpperCase(Locale.ROOT);
    }

    /** An accessor's name with a suffix that makes it a valid name in any case. */
    public static String accessor(String name, String suffix) {
        return decapitalize(upperCamel(name)) + suffix;
    }

    private static String lowerCamel(String name, String suffixIfReserved) {
        String camel = decapitalize(upperCamel(name));
        return SourceVersion.isKeyword(camel) || TAKEN.contains(camel) || camel.equals("yield")
                ? camel + suffixIfReserved
                : camel;
    }

    private static String decapitalize(String name) {
        return Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }
}
