package dev.sluice.transform.convert;

import dev.sluice.ir.Block;
import dev.sluice.ir.BlockArgument;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Use;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * The rewriter of a {@link ConversionPattern}. Wherever a value and its users disagree about a type, it puts an
 * unrealized cast between them, so the IR is valid between any two patterns. Casts that cancel out go at the end.
 */
public final class Conversion extends Rewriter {
    private final ConversionDriver driver;
    private final TypeConverter types;
    private final Casts casts;
    private final Map<Class<?>, Object> scratch = new HashMap<>();
    private Operation current;

    Conversion(ConversionDriver driver, TypeConverter types, Casts casts) {
        super(types.context());
        this.driver = driver;
        this.types = types;
        this.casts = casts;
        this.current = driver.root();
    }

    void begin(Operation op) {
        current = op;
        at(op);
    }

    /** The operation that the pass runs on. Patterns may change only what is within it. */
    public Operation root() {
        return driver.root();
    }

    public TypeConverter typeConverter() {
        return types;
    }

    public Settings settings() {
        return types.settings();
    }

    /** The one object of a class that the patterns share while they convert this root, such as a symbol table. */
    public <T> T scratch(Class<T> type, Function<Conversion, T> factory) {
        Object known = scratch.get(type);
        if (known == null) {
            known = factory.apply(this);
            scratch.put(type, known);
        }
        return type.cast(known);
    }

    /**
     * Says why the pattern does not apply, and returns false. If the operation is left over where that is an error, the
     * user reads "cannot be lowered: " and the reason.
     */
    public boolean decline(String reason) {
        driver.declined(current, reason);
        return false;
    }

    // Types and values

    /**
     * A type with no counterpart is an error at the operation. That cannot happen for its operands and results, since
     * patterns are not called then; for other types, ask {@link TypeConverter#whyNot} first in order to decline.
     */
    public Type convertedType(Type type) {
        try {
            return types.convert(type);
        } catch (UnsupportedTypeException unsupported) {
            throw current.error("cannot be lowered: " + unsupported.getMessage());
        }
    }

    public List<Type> convertedTypes(List<? extends Type> sourceTypes) {
        List<Type> converted = new ArrayList<>(sourceTypes.size());
        for (int i = 0; i < sourceTypes.size(); i++) {
            converted.add(convertedType(sourceTypes.get(i)));
        }
        return converted;
    }

    /** The value with its converted type. */
    public Value converted(Value value) {
        return cast(value, convertedType(value.type()));
    }

    public List<Value> converted(List<? extends Value> values) {
        List<Value> converted = new ArrayList<>(values.size());
        for (int i = 0; i < values.size(); i++) {
            converted.add(converted(values.get(i)));
        }
        return converted;
    }

    /** The value as any type: itself, the input of the cast that defines it, or the result of a cast. */
    public Value cast(Value value, Type type) {
        return value.type() == type ? value : casts.view(value, type, current, this);
    }

    // Changing

    /** The replacement may have another type, usually the converted one. */
    @Override
    public void replaceUses(Value original, Value replacement) {
        if (original.type() == replacement.type()) {
            original.replaceAllUsesWith(replacement);
        } else {
            casts.redirect(original, original.type(), replacement, current);
        }
    }

    /** As {@link #become(Operation, OpKind)}. */
    public Operation become(Operation op, String opName) {
        return become(op, context().definitions().op(opName));
    }

    /**
     * The cheap way to lower one operation to one other: turns it into that kind in place, with its operands, results
     * and successors' arguments converted. Its declared attributes are reset, but for the sizes of operand groups, so
     * read them first. Discardable ones stay.
     */
    public Operation become(Operation op, OpKind kind) {
        int sizesSlot = kind.definition().operands().segmentSlot();
        Attribute sizes = sizesSlot < 0 ? null : op.attribute("operandSegmentSizes");
        op.become(kind);
        if (sizes != null) {
            op.setSlot(sizesSlot, sizes);
        }
        convertInPlace(op);
        return op;
    }

    /** Converts the operands, results and successors' arguments of an operation that keeps its kind. */
    public void convertInPlace(Operation op) {
        for (int i = 0; i < op.successorCount(); i++) {
            convertArguments(op.successor(i));
        }
        for (int i = 0; i < op.operandCount(); i++) {
            Use use = op.use(i);
            Value converted = converted(use.value());
            if (converted != use.value()) {
                use.set(converted);
            }
        }
        for (int i = 0; i < op.resultCount(); i++) {
            retype(op.result(i), convertedType(op.result(i).type()));
        }
        modified(op);
    }

    /** Gives a value another type, while its present users go on seeing the old one. */
    public void retype(Value value, Type type) {
        Type old = value.type();
        if (old != type) {
            value.setType(type);
            casts.redirect(value, old, value, current);
        }
    }

    /** Converts the type of each argument; doing so again changes nothing. Branches to the block must follow suit. */
    public void convertArguments(Block block) {
        for (int i = 0; i < block.argumentCount(); i++) {
            retype(block.argument(i), convertedType(block.argument(i).type()));
        }
    }

    /** Converts the arguments of a block, some to several. The insertion point ends up after what packs them. */
    public void convertArguments(Block block, ArgumentExpansion expansion) {
        atStart(block);
        for (int i = 0; i < block.argumentCount(); ) {
            BlockArgument argument = block.argument(i);
            List<Type> partTypes = expansion.parts(argument, this);
            if (partTypes == null) {
                retype(argument, convertedType(argument.type()));
                i++;
                continue;
            }
            List<Value> parts = new ArrayList<>(partTypes.size());
            for (Type type : partTypes) {
                parts.add(block.insertArgument(i++, type, argument));
            }
            if (!argument.isUnused()) {
                replaceUses(argument, expansion.pack(argument.type(), parts, this));
            }
            block.eraseArgument(i);
        }
    }

    /** Has {@code op} and all within it converted in turn. Needed only for IR that was made behind this builder's back. */
    public void enqueue(Operation op) {
        driver.enqueue(op);
    }

    @Override
    protected void inserted(Operation op) {
        if (!casts.adopt(op)) {
            driver.enqueue(op);
        }
    }

    @Override
    public void modified(Operation op) {
        if (op != current) {
            driver.enqueueAlone(op);
        }
    }

    @Override
    protected void erasing(Operation op) {
        ConversionDriver.forget(op);
    }
}
