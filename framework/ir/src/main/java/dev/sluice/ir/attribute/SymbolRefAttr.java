package dev.sluice.ir.attribute;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import java.util.List;

/** A reference to a symbol, such as {@code @kernels::@saxpy}. */
public final class SymbolRefAttr extends Attribute {
    private final String root;
    private final List<String> nested;

    private SymbolRefAttr(Context context, String root, List<String> nested) {
        super(context, 31 * root.hashCode() + nested.hashCode());
        this.root = root;
        this.nested = nested;
    }

    public static SymbolRefAttr of(Context context, String root, String... nested) {
        return of(context, root, List.of(nested));
    }

    public static SymbolRefAttr of(Context context, String root, List<String> nested) {
        return context.intern(new SymbolRefAttr(context, root, List.copyOf(nested)));
    }

    /** Whether it is one name alone. */
    public boolean isFlat() {
        return nested.isEmpty();
    }

    /** The last name. */
    public String leaf() {
        return isFlat() ? root : nested.get(nested.size() - 1);
    }

    public String root() {
        return root;
    }

    public List<String> nested() {
        return nested;
    }

    @Override
    protected boolean sameAs(Interned other) {
        return other instanceof SymbolRefAttr that && root.equals(that.root) && nested.equals(that.nested);
    }
}
