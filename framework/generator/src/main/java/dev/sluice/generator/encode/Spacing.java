package dev.sluice.generator.encode;

/** Where a format prints spaces. As in MLIR, that depends only on the format, so it is settled at build time. */
final class Spacing {
    private boolean wantsSpace = true;
    private boolean afterPunctuation;

    /** A literal, with the space in front of it if there is one. */
    String literal(String text) {
        if (text.isBlank()) {
            wantsSpace = false;
            afterPunctuation = text.isEmpty();
            return text;
        }
        boolean single = text.length() == 1 || text.equals("->");
        boolean hugsLeft = single && (afterPunctuation ? ">)}]," : "<>(){}[],").indexOf(text.charAt(0)) >= 0;
        String spaced = wantsSpace && !hugsLeft ? " " + text : text;
        wantsSpace = text.length() != 1 || "<({[".indexOf(text.charAt(0)) < 0;
        afterPunctuation = text.charAt(0) != '_' && !Character.isLetter(text.charAt(0));
        return spaced;
    }

    /** Whether a space precedes the value that is printed next. */
    boolean value() {
        boolean space = wantsSpace || !afterPunctuation;
        wantsSpace = true;
        afterPunctuation = false;
        return space;
    }

    /** The attribute dictionary brings its own space. */
    void dictionary() {
        afterPunctuation = false;
    }
}
