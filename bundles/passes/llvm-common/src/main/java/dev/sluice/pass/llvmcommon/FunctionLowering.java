package dev.sluice.pass.llvmcommon;

import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.PointerType;
import dev.sluice.ir.Block;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.TypeConverter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Turns a function of any dialect into a {@code llvm.func}. */
public final class FunctionLowering {
    private static final Set<String> FOR_POINTERS = Set.of(
            "llvm.align",
            "llvm.dereferenceable",
            "llvm.dereferenceable_or_null",
            "llvm.nonnull",
            "llvm.readnone",
            "llvm.readonly",
            "llvm.writeonly");
    private static final Set<String> FOR_ALL_PARTS = Set.of("llvm.inreg", "llvm.noundef", "llvm.returned");

    /** What happens to the attributes of a memref argument that becomes several parameters. */
    public enum SplitAttributes {
        /** They are dropped, as for {@code func.func}. */
        DROP,
        /** Each part keeps those of LLVM's that hold for it, as for {@code gpu.func}. */
        SPREAD
    }

    private FunctionLowering() {}

    /**
     * Makes the {@code llvm.func} in front of {@code function}, and moves the body into it with its entry converted. It
     * carries over {@code sym_name}, {@code arg_attrs} and {@code res_attrs}; the caller sets any other attributes and
     * erases {@code function}. If there is a body, the insertion point is left near its start, where the arguments are
     * ready. Entry arguments beyond those of {@code type} are converted too, and stay for the caller to remove.
     */
    public static LlvmFuncOp convert(
            Operation function,
            FunctionType type,
            boolean variadic,
            CallingConvention convention,
            SplitAttributes split,
            Conversion conversion) {
        TypeConverter types = conversion.typeConverter();
        OpDraft draft = conversion
                .at(function)
                .draft(LlvmOps.FUNC)
                .attribute(SymbolTable.NAME, function.attribute(SymbolTable.NAME))
                .attribute("function_type", TypeAttr.of(convention.signature(type, variadic, types)));
        if (function.attribute("arg_attrs") instanceof ArrayAttr attributes) {
            draft.attribute("arg_attrs", parameterAttributes(attributes, type, convention, split, types));
        }
        if (type.results().size() == 1) {
            draft.attribute("res_attrs", function.attribute("res_attrs"));
        }
        LlvmFuncOp lowered = LlvmFuncOp.cast(conversion.create(draft));
        lowered.body().takeBlocks(function.region(0), null);
        if (!lowered.body().isEmpty()) {
            convertOrphans(lowered.body().entry(), conversion);
            convention.convertEntry(lowered.body().entry(), conversion);
        }
        return lowered;
    }

    /** Branches convert the arguments of their successors, which leaves the blocks that no branch leads to. */
    private static void convertOrphans(Block entry, Conversion conversion) {
        for (Block block = entry.next(); block != null; block = block.next()) {
            if (block.firstEdge() == null) {
                conversion.convertArguments(block);
            }
        }
    }

    /** One dictionary for each converted parameter, or null if all are empty. */
    public static @Nullable ArrayAttr parameterAttributes(
            ArrayAttr attributes,
            FunctionType type,
            CallingConvention convention,
            SplitAttributes split,
            TypeConverter types) {
        List<DictionaryAttr> converted = new ArrayList<>();
        boolean any = false;
        for (int i = 0; i < type.inputs().size(); i++) {
            List<Type> parts = convention.parameterTypes(type.inputs().get(i), types);
            for (Type part : parts) {
                List<NamedAttribute> kept = new ArrayList<>();
                for (NamedAttribute entry : ((DictionaryAttr) attributes.get(i)).entries()) {
                    if (parts.size() == 1 || (split == SplitAttributes.SPREAD && holdsForPart(entry.name(), part))) {
                        kept.add(withConvertedType(entry, types));
                    }
                }
                any |= !kept.isEmpty();
                converted.add(DictionaryAttr.of(types.context(), kept));
            }
        }
        return any ? ArrayAttr.of(types.context(), converted) : null;
    }

    private static boolean holdsForPart(String name, Type part) {
        return FOR_ALL_PARTS.contains(name) || (PointerType.is(part) && FOR_POINTERS.contains(name));
    }

    private static NamedAttribute withConvertedType(NamedAttribute entry, TypeConverter types) {
        return entry.name().startsWith("llvm.") && entry.value() instanceof TypeAttr type
                ? new NamedAttribute(entry.name(), TypeAttr.of(types.convert(type.value())))
                : entry;
    }
}
