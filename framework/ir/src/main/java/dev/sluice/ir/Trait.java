package dev.sluice.ir;

/** A property of a kind of operation. Definition files spell these in camel case, as {@code IsolatedFromAbove}. */
public enum Trait {
    /** Touches no memory and may be run speculatively. Implies {@link #NO_EFFECTS}. */
    PURE,
    /** Touches no memory, but may be undefined for some operands, as division is. */
    NO_EFFECTS,
    /** Has the effects of the operations in its regions, besides any that it declares. */
    RECURSIVE_EFFECTS,
    /** Communicates between threads, so the set of threads that reach it must not change. */
    CONVERGENT,
    COMMUTATIVE,
    /** Applies to each element of vector or tensor operands alone. */
    ELEMENTWISE,
    /** Gives the constant in its {@code value} attribute, or else the one that its folder returns. */
    CONSTANT,
    TERMINATOR,
    /** A terminator whose operands become the results of its parent, or of a call to it. */
    RETURN_LIKE,
    /** Its regions use no value from outside. */
    ISOLATED_FROM_ABOVE,
    /** Each region has at most one block. */
    SINGLE_BLOCK,
    /** Its blocks need no terminator. */
    NO_TERMINATOR,
    NO_REGION_ARGUMENTS,
    /** In its regions a use may precede its definition. */
    GRAPH_REGIONS,
    /** Defines the symbol named by its {@code sym_name} attribute, if it has that. */
    SYMBOL,
    /** The symbols defined directly in its region have unique names. */
    SYMBOL_TABLE,
    /** Values defined directly in its regions are valid affine symbols. */
    AFFINE_SCOPE,
    /** Stack allocations within it end when it does. */
    ALLOCATION_SCOPE,
    /** Changes what the operations in its regions compute, so none of them can stand for one outside. */
    QUALIFIES_BODY,
    /** Its hand-written syntax reads and prints placeholder types, as every format does. */
    PLACEHOLDER_SYNTAX,
    /** All operand groups of variable size have the same size. */
    SAME_OPERAND_GROUP_SIZES,
    /** All result groups of variable size have the same size. */
    SAME_RESULT_GROUP_SIZES;

    public long bit() {
        return 1L << ordinal();
    }
}
