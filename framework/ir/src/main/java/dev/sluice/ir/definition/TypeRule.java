package dev.sluice.ir.definition;

import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.type.ComplexType;
import dev.sluice.ir.type.DialectType;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.TensorType;
import dev.sluice.ir.type.TupleType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.UnrankedMemRefType;
import dev.sluice.ir.type.VectorType;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A type expression of a definition file. The same rule checks a type and, where it allows only one, gives it. */
abstract class TypeRule {
    /** The one type that the rule allows, or null if it allows several or depends on what is not known yet. */
    @Nullable
    Type resolve(TypeBindings bindings) {
        return null;
    }

    boolean matches(Type type, TypeBindings bindings) {
        return resolve(bindings) == type;
    }

    /** The type variable that this rule is, or -1. */
    int variable() {
        return -1;
    }

    static TypeRule decode(Context context, Dialect dialect, Form form) {
        return switch (form.tag()) {
            case "literal" -> new Literal(IrText.parseType(context, form.word(0)));
            case "variable" -> new Variable(form.number(0));
            case "class" -> new OfClass(builtinClass(form));
            case "dialect" -> new OfDialect(form.word(0));
            case "signless" -> new Signless();
            case "check" -> new Checked(dialect, form.number(0));
            case "or", "and" -> new Junction(form.tag().equals("or"), decodeItems(context, dialect, form));
            case "not" -> new Not(decode(context, dialect, form.item(0)));
            case "like", "of" -> new Elements(form.tag().equals("like"), decode(context, dialect, form.item(0)));
            case "rank", "length", "width" -> new Measured(form);
            case "element" -> new ElementOf(decode(context, dialect, form.item(0)));
            case "withElement" -> new WithElement(decodeItems(context, dialect, form));
            case "typeOf" -> new TypeOfAttribute(form.number(0));
            case "match" -> new Match(context, dialect, form);
            default -> throw form.unknown();
        };
    }

    private static TypeRule[] decodeItems(Context context, Dialect dialect, Form form) {
        TypeRule[] rules = new TypeRule[form.size()];
        for (int i = 0; i < rules.length; i++) {
            rules[i] = decode(context, dialect, form.item(i));
        }
        return rules;
    }

    private static Class<? extends Type> builtinClass(Form form) {
        return switch (form.word(0)) {
            case "Type" -> Type.class;
            case "IntegerType" -> IntegerType.class;
            case "FloatType" -> FloatType.class;
            case "ComplexType" -> ComplexType.class;
            case "TupleType" -> TupleType.class;
            case "FunctionType" -> FunctionType.class;
            case "ShapedType" -> ShapedType.class;
            case "VectorType" -> VectorType.class;
            case "TensorType" -> TensorType.class;
            case "MemRefType" -> MemRefType.class;
            case "UnrankedMemRefType" -> UnrankedMemRefType.class;
            default -> throw form.item(0).unknown();
        };
    }

    private static final class Literal extends TypeRule {
        private final Type only;

        Literal(Type only) {
            this.only = only;
        }

        @Override
        Type resolve(TypeBindings bindings) {
            return only;
        }

        @Override
        boolean matches(Type type, TypeBindings bindings) {
            return type == only;
        }
    }

    private static final class Variable extends TypeRule {
        private final int index;

        Variable(int index) {
            this.index = index;
        }

        @Override
        @Nullable
        Type resolve(TypeBindings bindings) {
            return bindings.variable(index);
        }

        @Override
        int variable() {
            return index;
        }
    }

    private static final class OfClass extends TypeRule {
        private final Class<? extends Type> required;

        OfClass(Class<? extends Type> required) {
            this.required = required;
        }

        @Override
        boolean matches(Type type, TypeBindings bindings) {
            return required.isInstance(type);
        }
    }

    private static final class OfDialect extends TypeRule {
        private final String name;

        OfDialect(String name) {
            this.name = name.intern();
        }

        @Override
        boolean matches(Type type, TypeBindings bindings) {
            return type instanceof DialectType held && held.definition().name().equals(name);
        }
    }

    private static final class Signless extends TypeRule {
        @Override
        boolean matches(Type type, TypeBindings bindings) {
            return type instanceof IntegerType integer && integer.isSignless();
        }
    }

    private static final class Checked extends TypeRule {
        private final Dialect dialect;
        private final int hook;

        Checked(Dialect dialect, int hook) {
            this.dialect = dialect;
            this.hook = hook;
        }

        @Override
        boolean matches(Type type, TypeBindings bindings) {
            return dialect.check(hook, type);
        }
    }

    private static final class Junction extends TypeRule {
        private final boolean anySuffices;
        private final TypeRule[] parts;

