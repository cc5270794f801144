package dev.sluice.ir.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sluice.ir.Block;
import dev.sluice.ir.OpResult;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.Value;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives values and blocks their labels, one operation's regions at a time, and prints them. */
final class Labels implements ValueNamer {
    private final LabelTable table = new LabelTable();
    /** The labels from around the operations that this instance serves, which do not change meanwhile. */
    private final LabelTable enclosing;

    private final @Nullable Map<Block, NameScope> genericScopes;
    private NameScope scope = new NameScope(0, 0);
    /** The operation whose results, or the region whose arguments, are being named. */
    private @Nullable Object subject;

    /** Labels the results of {@code root}, which belong to {@link #scope}. */
    Labels(Operation root, boolean generic) {
        this.enclosing = table;
        this.genericScopes = generic ? NameScope.forGenericForm(root) : null;
        labelResults(root);
    }

    /** For another thread, which prints operations within the regions that {@code outer} has labelled. */
    Labels(Labels outer) {
        this.enclosing = outer.table;
        this.genericScopes = outer.genericScopes;
    }

    /** The scope that was labelled last. */
    NameScope scope() {
        return scope;
    }

    /** Labels what the regions of an operation define directly. Returns a mark for {@link #forget}. */
    int labelRegions(Operation op, NameScope around) {
        int mark = table.size();
        for (int i = 0; i < op.regionCount(); i++) {
            Region region = op.region(i);
            if (!region.isEmpty()) {
                scope = genericScopes != null
                        ? requireNonNull(genericScopes.get(region.entry()))
                        : new NameScope(around);
                labelRegion(region);
            }
        }
        return mark;
    }

    void forget(int mark) {
        table.truncate(mark);
    }

    NameScope scopeOf(Region region) {
        Block entry = region.entry();
        return (NameScope) requireNonNull(table.detail(table.find(entry, entry.hashCode())));
    }

    private void labelRegion(Region region) {
        askForNames(region.owner(), region);
        int number = 0;
        for (Block block = region.first(); block != null; block = block.next()) {
            table.add(block, block.hashCode(), number++, scope, LabelTable.ALONE);
            for (int i = 0; i < block.argumentCount(); i++) {
                Value argument = block.argument(i);
                if (entryOf(argument) < 0) {
                    label(argument, block.isEntry() ? "arg" + scope.nextArgument++ : "");
                }
            }
            for (Operation op = block.first(); op != null; op = op.next()) {
                labelResults(op);
            }
        }
    }

    private void labelResults(Operation op) {
        if (op.resultCount() == 0) {
            return;
        }
        int before = table.size();
        askForNames(op, op);
        if (table.size() == before || entryOf(op.result()) < 0) {
            table.add(op.result(), op.result().hashCode(), scope.nextValue++, null, LabelTable.ALONE);
        }
        if (op.resultCount() > 1) {
            groupResults(op);
        }
    }

    /** Each result without a label of its own joins the group of the last that has one. */
    private void groupResults(Operation op) {
        int head = -1;
        int member = 0;
        for (Value result : op.results()) {
            int own = entryOf(result);
            if (own >= 0) {
                head = own;
                member = 0;
            } else {
                table.setMember(head, 0);
                table.add(result, result.hashCode(), table.number(head), table.detail(head), ++member);
            }
        }
    }

    private void askForNames(Operation op, Object about) {
        if (genericScopes == null
                && op.kind().isRegistered()
                && op.kind().definition().suggestsNames()) {
            subject = about;
            op.kind().definition().suggestNames(op, this);
        }
    }

    @Override
    public void name(Value value, String name) {
        Object owner =
                value instanceof OpResult ? value.definingOp() : value.block().region();
        if (owner == subject && entryOf(value) < 0) {
            label(value, sanitize(name));
        }
    }

    private void label(Value value, String name) {
        if (name.isEmpty()) {
            table.add(value, value.hashCode(), scope.nextValue++, null, LabelTable.ALONE);
        } else {
            table.add(value, value.hashCode(), 0, genericScopes != null ? name : scope.claim(name), LabelTable.ALONE);
        }
    }

    private static String sanitize(String name) {
        boolean numeric = !name.isEmpty() && name.charAt(0) >= '0' && name.charAt(0) <= '9';
        boolean valid = !numeric;
        for (int i = 0; valid && i < name.length(); i++) {
            valid = name.charAt(i) < 0x80 && Chars.isSuffixPart(name.charAt(i));
        }
        if (valid) {
            return name;
        }
        StringBuilder clean = new StringBuilder(numeric ? "_" : "");
        for (byte c : name.getBytes(UTF_8)) {
            if (Chars.isSuffixPart(c)) {
                clean.append((char) c);
            } else {
                clean.append(c == ' ' ? "_" : Integer.toHexString(c & 0xFF).toUpperCase(Locale.ROOT));
            }
        }
        return clean.toString();
    }

    private int entryOf(Value value) {
        return table.find(value, value.hashCode());
    }

    /** A use, such as {@code %x} or {@code %x#1}. */
    void printUse(TextBuffer out, Value value) {
        int member = printLabel(out, value);
        if (member != LabelTable.ALONE) {
            out.append('#').append(member);
        }
    }

    /** What stands in front of an operation's {@code =}, such as {@code %a, %b:2}. */
    void printResults(TextBuffer out, Operation op) {
        int count = op.resultCount();
        for (int first = 0, next = 1; first < count; first = next++) {
            if (first > 0) {
                out.append(',').append(' ');
            }
            if (printLabel(out, op.result(first)) != LabelTable.ALONE) {
                while (next < count && memberOf(op.result(next)) > 0) {
                    next++;
                }
                out.append(':').append(next - first);
            }
        }
    }

    private int memberOf(Value value) {
        LabelTable holder = entryOf(value) >= 0 ? table : enclosing;
        return holder.member(holder.find(value, value.hashCode()));
    }

    private int printLabel(TextBuffer out, Value value) {
        LabelTable holder = table;
        int entry = entryOf(value);
        if (entry < 0) {
            holder = enclosing;
            entry = holder.find(value, value.hashCode());
            if (entry < 0) {
                out.append("<<UNKNOWN SSA VALUE>>");
                return LabelTable.ALONE;
            }
        }
        out.append('%');
        if (holder.detail(entry) instanceof String name) {
            out.append(name);
        } else {
            out.append(holder.number(entry));
        }
        return holder.member(entry);
    }

    /** A block's position in its region, or -1 if that region is not being printed. */
    int numberOf(Block block) {
        LabelTable holder = table.find(block, block.hashCode()) >= 0 ? table : enclosing;
        int entry = holder.find(block, block.hashCode());
        return entry < 0 ? -1 : holder.number(entry);
    }
}
