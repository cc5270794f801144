package dev.sluice.ir.attribute;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import dev.sluice.ir.type.NoneType;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** An attribute of an unknown dialect, kept as the text that follows the name of the dialect. */
public final class OpaqueAttr extends Attribute {
    private final String dialect;
    private final String body;
    private final @Nullable Type type;

    private OpaqueAttr(Context context, String dialect, String body, @Nullable Type type) {
        super(context, 31 * dialect.hashCode() + body.hashCode());
        this.dialect = dialect;
        this.body = body;
        this.type = type;
    }

    public static OpaqueAttr of(Context context, String dialect, String body, @Nullable Type type) {
        return context.intern(new OpaqueAttr(context, dialect, body, type instanceof NoneType ? null : type));
    }

    @Override
    public @Nullable Type type() {
        return type;
    }

    public String dialect() {
        return dialect;
    }

    public String body() {
        return body;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof OpaqueAttr that
                && dialect.equals(that.dialect)
                && body.equals(that.body)
                && type == that.type;
    }
}
