package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.CConv;
import dev.sluice.dialect.llvm.ConstantRangeAttr;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.MemoryEffectsAttr;
import dev.sluice.dialect.llvm.ParameterAttribute;
import dev.sluice.dialect.llvm.TargetFeaturesAttr;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.TypeAttr;
import java.util.List;
import java.util.Set;

/** The LLVM attributes of functions, calls, arguments and results. */
final class AttributeText {
    // The attributes of llvm.func and llvm.call that are one of LLVM's keywords, and those that are one of its strings.
    private static final List<String> KEYWORDS =
            List.of("convergent", "no_inline", "always_inline", "inline_hint", "no_unwind", "will_return");
    private static final List<String> STRINGS = List.of(
            "target_cpu",
            "tune_cpu",
            "no_infs_fp_math",
            "no_nans_fp_math",
            "no_signed_zeros_fp_math",
            "denormal_fp_math",
            "denormal_fp_math_f32",
            "fp_contract",
            "instrument_function_entry",
            "instrument_function_exit",
            "reciprocal_estimates",
            "prefer_vector_width");

    // Each unit attribute for Arm's matrix extension, and then LLVM's name for it.
    private static final List<String> ARM_FLAGS = List.of(
            "arm_streaming", "aarch64_pstate_sm_enabled",
            "arm_locally_streaming", "aarch64_pstate_sm_body",
            "arm_streaming_compatible", "aarch64_pstate_sm_compatible",
            "arm_new_za", "aarch64_new_za",
            "arm_in_za", "aarch64_in_za",
            "arm_out_za", "aarch64_out_za",
            "arm_inout_za", "aarch64_inout_za",
            "arm_preserves_za", "aarch64_preserves_za");

    // In a passthrough list, these are LLVM's keywords and all else is a string.
    private static final Set<String> PASSED_KEYWORDS = Set.of(
            "alwaysinline",
            "builtin",
            "cold",
            "convergent",
            "hot",
            "inlinehint",
            "minsize",
            "mustprogress",
            "naked",
            "nobuiltin",
            "nocallback",
            "nodivergencesource",
            "noduplicate",
            "nofree",
            "noimplicitfloat",
            "noinline",
            "nomerge",
            "nonlazybind",
            "noprofile",
            "norecurse",
            "noredzone",
            "noreturn",
            "nosync",
            "nounwind",
            "null_pointer_is_valid",
            "optdebug",
            "optnone",
            "optsize",
            "returns_twice",
            "speculatable",
            "ssp",
            "sspreq",
            "sspstrong",
            "strictfp",
            "uwtable",
            "willreturn");

    // MLIR gives these a meaning for other processors. The dialect keeps them as it keeps any unknown attribute.
    private static final Set<String> UNSUPPORTED = Set.of(
            "personality",
            "garbageCollector",
            "function_entry_count",
            "instrument_function_entry",
            "instrument_function_exit",
            "reciprocal_estimates",
            "prefer_vector_width",
            "intel_reqd_sub_group_size");

    private AttributeText() {}

    /** Adds what a function and a call can both have. */
    static void addCommon(Operation op, FunctionHeader header) {
        for (String name : KEYWORDS) {
            if (op.attribute(name) != null) {
                header.keyword(name.replace("_", ""));
            }
        }
        Attribute effects = op.attribute("memory_effects");
        if (effects != null) {
            header.keyword(FlagText.memory(MemoryEffectsAttr.cast(effects)));
        }
    }

