package dev.sluice.ir.builtin.impl;

import dev.sluice.ir.Foldable;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.builtin.ModuleOp;
import dev.sluice.ir.builtin.UnrealizedConversionCastOp;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class BuiltinHooks {
    private BuiltinHooks() {}

    static void verifyModule(ModuleOp module) {
        for (NamedAttribute attribute : module.operation().discardable().entries()) {
            if (attribute.name().indexOf('.') < 0) {
                throw module.error("can only have attributes whose names begin with a dialect, such as 'my."
                        + attribute.name() + "'");
            }
        }
    }

    static void verifyCast(UnrealizedConversionCastOp cast) {
        if (cast.operation().resultCount() == 0) {
            throw cast.error("needs at least one result");
        }
    }

    /** A cast to the same types, or one that undoes another, is no cast at all. */
    static @Nullable Foldable foldCast(UnrealizedConversionCastOp cast) {
        List<Value> inputs = cast.inputs();
        if (!haveSameTypes(inputs, cast.outputs())) {
            UnrealizedConversionCastOp earlier =
                    inputs.isEmpty() ? null : UnrealizedConversionCastOp.match(inputs.get(0));
            if (earlier == null
                    || !earlier.outputs().equals(inputs)
                    || !haveSameTypes(earlier.inputs(), cast.outputs())) {
                return null;
            }
            inputs = earlier.inputs();
        }
        return inputs.size() == 1 ? inputs.get(0) : new Foldable.Results(List.copyOf(inputs));
    }

    private static boolean haveSameTypes(List<Value> some, List<Value> others) {
        boolean same = some.size() == others.size();
        for (int i = 0; same && i < some.size(); i++) {
            same = some.get(i).type() == others.get(i).type();
        }
        return same;
    }
}
