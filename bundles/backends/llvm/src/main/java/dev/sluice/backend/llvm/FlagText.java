package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.AtomicOrdering;
import dev.sluice.dialect.llvm.CConv;
import dev.sluice.dialect.llvm.ConstantRangeAttr;
import dev.sluice.dialect.llvm.FastmathFlagsAttr;
import dev.sluice.dialect.llvm.GepNoWrapFlags;
import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.MemoryEffectsAttr;
import dev.sluice.dialect.llvm.OverflowFlags;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.llvm.UnnamedAddr;
import dev.sluice.dialect.llvm.Visibility;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How LLVM spells flags and keywords. Each piece is empty or starts with a space. */
final class FlagText {
    // By bit, from the lowest.
    private static final List<String> FASTMATH =
            List.of(" nnan", " ninf", " nsz", " arcp", " contract", " afn", " reassoc");

    private FlagText() {}

    /** The {@code fastmathFlags} of an operation, if it has any. */
    static String fastmath(Operation op) {
        Attribute attribute = op.attribute("fastmathFlags");
        long bits = attribute != null && FastmathFlagsAttr.is(attribute)
                ? FastmathFlagsAttr.cast(attribute).value().bits()
                : 0;
        if (bits == 0) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        for (int bit = 0; bit < FASTMATH.size(); bit++) {
            text.append(((bits >> bit) & 1) != 0 ? FASTMATH.get(bit) : "");
        }
        return text.toString();
    }

    /** As {@link #fastmath}, for a call or a select, on which LLVM allows them only if it gives floats. */
    static String fastmathOfResult(Operation op) {
        return op.resultCount() == 1 && holdsFloats(op.result().type()) ? fastmath(op) : "";
    }

    private static boolean holdsFloats(Type type) {
        if (StructType.is(type)) {
            List<Type> body = StructType.cast(type).body();
            return !body.isEmpty()
                    && Collections.frequency(body, body.get(0)) == body.size()
                    && body.get(0).elementOrSelf() instanceof FloatType;
        }
        Type element = type;
        while (ArrayType.is(element)) {
            element = ArrayType.cast(element).elementType();
        }
        return element.elementOrSelf() instanceof FloatType;
    }

    static String overflow(OverflowFlags flags) {
        return flags.bits() == 0
                ? ""
                : (flags.has(OverflowFlags.NUW) ? " nuw" : "") + (flags.has(OverflowFlags.NSW) ? " nsw" : "");
    }

    static String noWrap(GepNoWrapFlags flags) {
        String signed =
                flags.has(GepNoWrapFlags.INBOUNDS_FLAG) ? " inbounds" : flags.has(GepNoWrapFlags.NUSW) ? " nusw" : "";
        return flags.has(GepNoWrapFlags.NUW) ? signed + " nuw" : signed;
    }

    static String convention(CConv convention) {
        return switch (convention) {
            case CCC -> "";
            case FASTCC -> " fastcc";
            case PTX_KERNELCC -> " ptx_kernel";
            case AMDGPU_KERNELCC -> " amdgpu_kernel";
            default -> " cc " + convention.value();
        };
    }

    /** The linkage of a symbol and what follows it. LLVM leaves out {@code external} where there is a definition. */
    static String linkage(Linkage linkage, boolean dsoLocal, Visibility visibility) {
        boolean local = linkage == Linkage.PRIVATE || linkage == Linkage.INTERNAL;
        return (linkage == Linkage.EXTERNAL ? "" : " " + linkage.keyword())
                + (dsoLocal ? " dso_local" : "")
                + (visibility == Visibility.DEFAULT || local ? "" : " " + visibility.keyword());
    }

    static String unnamedAddr(@Nullable UnnamedAddr unnamed) {
        return unnamed == null || unnamed == UnnamedAddr.NONE ? "" : " " + unnamed.keyword();
    }

    static String ordering(@Nullable String scope, AtomicOrdering ordering) {
        if (ordering == AtomicOrdering.NOT_ATOMIC) {
            return "";
        }
        return (scope == null ? " " : " syncscope(" + Names.quoted(scope) + ") ") + ordering.keyword();
    }

    /** With a comma in front, as it ends an instruction or a global. */
    static String alignment(@Nullable Long alignment) {
        return alignment == null || alignment == 0 ? "" : ", align " + alignment;
    }

    static String memory(MemoryEffectsAttr effects) {
        return "memory(" + effects.other().keyword()
                + ", argmem: " + effects.argMem().keyword()
                + ", inaccessiblemem: " + effects.inaccessibleMem().keyword()
                + ", errnomem: " + effects.errnoMem().keyword()
                + ", target_mem0: " + effects.targetMem0().keyword()
                + ", target_mem1: " + effects.targetMem1().keyword() + ")";
    }

    /** A range of the given integer type. Equal bounds promise nothing. */
    static String range(String type, ConstantRangeAttr range) {
        return range.lower() == range.upper()
                ? ""
                : " range(" + type + " " + range.lower().signed() + ", "
                        + range.upper().signed() + ")";
    }
}
