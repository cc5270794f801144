package dev.sluice.backend.llvm;

/** An operand of an instruction, as text. Only an argument of a call has attributes, each after a space. */
public record Operand(String type, String attributes, String value) {
    public Operand(String type, String value) {
        this(type, "", value);
    }

    public static Operand i32(int value) {
        return new Operand("i32", Integer.toString(value));
    }

    Operand with(String more) {
        return more.isEmpty() ? this : new Operand(type, attributes + more, value);
    }

    /** As it stands in an instruction, such as {@code i32 %v1}. */
    @Override
    public String toString() {
        return type + attributes + ' ' + value;
    }
}
