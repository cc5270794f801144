package dev.sluice.host.descriptor;

import dev.sluice.ir.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The edits of the descriptors that are being expanded, the outermost first, each with the scope that it was written in. */
final class Edits {
    record Active(Descriptor.Edit edit, Scope scope) {}

    private final List<Active> active = new ArrayList<>();
    private final Set<Descriptor.Edit> applied = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<String> namesSeen = new TreeSet<>();

    /** Runs {@code expansion} with a descriptor's edits in force, and reports those that met no step of their name. */
    void during(Scope scope, List<Diagnostic> errors, Runnable expansion) {
        List<Descriptor.Edit> own = scope.descriptor().edits();
        int outer = active.size();
        own.forEach(edit -> active.add(new Active(edit, scope)));
        try {
            expansion.run();
        } finally {
            active.subList(outer, active.size()).clear();
        }
        for (Descriptor.Edit edit : own) {
            if (!applied.contains(edit)) {
                String name = edit.target().text();
                errors.add(Diagnostic.error(
                        edit.target().location(), "no step is named '" + name + "'" + Hints.choices(name, namesSeen)));
            }
        }
    }

    /** The edits at one place of a step. Of two replacements the outer wins, and so comes first. */
    List<Active> at(Descriptor.Edit.Place place, Descriptor.Entry step) {
        String name = step.name();
        if (name == null || active.isEmpty()) {
            return List.of();
        }
        namesSeen.add(name);
        List<Active> found = active.stream()
                .filter(each -> each.edit().place() == place
                        && each.edit().target().text().equals(name))
                .toList();
        found.forEach(each -> applied.add(each.edit()));
        return found;
    }

    /** The steps that an edit brings are open only to the descriptors that extend its own. */
    void within(Active edit, Runnable expansion) {
        int own = 0;
        while (active.get(own).scope() != edit.scope()) {
            own++;
        }
        List<Active> hidden = new ArrayList<>(active.subList(own, active.size()));
        active.subList(own, active.size()).clear();
        try {
            expansion.run();
        } finally {
            active.addAll(hidden);
        }
    }
}
