package dev.sluice.transform.rewrite;

import dev.sluice.ir.OpKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Things filed under an operation's name, under {@code dialect.*} or under {@code *}. Filing loads no dialect. */
public final class ByOpName<T> {
    private final Map<String, List<T>> filed = new HashMap<>();

    public void add(String opName, T thing) {
        List<T> things = filed.get(opName);
        if (things == null) {
            things = new ArrayList<>(1);
            filed.put(opName, things);
        }
        things.add(thing);
    }

    /** All that applies to a kind, the most specific first. */
    public List<T> matching(OpKind kind) {
        List<T> found = new ArrayList<>(filed.getOrDefault(kind.name(), List.of()));
        if (kind.isRegistered()) {
            found.addAll(filed.getOrDefault(kind.dialectName() + ".*", List.of()));
        }
        found.addAll(filed.getOrDefault("*", List.of()));
        return found;
    }
}
