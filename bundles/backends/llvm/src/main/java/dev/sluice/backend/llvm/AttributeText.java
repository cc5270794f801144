package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.ConstantRangeAttr;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.MemoryEffectsAttr;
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
    private static final List<String> STRINGS = List.of("target_cpu", "tune_cpu", "no_infs_fp_math", "no_nans_fp_math",
            "no_signed_zeros_fp_math", "denormal_fp_math", "denormal_fp_math_f32", "fp_contract");

    // In a passthrough list, these are LLVM's keywords and all else is a string.
    private static final Set<String> PASSED_KEYWORDS = Set.of("alwaysinline", "builtin", "cold", "convergent", "hot",
            "inlinehint", "minsize", "mustprogress", "naked", "nobuiltin", "nocallback", "nodivergencesource", "noduplicate",
            "nofree", "noimplicitfloat", "noinline", "nomerge", "nonlazybind", "noprofile", "norecurse", "noredzone",
            "noreturn", "nosync", "nounwind", "null_pointer_is_valid", "optdebug", "optnone", "optsize", "returns_twice",
            "speculatable", "ssp", "sspreq", "sspstrong", "strictfp", "uwtable", "willreturn");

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
                header.attribute(name.replace('_', '-'), value instanceof StringAttr text ? text.value() : ConstantText.number(value));
            }
        }
        Attribute features = op.attribute("target_features");
        if (features != null) {
            header.attribute("target-features", String.join(",", TargetFeaturesAttr.cast(features).features()));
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
            DialectExport dialect = scope.exportFor(attribute);
            if (dialect != null && dialect != previous) {
                dialect.decorate(function, header);
                previous = dialect;
            }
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
        } else if (passed instanceof ArrayAttr pair && pair.size() == 2
                && pair.get(0) instanceof StringAttr key && pair.get(1) instanceof StringAttr value) {
            if (key.value().equals("alignstack") && value.value().matches("[0-9]+")) {
                header.keyword("alignstack(" + value.value() + ")");
            } else {
                header.attribute(key.value(), value.value());
            }
        } else {
            throw new UnexportableException("each entry of 'passthrough' must be a string or a pair of strings, unlike " + passed);
        }
    }

    /** The attributes of an argument or result, each after a space. Those that LLVM has no use for are left out. */
    static String ofParameter(ModuleScope scope, DictionaryAttr attributes) {
        if (attributes.isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder();
        for (NamedAttribute attribute : attributes.entries()) {
            if (attribute.name().startsWith("llvm.")) {
                text.append(own(scope, attribute.name().substring("llvm.".length()), attribute.value()));
            } else {
                DialectExport dialect = scope.exportFor(attribute);
                String foreign = dialect == null ? null : dialect.parameterAttribute(attribute);
                text.append(foreign == null ? "" : " " + foreign);
            }
        }
        return text.toString();
    }

    private static String own(ModuleScope scope, String name, Attribute value) {
        return switch (name) {
            case "noalias", "nofree", "nonnull", "noundef", "readonly", "readnone", "writeonly", "writable", "returned",
                    "signext", "zeroext", "inreg", "nest", "immarg", "allocalign", "allocptr", "dead_on_unwind",
                    "dead_on_return" -> " " + name;
            case "nocapture" -> " captures(none)";
            case "align", "alignstack", "dereferenceable", "dereferenceable_or_null" ->
                " " + name + "(" + require(name, value, IntegerAttr.class, "an integer").unsigned() + ")";
            case "byval", "byref", "sret", "inalloca", "preallocated", "elementtype" ->
                " " + name + "(" + scope.type(require(name, value, TypeAttr.class, "a type").value()) + ")";
            case "range" -> {
                if (!ConstantRangeAttr.is(value)) {
                    throw new UnexportableException("'llvm.range' must be a #llvm.constant_range");
                }
                ConstantRangeAttr range = ConstantRangeAttr.cast(value);
                yield FlagText.range("i" + range.lower().width(), range);
            }
            default -> "";
        };
    }

    private static <T extends Attribute> T require(String name, Attribute value, Class<T> kind, String noun) {
        if (!kind.isInstance(value)) {
            throw new UnexportableException("'llvm." + name + "' must be " + noun);
        }
        return kind.cast(value);
    }
}
