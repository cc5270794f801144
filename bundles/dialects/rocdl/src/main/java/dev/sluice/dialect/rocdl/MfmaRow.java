package dev.sluice.dialect.rocdl;

import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A row of the table of MFMAs, which is read from their definitions. It computes {@code blocks} products of an
 * {@code m} by {@code k} matrix and a {@code k} by {@code n} one.
 */
public final class MfmaRow {
    /** {@code FP8} has four bits of exponent and {@code BF8} five; {@code F8F6F4} is any format of a scaled MFMA. */
    public enum Element {
        F64,
        F32,
        XF32,
        F16,
        BF16,
        I8,
        FP8,
        BF8,
        F8F6F4
    }

    private static final int LANES = 64;
    private static final Pattern NAME = Pattern.compile("\\.(\\d+)x(\\d+)x(\\d+)\\.?([a-z]\\w+)(?:\\.([a-z]\\w+))?");
    private static final List<Named> TABLE = table();

    /** What an operation's name says, so that a lookup need not load each definition. */
    private record Named(String op, int m, int n, int k, Element a, Element b) {}

    private final Named named;
    private final OpKind kind;

    private MfmaRow(Context context, Named named) {
        this.named = named;
        this.kind = context.definitions().op(named.op());
    }

    private static List<Named> table() {
        List<Named> rows = new ArrayList<>();
        for (MfmaOp.Variant variant : MfmaOp.Variant.values()) {
            rows.add(read(variant.opName()));
        }
        for (ScaledMfmaOp.Variant variant : ScaledMfmaOp.Variant.values()) {
            rows.add(read(variant.opName()));
        }
        for (SparseMfmaOp.Variant variant : SparseMfmaOp.Variant.values()) {
            rows.add(read(variant.opName()));
        }
        return List.copyOf(rows);
    }

    private static Named read(String op) {
        Matcher name = NAME.matcher(op);
        if (!name.find()) {
            throw new IllegalStateException(op + " has no shape in its name");
        }
        Element a = Element.valueOf(name.group(4).toUpperCase(Locale.ROOT));
        Element b = name.group(5) == null ? a : Element.valueOf(name.group(5).toUpperCase(Locale.ROOT));
        return new Named(
                op,
                Integer.parseInt(name.group(1)),
                Integer.parseInt(name.group(2)),
                Integer.parseInt(name.group(3)),
                a,
                b);
    }

    public static List<MfmaRow> all(Context context) {
        return TABLE.stream().map(named -> new MfmaRow(context, named)).toList();
    }

    /** The row for a shape and elements that the chip has, if there is one. For a null chip, any will do. */
    public static @Nullable MfmaRow find(
            Context context,
            MfmaArguments family,
            int m,
            int n,
            int k,
            int blocks,
            Element a,
            Element b,
            @Nullable AmdChip chip) {
        for (Named named : TABLE) {
            if (named.m() == m && named.n() == n && named.k() == k && named.a() == a && named.b() == b) {
                MfmaRow row = new MfmaRow(context, named);
                if (row.family() == family && row.blocks() == blocks && (chip == null || row.isOn(chip))) {
                    return row;
                }
            }
        }
        return null;
    }

    public OpKind kind() {
        return kind;
    }

    public MfmaArguments family() {
        return Objects.requireNonNull(MfmaArguments.of(kind));
    }

    public int m() {
        return named.m();
    }

    public int n() {
        return named.n();
    }

    public int k() {
        return named.k();
    }

    public int blocks() {
        long perLane = resultType() instanceof VectorType vector ? vector.dim(0) : 1;
        return (int) (perLane * LANES / ((long) m() * n()));
    }

    public Element a() {
        return named.a();
    }

    public Element b() {
        return named.b();
    }

    /** The type in which a lane holds its part of {@code a}; null if the row is scaled, where the format decides. */
    public @Nullable Type aType() {
        return family().type(kind, 0);
    }

    /** As {@link #aType}. */
    public @Nullable Type bType() {
        return family().type(kind, 1);
    }

    /** That of {@code c} too. */
    public Type resultType() {
        return kind.definition().fixedType(0);
    }

    public boolean isOn(AmdChip chip) {
        return Objects.requireNonNull(kind.definition().chips(null)).contains(chip.name());
    }

    /** Makes the operation from the operands and the immediates, each in the order of {@link MfmaArguments#names}. */
    public Value create(Builder builder, List<Value> operands, int... immediates) {
        List<Value> arguments = new ArrayList<>();
        int used = 0;
        for (String name : family().names()) {
            arguments.add(
                    MfmaArguments.isImmediate(kind, name)
                            ? MfmaArguments.word(builder, immediates[used++])
                            : operands.get(arguments.size() - used));
        }
        return builder.value(builder.draft(kind).operands(arguments).inferResults());
    }

    @Override
    public String toString() {
        return kind.name();
    }
}
