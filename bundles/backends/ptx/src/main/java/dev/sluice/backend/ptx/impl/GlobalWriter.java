package dev.sluice.backend.ptx.impl;

import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LlvmGlobalOp;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.PoisonAttr;
import dev.sluice.dialect.llvm.UndefAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Declares a global variable, as an array of bytes. */
final class GlobalWriter {
    /** Each byte takes several characters of text. */
    private static final long MAX_INITIALIZED_BYTES = 1 << 28;

    private GlobalWriter() {}

    static Space spaceOf(LlvmGlobalOp global) {
        Space space = Space.of(global.addrSpace());
        return space == Space.GENERIC ? Space.GLOBAL : space;
    }

    static boolean isDeclaration(LlvmGlobalOp global) {
        boolean external = global.linkage() == Linkage.EXTERNAL || global.linkage() == Linkage.EXTERN_WEAK;
        return external && global.value() == null && global.initializer().isEmpty();
    }

    static void write(LlvmGlobalOp global, String name, StringBuilder out) {
        Space space = spaceOf(global);
        Attribute value = valueOf(global);
        long size = Shapes.size(global.globalType());
        // Shared memory of no size is the buffer that the launch sizes.
        boolean dynamic = space == Space.SHARED && size == 0;
        if (space == Space.LOCAL || global.threadLocal()) {
            throw new UnsupportedException("globals that are private to a thread");
        } else if (space == Space.SHARED && value != null && !UndefAttr.is(value) && !PoisonAttr.is(value)) {
            throw global.error("is in workgroup memory, which cannot have an initial value");
        } else if (isDeclaration(global) && space != Space.SHARED) {
            return;
        }
        out.append(dynamic ? ".extern " : space == Space.SHARED ? "" : SymbolNames.visibility(global.linkage(), false));
        out.append(space.suffix)
                .append(" .align ")
                .append(MemoryOps.alignment(global.alignment(), global.globalType()));
        out.append(" .b8 ")
                .append(name)
                .append('[')
                .append(dynamic ? "" : String.valueOf(Math.max(1, size)))
                .append(']');
        if (value != null && !ConstantParts.isZero(value)) {
            appendBytes(out, bytesOf(global.globalType(), value, size));
        }
        out.append(";\n");
    }

    private static @Nullable Attribute valueOf(LlvmGlobalOp global) {
        if (global.initializer().isEmpty()) {
            return global.value();
        }
        Attribute constant =
                global.initializer().entry().terminator().operand(0).constant();
        if (constant == null) {
            throw new UnsupportedException("initializers that compute their value");
        }
        return constant;
    }

    private static byte[] bytesOf(Type type, Attribute value, long size) {
        if (value instanceof StringAttr text) {
            return text.bytes();
        }
        if (size > MAX_INITIALIZED_BYTES) {
            throw new UnsupportedException("initial values of more than " + MAX_INITIALIZED_BYTES + " bytes");
        }
        byte[] bytes = new byte[(int) size];
        fill(bytes, 0, type, value);
        return bytes;
    }

    private static void fill(byte[] bytes, long bitOffset, Type type, @Nullable Attribute value) {
        if (Shapes.isScalar(type)) {
            BigInteger bits = ConstantParts.bits(type, value);
            for (int bit = 0; bit < bits.bitLength(); bit++) {
                bytes[(int) ((bitOffset + bit) / 8)] |= (byte) ((bits.testBit(bit) ? 1 : 0) << (bitOffset + bit) % 8);
            }
            return;
        }
        long count = type instanceof VectorType vector ? vector.elementCount() : LlvmTypes.partCount(type);
        for (int i = 0; i < count; i++) {
            long offset = type instanceof VectorType
                    ? (long) i * Shapes.width(type.elementOrSelf())
                    : 8 * Shapes.offset(type, i);
            fill(bytes, bitOffset + offset, Shapes.part(type, i), ConstantParts.part(type, value, i));
        }
    }

    /** PTX fills the rest with zeros. */
    private static void appendBytes(StringBuilder out, byte[] bytes) {
        int end = bytes.length;
        while (end > 0 && bytes[end - 1] == 0) {
            end--;
        }
        for (int i = 0; i < end; i++) {
            out.append(i > 0 ? ", " : " = {").append(bytes[i] & 0xFF);
        }
        out.append(end > 0 ? "}" : "");
    }
}
