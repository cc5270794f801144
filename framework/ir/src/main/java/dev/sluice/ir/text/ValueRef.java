package dev.sluice.ir.text;

/** A mention of {@code %name#member}. */
record ValueRef(Word name, int member, int position) implements OpParser.OperandRef {
    String spelling() {
        return member == 0 ? name.text() : name.text() + '#' + member;
    }
}
