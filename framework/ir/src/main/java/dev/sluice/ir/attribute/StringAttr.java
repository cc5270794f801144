package dev.sluice.ir.attribute;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import dev.sluice.ir.type.NoneType;
import dev.sluice.ir.type.Type;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Any bytes, which are usually UTF-8 text. */
public final class StringAttr extends Attribute {
    private final byte[] bytes;
    private final @Nullable Type type;

    // Decoded on first use; racing writers store equal strings.
    private @Nullable String value;

    private StringAttr(Context context, byte[] bytes, @Nullable Type type) {
        super(context, Arrays.hashCode(bytes));
        this.bytes = bytes;
        this.type = type;
    }

    public static StringAttr of(Context context, String value) {
        return context.intern(new StringAttr(context, value.getBytes(UTF_8), null));
    }

    public static StringAttr ofBytes(Context context, byte[] bytes) {
        return ofBytes(context, bytes, 0, bytes.length);
    }

    public static StringAttr ofBytes(Context context, byte[] bytes, int from, int to) {
        return context.intern(new StringAttr(context, Arrays.copyOfRange(bytes, from, to), null));
    }

    /** The same bytes with a type, as in {@code "a" : i32}; {@code none} stands for no type. */
    public StringAttr withType(Type other) {
        return context().intern(new StringAttr(context(), bytes, other instanceof NoneType ? null : other));
    }

    @Override
    public @Nullable Type type() {
        return type;
    }

    public String value() {
        String decoded = value;
        if (decoded == null) {
            decoded = new String(bytes, UTF_8);
            value = decoded;
        }
        return decoded;
    }

    /** A copy of the bytes. */
    public byte[] bytes() {
        return bytes.clone();
    }

    public int byteCount() {
        return bytes.length;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof StringAttr that && Arrays.equals(bytes, that.bytes) && type == that.type;
    }
}