        Junction(boolean anySuffices, TypeRule[] parts) {
            this.anySuffices = anySuffices;
            this.parts = parts;
        }

        @Override
        boolean matches(Type type, TypeBindings bindings) {
            for (TypeRule part : parts) {
                if (part.matches(type, bindings) == anySuffices) {
                    return anySuffices;
                }
            }
            return !anySuffices;
        }
    }

    private static final class Not extends TypeRule {
        private final TypeRule excluded;

        Not(TypeRule excluded) {
            this.excluded = excluded;
        }

        @Override
        boolean matches(Type type, TypeBindings bindings) {
            return !excluded.matches(type, bindings);
        }
    }

    /** {@code like}: a scalar, or a vector or tensor of such. {@code of}: any shaped type with such elements. */
    private static final class Elements extends TypeRule {
        private final boolean like;
        private final TypeRule element;

        Elements(boolean like, TypeRule element) {
            this.like = like;
            this.element = element;
        }

        @Override
        boolean matches(Type type, TypeBindings bindings) {
            if (like) {
                boolean container = type instanceof VectorType || type instanceof TensorType;
                return element.matches(container ? type.elementOrSelf() : type, bindings);
            }
            return type instanceof ShapedType shaped && element.matches(shaped.element(), bindings);
        }
    }

    /** A rank, element count or bit width from a list. */
    private static final class Measured extends TypeRule {
        private final String measure;
        private final long[] allowed;

        Measured(Form form) {
            measure = form.tag();
            allowed = new long[form.size()];
            for (int i = 0; i < allowed.length; i++) {
                allowed[i] = form.number(i);
            }
            Arrays.sort(allowed);
        }

        @Override
        boolean matches(Type type, TypeBindings bindings) {
            long measured =
                    switch (measure) {
                        case "rank" -> type instanceof ShapedType shaped && shaped.hasRank() ? shaped.rank() : -1;
                        case "length" ->
                            type instanceof ShapedType shaped && shaped.hasStaticShape() ? shaped.elementCount() : -1;
                        default -> type.width();
                    };
            return Arrays.binarySearch(allowed, measured) >= 0;
        }
    }

    private static final class ElementOf extends TypeRule {
        private final TypeRule container;

        ElementOf(TypeRule container) {
            this.container = container;
        }

        @Override
        @Nullable
        Type resolve(TypeBindings bindings) {
            Type type = container.resolve(bindings);
            return type == null ? null : type.elementOrSelf();
        }
    }

    /** The shape of one type with other elements, which may be given exactly or by a constraint. */
    private static final class WithElement extends TypeRule {
        private final TypeRule shape;
        private final TypeRule element;

        WithElement(TypeRule[] arguments) {
            shape = arguments[0];
            element = arguments[1];
        }

        @Override
        @Nullable
        Type resolve(TypeBindings bindings) {
            Type elementType = element.resolve(bindings);
            return elementType == null ? null : shaped(elementType, bindings);
        }

        @Override
        boolean matches(Type type, TypeBindings bindings) {
            return element.matches(type.elementOrSelf(), bindings) && shaped(type.elementOrSelf(), bindings) == type;
        }

        private @Nullable Type shaped(Type elementType, TypeBindings bindings) {
            Type model = shape.resolve(bindings);
            try {
                return model == null ? null : model.withElement(elementType);
            } catch (IllegalArgumentException noSuchType) {
                return null;
            }
        }
    }

    private static final class TypeOfAttribute extends TypeRule {
        private final int slot;

        TypeOfAttribute(int slot) {
            this.slot = slot;
        }

        @Override
        @Nullable
        Type resolve(TypeBindings bindings) {
            Attribute attribute = bindings.attribute(slot);
            return attribute instanceof TypeAttr held ? held.value() : attribute == null ? null : attribute.type();
        }
    }

    /** {@code (match SLOT OTHERWISE (VALUE RULE)...)}. */
    private static final class Match extends TypeRule {
        private final int slot;
        private final TypeRule otherwise;
        private final Map<Long, TypeRule> cases = new HashMap<>();

        Match(Context context, Dialect dialect, Form form) {
            slot = form.number(0);
            otherwise = decode(context, dialect, form.item(1));
            for (Form each : form.items().subList(2, form.size())) {
                cases.put(Long.parseLong(each.tag()), decode(context, dialect, each.item(0)));
            }
        }

        private TypeRule chosen(TypeBindings bindings) {
            return cases.getOrDefault(Slots.caseOf(bindings.attribute(slot)), otherwise);
        }

        @Override
        @Nullable
        Type resolve(TypeBindings bindings) {
            return chosen(bindings).resolve(bindings);
        }

        @Override
        boolean matches(Type type, TypeBindings bindings) {
            return chosen(bindings).matches(type, bindings);
        }
    }
}