    static FunctionHeader ofFunction(ModuleScope scope, LlvmFuncOp function) {
        Operation op = function.operation();
        FunctionHeader header = new FunctionHeader(scope, function.cConv());
        addCommon(op, header);
        if (function.optimizeNone()) {
            header.keyword("optnone");
        }
        for (String name : STRINGS) {
            Attribute value = op.attribute(name);
            if (value != null) {
                header.attribute(
                        name.replace('_', '-'),
                        value instanceof StringAttr text ? text.value() : ConstantText.number(value));
            }
        }
        for (int i = 0; i < ARM_FLAGS.size(); i += 2) {
            if (op.attribute(ARM_FLAGS.get(i)) != null) {
                header.attribute(ARM_FLAGS.get(i + 1), "");
            }
        }
        // LLVM allows a profile only on a definition.
        if (op.attribute("function_entry_count") instanceof IntegerAttr count
                && !function.body().isEmpty()) {
            header.metadata("prof", "!\"function_entry_count\", i64 " + count.value());
        }
        Attribute features = op.attribute("target_features");
        if (features != null) {
            header.attribute(
                    "target-features",
                    String.join(",", TargetFeaturesAttr.cast(features).features()));
        }
        for (String name : List.of("work_group_size_hint", "reqd_work_group_size")) {
            if (op.attribute(name) instanceof DenseArrayAttr sizes) {
                header.metadata(name, sizes.toInts());
            }
        }
        if (op.attribute("passthrough") instanceof ArrayAttr passed) {
            for (Attribute each : passed.elements()) {
                addPassed(each, header);
            }
        }
        DialectExport previous = null;
        for (NamedAttribute attribute : op.discardable().entries()) {
            if (UNSUPPORTED.contains(attribute.name()) || attribute.name().startsWith("arm_")) {
                throw new UnexportableException("the attribute '" + attribute.name() + "' is not supported");
            }
            DialectExport dialect = scope.exportFor(attribute);
            if (dialect != null && dialect != previous) {
                dialect.decorate(function, header);
                previous = dialect;
            }
        }
        // Without this, LLVM may move a call that reaches a barrier into a branch. It drops the mark where none is
        // reached.
        boolean kernel = header.convention() == CConv.PTX_KERNELCC || header.convention() == CConv.AMDGPU_KERNELCC;
        if (scope.target().lockstep() && !kernel && !function.body().isEmpty()) {
            header.keyword("convergent");
        }
        return header;
    }

    private static void addPassed(Attribute passed, FunctionHeader header) {
        if (passed instanceof StringAttr key) {
            if (PASSED_KEYWORDS.contains(key.value())) {
                header.keyword(key.value());
            } else {
                header.attribute(key.value(), "");
            }
        } else if (passed instanceof ArrayAttr pair
                && pair.size() == 2
                && pair.get(0) instanceof StringAttr key
                && pair.get(1) instanceof StringAttr value) {
            if (key.value().equals("alignstack") && value.value().matches("[0-9]+")) {
                header.keyword("alignstack(" + value.value() + ")");
            } else {
                header.attribute(key.value(), value.value());
            }
        } else {
            throw new UnexportableException(
                    "each entry of 'passthrough' must be a string or a pair of strings, unlike " + passed);
        }
    }

    /** The attributes of an argument or result, each after a space. Those that LLVM has no use for are left out. */
    static String ofParameter(ModuleScope scope, DictionaryAttr attributes) {
        if (attributes.isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        for (NamedAttribute attribute : attributes.entries()) {
            ParameterAttribute known = ParameterAttribute.named(attribute.name());
            if (known != null) {
                text.append(own(scope, known, attribute.value()));
            } else {
                DialectExport dialect = scope.exportFor(attribute);
                String foreign = dialect == null ? null : dialect.parameterAttribute(attribute);
                text.append(foreign == null ? "" : " " + foreign);
            }
        }
        return text.toString();
    }

    private static String own(ModuleScope scope, ParameterAttribute known, Attribute value) {
        if (ConstantRangeAttr.is(value)) {
            ConstantRangeAttr range = ConstantRangeAttr.cast(value);
            return FlagText.range("i" + range.lower().width(), range);
        }
        if (value instanceof IntegerAttr number) {
            return " " + known.keyword() + "(" + number.unsigned() + ")";
        }
        if (value instanceof TypeAttr type) {
            return " " + known.keyword() + "(" + scope.type(type.value()) + ")";
        }
        return known == ParameterAttribute.NOCAPTURE ? " captures(none)" : " " + known.keyword();
    }
}
