package dev.sluice.backend.ptx.impl;

/** The registers of one size. They are untyped, so a bitcast needs no instruction. */
enum RegisterClass {
    PREDICATE("pred", "%p", 1),
    B16("b16", "%rs", 16),
    B32("b32", "%r", 32),
    B64("b64", "%rd", 64);

    final String type;
    final String prefix;
    final int bits;

    RegisterClass(String type, String prefix, int bits) {
        this.type = type;
        this.prefix = prefix;
        this.bits = bits;
    }

    /** Where integer arithmetic of up to 64 bits is done. The hardware has nothing smaller than 32. */
    static RegisterClass word(int width) {
        return width <= 32 ? B32 : B64;
    }

    static RegisterClass ofInteger(int width) {
        return width == 1 ? PREDICATE : word(width);
    }

    static RegisterClass ofFloat(int width) {
        return width == 16 ? B16 : word(width);
    }
}
