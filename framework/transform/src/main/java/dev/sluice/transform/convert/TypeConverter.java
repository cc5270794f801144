package dev.sluice.transform.convert;

import dev.sluice.ir.Context;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Applies type rules, of which the one added last is asked first, and remembers the answers. Thread-safe. */
public final class TypeConverter {
    private static final int DEFAULT_INDEX_WIDTH = 64;
    private static final int RECENT_TYPES = 256;

    private final Context context;
    private final Settings settings;
    private final List<TypeConversion> rules;
    private final int indexWidth;
    private final Map<Type, Answer> answers = new ConcurrentHashMap<>();

    // In front of the map, which is too slow to ask for each operand. Racing threads store equivalent, immutable
    // entries.
    private final @Nullable Answer[] recent = new Answer[RECENT_TYPES];

    /** The answer is a type, or the exception that says why there is none. */
    private record Answer(Type question, Object answer) {}

    public TypeConverter(Context context, Settings settings, List<TypeConversion> rules) {
        this.context = context;
        this.settings = settings;
        this.rules = List.copyOf(rules);
        int width = settings.get(Setting.INDEX_BITWIDTH);
        this.indexWidth = width == 0 ? DEFAULT_INDEX_WIDTH : width;
    }

    public Context context() {
        return context;
    }

    public Settings settings() {
        return settings;
    }

    public int indexWidth() {
        return indexWidth;
    }

    /** The integer type as wide as an index. */
    public IntegerType indexType() {
        return indexWidth == DEFAULT_INDEX_WIDTH ? context.types().i64() : IntegerType.of(context, indexWidth);
    }

    /** Throws an {@link UnsupportedTypeException} if there is no counterpart, which a rule can let through. */
    public Type convert(Type type) {
        Object answer = answer(type);
        if (answer instanceof Type converted) {
            return converted;
        }
        throw (UnsupportedTypeException) answer;
    }

    /** Why a type has no counterpart, or null if it has one. */
    public @Nullable String whyNot(Type type) {
        return answer(type) instanceof UnsupportedTypeException unsupported ? unsupported.getMessage() : null;
    }

    boolean hasRules() {
        return !rules.isEmpty();
    }

    private Object answer(Type type) {
        int slot = type.hashCode() & (RECENT_TYPES - 1);
        Answer known = recent[slot];
        if (known == null || known.question() != type) {
            known = lookUp(type);
            recent[slot] = known;
        }
        return known.answer();
    }

    private Answer lookUp(Type type) {
        Answer answer = answers.get(type);
        if (answer == null) {
            try {
                answer = new Answer(type, applyRules(type));
            } catch (UnsupportedTypeException unsupported) {
                answer = new Answer(type, unsupported);
            }
            answers.put(type, answer);
        }
        return answer;
    }

    private Type applyRules(Type type) {
        for (int i = rules.size() - 1; i >= 0; i--) {
            Type converted = rules.get(i).convert(type, this);
            if (converted != null) {
                return converted;
            }
        }
        for (TypeConversion rule : rules) {
            if (!rule.allows(type)) {
                throw new UnsupportedTypeException(type, "no lowering has a rule for it");
            }
        }
        return type;
    }
}
