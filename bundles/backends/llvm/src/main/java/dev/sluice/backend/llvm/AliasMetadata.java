package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.AliasDomainAttr;
import dev.sluice.dialect.llvm.AliasScopeAttr;
import dev.sluice.dialect.llvm.TbaaMemberAttr;
import dev.sluice.dialect.llvm.TbaaRootAttr;
import dev.sluice.dialect.llvm.TbaaTagAttr;
import dev.sluice.dialect.llvm.TbaaTypeAttr;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.StringAttr;
import java.util.IdentityHashMap;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The metadata of one module that says which accesses cannot overlap. */
final class AliasMetadata {
    private final ModuleScope scope;
    private final IdentityHashMap<Attribute, String> nodes = new IdentityHashMap<>();

    AliasMetadata(ModuleScope scope) {
        this.scope = scope;
    }

    /** What follows an instruction for an operation's {@code alias_scopes}, {@code noalias_scopes} and {@code tbaa}. */
    String of(Operation op) {
        return scopes(op, "alias_scopes", "alias.scope") + scopes(op, "noalias_scopes", "noalias") + tag(op);
    }

    private String scopes(Operation op, String attribute, String kind) {
        if (!(op.attribute(attribute) instanceof ArrayAttr scopes) || scopes.size() == 0) {
            return "";
        }
        StringJoiner list = new StringJoiner(", ");
        for (Attribute each : scopes.elements()) {
            if (!AliasScopeAttr.is(each)) {
                throw op.error("needs '" + attribute + "' to hold only #llvm.alias_scope attributes");
            }
            list.add(node(each));
        }
        return ", !" + kind + " " + scope.metadata(list.toString());
    }

    private String tag(Operation op) {
        // An instruction has one tag, and leaving all of several out promises less, which is safe.
        if (!(op.attribute("tbaa") instanceof ArrayAttr tags) || tags.size() != 1) {
            return "";
        }
        if (!TbaaTagAttr.is(tags.get(0))) {
            throw op.error("needs 'tbaa' to hold only #llvm.tbaa_tag attributes");
        }
        return ", !tbaa " + node(tags.get(0));
    }

    String node(Attribute attribute) {
        String name = nodes.get(attribute);
        if (name == null) {
            name = create(attribute);
            nodes.put(attribute, name);
        }
        return name;
    }

    private String create(Attribute attribute) {
        if (AliasDomainAttr.is(attribute)) {
            AliasDomainAttr domain = AliasDomainAttr.cast(attribute);
            return identified(domain.id(), "", domain.description());
        }
        if (AliasScopeAttr.is(attribute)) {
            AliasScopeAttr alias = AliasScopeAttr.cast(attribute);
            return identified(alias.id(), ", " + node(alias.domain().attribute()), alias.description());
        }
        if (TbaaRootAttr.is(attribute)) {
            String id = TbaaRootAttr.cast(attribute).id();
            return scope.metadata(id == null ? "" : text(id));
        }
        if (TbaaTypeAttr.is(attribute)) {
            TbaaTypeAttr type = TbaaTypeAttr.cast(attribute);
            StringBuilder contents = new StringBuilder(text(type.id()));
            for (TbaaMemberAttr member : type.members()) {
                contents.append(", ")
                        .append(node(member.typeDesc()))
                        .append(", i64 ")
                        .append(member.offset());
            }
            return scope.metadata(contents.toString());
        }
        TbaaTagAttr tag = TbaaTagAttr.cast(attribute);
        return scope.metadata(node(tag.baseType().attribute()) + ", "
                + node(tag.accessType().attribute()) + ", i64 " + tag.offset() + (tag.constant() ? ", i64 1" : ""));
    }

    private String identified(Attribute id, String parent, @Nullable String description) {
        String rest = description == null ? parent : parent + ", " + text(description);
        return id instanceof StringAttr name ? scope.metadata(text(name.value()) + rest) : scope.distinctMetadata(rest);
    }

    private static String text(String value) {
        return "!" + Names.quoted(value);
    }
}
