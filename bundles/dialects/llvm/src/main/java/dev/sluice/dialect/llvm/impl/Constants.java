package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.AddressOfOp;
import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.BlockAddressAttr;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstantOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.LocalEquivalentAttr;
import dev.sluice.dialect.llvm.PlaceholderOp;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.dialect.llvm.PoisonAttr;
import dev.sluice.dialect.llvm.UndefAttr;
import dev.sluice.dialect.llvm.ZeroAttr;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Foldable;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.DialectAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.IndexType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Which attributes stand for which values, and the operations that give them. */
final class Constants {
    private Constants() {}

    static @Nullable Value materialize(Builder builder, Attribute value, Type type) {
        if (!LlvmTypes.isFirstClass(type)) {
            return null;
        }
        String placeholder = placeholderFor(value);
        if (placeholder != null) {
            return builder.value(builder.draft(placeholder).result(type));
        }
        if (BlockAddressAttr.is(value)) {
            return builder.value(builder.draft(LlvmOps.BLOCKADDRESS)
                    .attribute("block_addr", value)
                    .result(type));
        }
        if (LocalEquivalentAttr.is(value)) {
            return new LlvmBuilder(builder)
                    .dsoLocalEquivalent(type, LocalEquivalentAttr.cast(value).sym());
        }
        if (value instanceof SymbolRefAttr symbol) {
            return symbol.isFlat() && PointerType.is(type)
                    ? new LlvmBuilder(builder).mlirAddressof(type, symbol.root())
                    : null;
        }
        return fits(value, type) ? new LlvmBuilder(builder).mlirConstant(type, value) : null;
    }

    /** The name of the operation that gives undef, poison or zero; null for any other attribute. */
    static @Nullable String placeholderFor(Attribute value) {
        if (!(value instanceof DialectAttr)) {
            return null;
        }
        if (PoisonAttr.is(value)) {
            return LlvmOps.MLIR_POISON;
        }
        return UndefAttr.is(value) ? LlvmOps.MLIR_UNDEF : ZeroAttr.is(value) ? LlvmOps.MLIR_ZERO : null;
    }

    static Foldable placeholder(PlaceholderOp op) {
        return switch (op.variant()) {
            case MLIR_UNDEF -> UndefAttr.of(op.context());
            case MLIR_POISON -> PoisonAttr.of(op.context());
            case MLIR_ZERO -> ZeroAttr.of(op.context());
        };
    }

    static Foldable address(AddressOfOp op) {
        return Objects.requireNonNull(op.operation().slot(AddressOfOp.GLOBAL_NAME_SLOT));
    }

    static void verify(LlvmConstantOp op) {
        Attribute value = op.value();
        if (value instanceof DialectAttr
                || value instanceof SymbolRefAttr
                || !fits(value, op.res().type())) {
            throw op.error("cannot make " + op.res().type() + " from " + value);
        }
    }

    /** Whether an attribute can stand for a value of a type. */
    static boolean fits(Attribute value, Type type) {
        if (value instanceof IntegerAttr || value instanceof FloatAttr) {
            return numberFits(Objects.requireNonNull(value.type()), type);
        }
        if (value instanceof DenseElementsAttr elements) {
            return elementsFit(elements, type);
        }
        if (value instanceof StringAttr text) {
            return ArrayType.is(type)
                    && ArrayType.cast(type).elementType().isInteger(8)
                    && ArrayType.cast(type).numElements() == text.byteCount();
        }
        if (value instanceof ArrayAttr parts) {
            if (!LlvmTypes.isAggregate(type) || parts.size() != LlvmTypes.partCount(type)) {
                return false;
            }
            for (int i = 0; i < parts.size(); i++) {
                if (!fits(parts.get(i), Objects.requireNonNull(LlvmTypes.part(type, i)))) {
                    return false;
                }
            }
            return true;
        }
        return value instanceof SymbolRefAttr symbol
                ? symbol.isFlat() && PointerType.is(type)
                : placeholderFor(value) != null;
    }

    private static boolean numberFits(Type written, Type type) {
        if (written instanceof FloatType) {
            return written == type || type.isInteger(written.width());
        }
        return (written instanceof IntegerType || written instanceof IndexType) && type instanceof IntegerType;
    }

    private static boolean elementsFit(DenseElementsAttr elements, Type type) {
        long count = 1;
        Type inner = type;
        while (ArrayType.is(inner)) {
            count *= ArrayType.cast(inner).numElements();
            inner = ArrayType.cast(inner).elementType();
        }
        if (inner instanceof VectorType vector) {
            if (vector.isScalable() && !elements.isSplat()) {
                return false;
            }
            count *= vector.elementCount();
        } else if (inner == type) {
            return false;
        }
        return count == elements.size() && numberFits(elements.type().element(), inner.elementOrSelf());
    }
}
