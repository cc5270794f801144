package dev.sluice.ir.affine;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.text.IrText;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An integer expression of dimensions and symbols. Building one simplifies it just as far as MLIR does. */
public final class AffineExpr {
    public enum Kind {
        ADD,
        MUL,
        MOD,
        FLOOR_DIV,
        CEIL_DIV,
        CONSTANT,
        DIM,
        SYMBOL
    }

    private final Kind kind;
    private final long value;
    private final @Nullable AffineExpr left;
    private final @Nullable AffineExpr right;
    private final boolean symbolic;
    private final int depth;
    private final int hash;

    private AffineExpr(Kind kind, long value) {
        this.kind = kind;
        this.value = value;
        this.left = null;
        this.right = null;
        this.symbolic = kind != Kind.DIM;
        this.depth = 1;
        this.hash = Long.hashCode(value) * 8 + kind.ordinal();
    }

    AffineExpr(Kind kind, AffineExpr left, AffineExpr right) {
        this.kind = kind;
        this.value = 0;
        this.left = left;
        this.right = right;
        this.symbolic = left.symbolic && right.symbolic;
        this.depth = 1 + Math.max(left.depth, right.depth);
        this.hash = (left.hash * 8191 + right.hash) * 31 + kind.ordinal();
    }

    public static AffineExpr constant(long value) {
        return new AffineExpr(Kind.CONSTANT, value);
    }

    public static AffineExpr dim(int position) {
        return new AffineExpr(Kind.DIM, position);
    }

    public static AffineExpr symbol(int position) {
        return new AffineExpr(Kind.SYMBOL, position);
    }

    public static AffineExpr binary(Kind kind, AffineExpr left, AffineExpr right) {
        return AffineRules.build(kind, left, right);
    }

    public AffineExpr plus(AffineExpr other) {
        return binary(Kind.ADD, this, other);
    }

    public AffineExpr plus(long other) {
        return plus(constant(other));
    }

    public AffineExpr times(AffineExpr other) {
        return binary(Kind.MUL, this, other);
    }

    public AffineExpr times(long other) {
        return times(constant(other));
    }

    public AffineExpr mod(AffineExpr other) {
        return binary(Kind.MOD, this, other);
    }

    public AffineExpr mod(long other) {
        return mod(constant(other));
    }

    public AffineExpr floorDiv(AffineExpr other) {
        return binary(Kind.FLOOR_DIV, this, other);
    }

    public AffineExpr floorDiv(long other) {
        return floorDiv(constant(other));
    }

    public AffineExpr ceilDiv(AffineExpr other) {
        return binary(Kind.CEIL_DIV, this, other);
    }

    public AffineExpr ceilDiv(long other) {
        return ceilDiv(constant(other));
    }

    public AffineExpr minus(AffineExpr other) {
        return plus(other.negate());
    }

    public AffineExpr negate() {
        return times(-1);
    }

    public Kind kind() {
        return kind;
    }

    public boolean isConstant() {
        return kind == Kind.CONSTANT;
    }

    public boolean isConstant(long expected) {
        return isConstant() && value == expected;
    }

    public boolean isDim() {
        return kind == Kind.DIM;
    }

    public boolean isSymbol() {
        return kind == Kind.SYMBOL;
    }

    public boolean isBinary() {
        return left != null;
    }

    /** Whether it uses no dimension. */
    public boolean isSymbolic() {
        return symbolic;
    }

    /** The height of the tree, which is 1 for a leaf. */
    public int depth() {
        return depth;
    }

    /** The value of a constant. */
    public long value() {
        return value;
    }

    /** The number of a dimension or symbol. */
    public int position() {
        return (int) value;
    }

    public AffineExpr left() {
        return requireNonNull(left, "the expression has no operands");
    }

    public AffineExpr right() {
        return requireNonNull(right, "the expression has no operands");
    }

    /** Whether it multiplies and divides by constants only. */
    public boolean isPureAffine() {
        return !isBinary()
                || ((kind == Kind.ADD || right().isConstant()) && left().isPureAffine() && right().isPureAffine());
    }

    /** Whether {@code part} occurs in it. */
    public boolean uses(AffineExpr part) {
        return equals(part) || (isBinary() && (left().uses(part) || right().uses(part)));
    }

    /** The largest number that its form shows it to be a multiple of. */
    public long knownDivisor() {
        return switch (kind) {
            case CONSTANT -> Math.abs(value);
            case DIM, SYMBOL -> 1;
            case MUL -> {
                long a = left().knownDivisor();
                long b = right().knownDivisor();
                yield AffineRules.productOverflows(a, b) ? Math.max(a, b) : a * b;
            }
            case ADD, MOD -> gcd(left().knownDivisor(), right().knownDivisor());
            case FLOOR_DIV, CEIL_DIV -> {
                long dividend = left().knownDivisor();
                long divisor = right().isConstant() ? right().value : 0;
                yield divisor != 0 && dividend % divisor == 0 ? Math.abs(dividend / divisor) : 1;
            }
        };
    }

    private static long gcd(long a, long b) {
        return b == 0 ? Math.abs(a) : gcd(b, a % b);
    }

    /** Substitutes dimensions and symbols by position. Those beyond the lists stay. */
    public AffineExpr replace(List<AffineExpr> dims, List<AffineExpr> symbols) {
        if (isBinary()) {
            AffineExpr newLeft = left().replace(dims, symbols);
            AffineExpr newRight = right().replace(dims, symbols);
            return newLeft.equals(left) && newRight.equals(right) ? this : binary(kind, newLeft, newRight);
        }
        List<AffineExpr> replacements = isDim() ? dims : symbols;
        return !isConstant() && position() < replacements.size() ? replacements.get(position()) : this;
    }

    /**
     * The value for the given operands: {@code dimCount} dimensions, and then the symbols.
     *
     * @throws ArithmeticException for a division by zero, or a modulus that is not positive
     */
    public long evaluate(long[] operands, int dimCount) {
        if (!isBinary()) {
            return isConstant() ? value : operands[isDim() ? position() : dimCount + position()];
        }
        return AffineRules.apply(kind, left().evaluate(operands, dimCount), right().evaluate(operands, dimCount));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof AffineExpr that
                        && hash == that.hash
                        && kind == that.kind
                        && value == that.value
                        && Objects.equals(left, that.left)
                        && Objects.equals(right, that.right));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return IrText.print(this);
    }
}
