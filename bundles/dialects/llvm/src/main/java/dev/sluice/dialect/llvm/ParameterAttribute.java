package dev.sluice.dialect.llvm;

import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An attribute such as {@code llvm.noalias}, which tells LLVM something about an argument or a result. */
public enum ParameterAttribute {
    NOALIAS(Form.UNIT, Subject.POINTER, true),
    NONNULL(Form.UNIT, Subject.POINTER, true),
    NOCAPTURE(Form.UNIT, Subject.POINTER, false),
    NOFREE(Form.UNIT, Subject.POINTER, false),
    READONLY(Form.UNIT, Subject.POINTER, false),
    READNONE(Form.UNIT, Subject.POINTER, false),
    WRITEONLY(Form.UNIT, Subject.POINTER, false),
    NEST(Form.UNIT, Subject.POINTER, false),
    ALLOCPTR(Form.UNIT, Subject.POINTER, false),
    SIGNEXT(Form.UNIT, Subject.INTEGER, true),
    ZEROEXT(Form.UNIT, Subject.INTEGER, true),
    ALLOCALIGN(Form.UNIT, Subject.INTEGER, false),
    NOUNDEF(Form.UNIT, Subject.ANY, true),
    INREG(Form.UNIT, Subject.ANY, true),
    RETURNED(Form.UNIT, Subject.ANY, false),
    IMMARG(Form.UNIT, Subject.ANY, false),
    ALIGN(Form.INTEGER, Subject.POINTER, true),
    DEREFERENCEABLE(Form.INTEGER, Subject.POINTER, true),
    DEREFERENCEABLE_OR_NULL(Form.INTEGER, Subject.POINTER, true),
    ALIGNSTACK(Form.INTEGER, Subject.ANY, false),
    BYVAL(Form.TYPE, Subject.POINTER, false),
    BYREF(Form.TYPE, Subject.POINTER, false),
    SRET(Form.TYPE, Subject.POINTER, false),
    INALLOCA(Form.TYPE, Subject.POINTER, false),
    PREALLOCATED(Form.TYPE, Subject.POINTER, false),
    ELEMENTTYPE(Form.TYPE, Subject.POINTER, false),
    RANGE(Form.RANGE, Subject.INTEGER, true);

    private enum Form {
        UNIT,
        INTEGER,
        TYPE,
        RANGE
    }

    private enum Subject {
        POINTER,
        INTEGER,
        ANY
    }

    private final Form form;
    private final Subject subject;
    private final boolean onResults;
    private final String attributeName = "llvm." + name().toLowerCase(Locale.ROOT);

    ParameterAttribute(Form form, Subject subject, boolean onResults) {
        this.form = form;
        this.subject = subject;
        this.onResults = onResults;
    }

    /** Null for a name that means nothing to LLVM. */
    public static @Nullable ParameterAttribute named(String attributeName) {
        for (ParameterAttribute each : values()) {
            if (each.attributeName.equals(attributeName)) {
                return each;
            }
        }
        return null;
    }

    /** Its name without the dialect's. */
    public String keyword() {
        return attributeName.substring("llvm.".length());
    }

    /** Why an argument or result of a type cannot have it with this value; null if it can. */
    public @Nullable String problem(Attribute value, Type type, boolean isResult) {
        if (isResult && !onResults) {
            return "is only for arguments";
        }
        if (subject == Subject.POINTER && !PointerType.is(type.elementOrSelf())) {
            return "is only for pointers, not " + type;
        }
        if (subject == Subject.INTEGER && !(type.elementOrSelf() instanceof IntegerType)) {
            return "is only for integers, not " + type;
        }
        return switch (form) {
            case UNIT -> value instanceof UnitAttr ? null : "takes no value";
            case INTEGER -> value instanceof IntegerAttr ? null : "must be an integer";
            case TYPE -> value instanceof TypeAttr ? null : "must be a type";
            case RANGE -> ConstantRangeAttr.is(value) ? null : "must be a #llvm.constant_range";
        };
    }
}
