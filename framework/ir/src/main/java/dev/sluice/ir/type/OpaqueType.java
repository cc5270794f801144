package dev.sluice.ir.type;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;

/** A type of an unknown dialect, kept as the text that follows the name of the dialect. */
public final class OpaqueType extends Type {
    private final String dialect;
    private final String body;

    private OpaqueType(Context context, String dialect, String body) {
        super(context, 31 * dialect.hashCode() + body.hashCode());
        this.dialect = dialect;
        this.body = body;
    }

    public static OpaqueType of(Context context, String dialect, String body) {
        return context.intern(new OpaqueType(context, dialect, body));
    }

    public String dialect() {
        return dialect;
    }

    public String body() {
        return body;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof OpaqueType that && dialect.equals(that.dialect) && body.equals(that.body);
    }
}
