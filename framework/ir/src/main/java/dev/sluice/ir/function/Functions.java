package dev.sluice.ir.function;

import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.definition.LoadedDialect;
import dev.sluice.ir.type.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads, changes and checks the parts that all function-like operations have. */
public final class Functions {
    public static final String TYPE = "function_type";
    public static final String ARGUMENT_ATTRIBUTES = "arg_attrs";
    public static final String RESULT_ATTRIBUTES = "res_attrs";

    private Functions() {}

    /** The attributes of one argument, which may be none. */
    public static DictionaryAttr argumentAttributes(Operation function, int index) {
        return entry(function, ARGUMENT_ATTRIBUTES, index);
    }

    public static DictionaryAttr resultAttributes(Operation function, int index) {
        return entry(function, RESULT_ATTRIBUTES, index);
    }

    private static DictionaryAttr entry(Operation function, String name, int index) {
        return function.attribute(name) instanceof ArrayAttr all
                        && index < all.size()
                        && all.get(index) instanceof DictionaryAttr attributes
                ? attributes
                : DictionaryAttr.empty(function.context());
    }

    /** The value of {@code arg_attrs} or {@code res_attrs} for one dictionary each: null if all are empty. */
    public static @Nullable ArrayAttr pack(List<DictionaryAttr> each) {
        for (DictionaryAttr attributes : each) {
            if (!attributes.isEmpty()) {
                return ArrayAttr.of(attributes.context(), each);
            }
        }
        return null;
    }

    /** Checks the argument and result attributes, and that the body, if there is one, takes exactly the inputs. */
    public static void verify(Operation function, List<Type> inputs, List<Type> results) {
        verifyAttributes(function, inputs.size(), results.size());
        Block entry = function.region(0).first();
        if (entry != null) {
            if (entry.argumentCount() != inputs.size()) {
                throw function.error("has " + inputs.size() + " arguments in its signature, but "
                        + entry.argumentCount() + " in its entry block");
            }
            verifyLeadingArguments(function, inputs);
        }
    }

    /** Checks that there is a dictionary of dialect attributes for each argument and result, or for none. */
    public static void verifyAttributes(Operation function, int argumentCount, int resultCount) {
        verifyAttributes(function, ARGUMENT_ATTRIBUTES, "argument", argumentCount);
        verifyAttributes(function, RESULT_ATTRIBUTES, "result", resultCount);
        if (function.regionCount() > 0 && function.attribute(ARGUMENT_ATTRIBUTES) instanceof ArrayAttr all) {
            for (int i = 0; i < argumentCount; i++) {
                verifyByOwners(function, i, (DictionaryAttr) all.get(i));
            }
        }
    }

    private static void verifyByOwners(Operation function, int argument, DictionaryAttr attributes) {
        for (NamedAttribute attribute : attributes.entries()) {
            String dialect = attribute.name().substring(0, attribute.name().indexOf('.'));
            LoadedDialect owner = function.context().definitions().findDialect(dialect);
            if (owner != null) {
                owner.verifyArgumentAttribute(function, argument, attribute);
            }
        }
    }

    private static void verifyAttributes(Operation function, String name, String part, int count) {
        if (!(function.attribute(name) instanceof ArrayAttr all)) {
            return;
        }
        if (all.size() != count) {
            throw function.error(
                    "needs one entry in '" + name + "' for each " + part + ": it has " + all.size() + " for " + count);
        }
        for (Attribute each : all.elements()) {
            if (!(each instanceof DictionaryAttr attributes)) {
                throw function.error("needs dictionaries in '" + name + "', but has " + each);
            }
            for (NamedAttribute attribute : attributes.entries()) {
                if (attribute.name().indexOf('.') < 0) {
                    throw function.error("has the " + part + " attribute '" + attribute.name()
                            + "', whose name lacks a dialect prefix");
                }
            }
        }
    }

    /** Checks that the entry block's arguments begin with the inputs. More may follow. */
    public static void verifyLeadingArguments(Operation function, List<Type> inputs) {
        Block entry = function.region(0).entry();
        if (entry.argumentCount() < inputs.size()) {
            throw function.error("has " + inputs.size() + " arguments in its signature, but only "
                    + entry.argumentCount() + " in its entry block");
        }
        for (int i = 0; i < inputs.size(); i++) {
            Type actual = entry.argument(i).type();
            if (actual != inputs.get(i)) {
                throw function.error("has " + inputs.get(i) + " for argument " + i + " in its signature, but " + actual
                        + " in its entry block");
            }
        }
    }

    /**
     * Checks that values have the types that a function declares, as for a return or a call.
     *
     * @param part what one value is to {@code op}, such as "operand"
     * @param declarer who declares the types, such as "the callee"
     */
    public static void verifyTypes(Operation op, String part, List<Value> values, String declarer, List<Type> types) {
        if (values.size() != types.size()) {
            throw op.error("has " + values.size() + " " + part + (values.size() == 1 ? "" : "s") + ", but " + declarer
                    + " declares " + types.size());
        }
        for (int i = 0; i < types.size(); i++) {
            if (values.get(i).type() != types.get(i)) {
                throw op.error("has " + values.get(i).type() + " for " + part + " " + i + ", but " + declarer
                        + " declares " + types.get(i));
            }
        }
    }
}
