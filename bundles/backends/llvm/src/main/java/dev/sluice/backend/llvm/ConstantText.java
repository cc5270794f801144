package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.BlockAddressAttr;
import dev.sluice.dialect.llvm.BlockTags;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.LocalEquivalentAttr;
import dev.sluice.dialect.llvm.PoisonAttr;
import dev.sluice.dialect.llvm.ZeroAttr;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Trait;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.HexFormat;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** How LLVM spells constants. Floats are always their exact bits. */
final class ConstantText {
    private final TypeText types;
    private final SymbolTable symbols;

    ConstantText(TypeText types, SymbolTable symbols) {
        this.symbols = symbols;
        this.types = types;
    }

    /** The result of a constant operation of the llvm dialect; null for any other operation. */
    @Nullable
    String of(Operation op) {
        if (op.is(LlvmOps.MLIR_NONE)) {
            return "none";
        }
        if (!op.has(Trait.CONSTANT) || !op.kind().dialectName().equals("llvm")) {
            return null;
        }
        return of(Objects.requireNonNull(op.result().constant()), op.result().type());
    }

    /** An attribute that the verifier has accepted for a type. */
    String of(Attribute value, Type type) {
        if (value instanceof IntegerAttr || value instanceof FloatAttr) {
            return number(LlvmConstants.as(type, value));
        }
        if (value instanceof DenseElementsAttr elements) {
            return elements(elements, type, 0, elements.size());
        }
        if (value instanceof StringAttr text) {
            return "c" + Names.quoted(text.bytes());
        }
        if (value instanceof SymbolRefAttr symbol) {
            return Names.global(symbol.root());
        }
        if (value instanceof ArrayAttr parts) {
            StringJoiner text = new StringJoiner(", ");
            for (int i = 0; i < parts.size(); i++) {
                Type part = Objects.requireNonNull(LlvmTypes.part(type, i));
                text.add(types.of(part) + " " + of(parts.get(i), part));
            }
            return TypeText.bracket(type, text.toString());
        }
        if (LocalEquivalentAttr.is(value)) {
            return "dso_local_equivalent "
                    + Names.global(LocalEquivalentAttr.cast(value).sym());
        }
        if (BlockAddressAttr.is(value)) {
            return blockAddress(BlockAddressAttr.cast(value));
        }
        return ZeroAttr.is(value) ? "zeroinitializer" : PoisonAttr.is(value) ? "poison" : "undef";
    }

    private String blockAddress(BlockAddressAttr address) {
        Region body = Objects.requireNonNull(symbols.lookup(address.function())).region(0);
        Block target =
                Objects.requireNonNull(BlockTags.find(body, address.tag().id())).block();
        int position = 0;
        for (Block block : body) {
            if (block == target) {
                break;
            }
            position++;
        }
        return "blockaddress(" + Names.global(address.function()) + ", %" + BodyWriter.labelAt(position) + ")";
    }

    /** The {@code count} elements from {@code start} on, which make one value of {@code type}. */
    private String elements(DenseElementsAttr elements, Type type, long start, long count) {
        if (count == 0 || (elements.isSplat() && isZero(elements.get(0)))) {
            return "zeroinitializer";
        }
        if (!(type instanceof VectorType) && !ArrayType.is(type)) {
            return of(elements.get((int) start), type);
        }
        Type part = type instanceof VectorType vector
                ? vector.element()
                : ArrayType.cast(type).elementType();
        if (type instanceof VectorType && elements.isSplat()) {
            return "splat (" + types.of(part) + " " + of(elements.get(0), part) + ")";
        }
        long length = type instanceof VectorType vector ? vector.dim(0) : LlvmTypes.partCount(type);
        long stride = count / length;
        StringJoiner text = new StringJoiner(", ");
        for (long i = 0; i < length; i++) {
            text.add(types.of(part) + " " + elements(elements, part, start + i * stride, stride));
        }
        return TypeText.bracket(type, text.toString());
    }

    private static boolean isZero(Attribute number) {
        return number instanceof FloatAttr real ? real.allBits().signum() == 0 : ((IntegerAttr) number).isZero();
    }

    static String number(Attribute number) {
        if (number instanceof IntegerAttr integer) {
            if (integer.width() == 1) {
                return integer.isZero() ? "false" : "true";
            }
            return integer.width() <= 64
                    ? Long.toString(integer.value())
                    : integer.signed().toString();
        }
        FloatAttr real = (FloatAttr) number;
        HexFormat hex = HexFormat.of().withUpperCase();
        long bits = real.bits();
        return switch (real.format()) {
            case F16 -> "0xH" + hex.toHexDigits((short) bits);
            case BF16 -> "0xR" + hex.toHexDigits((short) bits);
            case F32 -> "0x" + hex.toHexDigits(widened(real));
            case F64 -> "0x" + hex.toHexDigits(bits);
            case F80 -> "0xK" + hex.toHexDigits(real.allBits().shiftRight(64).shortValue()) + hex.toHexDigits(bits);
            default ->
                "0xL" + hex.toHexDigits(bits)
                        + hex.toHexDigits(real.allBits().shiftRight(64).longValue());
        };
    }

    /** LLVM writes a float as the double of the same value. Converting a NaN would make it quiet, so its bits are moved. */
    private static long widened(FloatAttr single) {
        if (!single.isNaN()) {
            return Double.doubleToRawLongBits(single.value());
        }
        return ((single.bits() >>> 31) << 63) | (0x7FFL << 52) | ((single.bits() & 0x7FFFFF) << 29);
    }
}
