package dev.sluice.dialect.rocdl;

import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a family of MFMAs, in the order of their intrinsics. The immediates among them are either all
 * attributes or all operands. MLIR 22 reads only operands, so that is what builders make.
 */
public enum MfmaArguments {
    DENSE("a", "b", "c", "cbsz", "abid", "blgp"),
    SCALED("a", "b", "c", "cbsz", "blgp", "opselA", "scaleA", "opselB", "scaleB"),
    SPARSE("a", "b", "c", "index", "cbsz", "abid");

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> names;

    MfmaArguments(String... names) {
        this.names = List.of(names);
    }

    /** Null for an operation that is no MFMA. */
    public static @Nullable MfmaArguments of(OpKind kind) {
        String name = kind.name();
        if (name.startsWith("rocdl.mfma.")) {
            return name.startsWith("rocdl.mfma.scale.") ? SCALED : DENSE;
        }
        return name.startsWith("rocdl.smfmac.") ? SPARSE : null;
    }

    public List<String> names() {
        return names;
    }

    public static boolean isImmediate(OpKind kind, String name) {
        return kind.slotOf(name) >= 0;
    }

    /** Whether an MFMA has its immediates as attributes. */
    public static boolean hasAttributes(Operation op) {
        return op.slot(0) != null;
    }

    /** The type of an argument; null for {@code a} and {@code b} of a scaled MFMA, which depend on their formats. */
    public @Nullable Type type(OpKind kind, int position) {
        // A family's variables are the type of c, then those of a and b.
        return switch (position) {
            case 0, 1 -> this == SCALED ? null : kind.definition().fixedType(this == SPARSE ? 1 + position : 1);
            case 2 -> kind.definition().fixedType(0);
            default -> IntegerType.of(kind.context(), Integer.SIZE);
        };
    }

    /** A {@link Value} or an {@link IntegerAttr} for each argument of a valid MFMA. */
    public List<Foldable> of(Operation op) {
        List<Foldable> arguments = new ArrayList<>(names.size());
        int operand = 0;
        for (String name : names) {
            int slot = op.kind().slotOf(name);
            Attribute immediate = slot < 0 ? null : op.slot(slot);
            arguments.add(immediate != null ? immediate : op.operand(operand++));
        }
        return arguments;
    }

    /** The operands that a valid MFMA has in MLIR 22's spelling, with constants made where the builder is. */
    public List<Value> asOperands(Operation op, Builder builder) {
        List<Value> operands = new ArrayList<>(names.size());
        for (Foldable argument : of(op)) {
            operands.add(
                    argument instanceof IntegerAttr immediate ? word(builder, immediate.value()) : (Value) argument);
        }
        return operands;
    }

    static void dense(Builder at, OpDraft draft, Value a, Value b, Value c, int cbsz, int abid, int blgp) {
        draft.operands(List.of(a, b, c, word(at, cbsz), word(at, abid), word(at, blgp)));
    }

    static void scaled(
            Builder at,
            OpDraft draft,
            Value a,
            Value b,
            Value c,
            int cbsz,
            int blgp,
            int opselA,
            Value scaleA,
            int opselB,
            Value scaleB) {
        draft.operands(
                List.of(a, b, c, word(at, cbsz), word(at, blgp), word(at, opselA), scaleA, word(at, opselB), scaleB));
    }

    static void sparse(Builder at, OpDraft draft, Value a, Value b, Value c, Value index, int cbsz, int abid) {
        draft.operands(List.of(a, b, c, index, word(at, cbsz), word(at, abid)));
    }

    static Value word(Builder builder, long value) {
        Type i32 = IntegerType.of(builder.context(), Integer.SIZE);
        return new LlvmBuilder(builder).mlirConstant(i32, IntegerAttr.of(i32, value));
    }
}
