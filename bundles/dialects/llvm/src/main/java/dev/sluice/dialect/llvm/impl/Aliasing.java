package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.AliasDomainAttr;
import dev.sluice.dialect.llvm.AliasScopeAttr;
import dev.sluice.dialect.llvm.TbaaMemberAttr;
import dev.sluice.dialect.llvm.TbaaRootAttr;
import dev.sluice.dialect.llvm.TbaaTypeAttr;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DistinctAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.definition.AttributeSlot;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.text.Printer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The rules and the syntax of the attributes that say which accesses cannot overlap. */
final class Aliasing {
    private Aliasing() {}

    static void domain(AliasDomainAttr domain) {
        requireIdentity(domain.id());
    }

    static void scope(AliasScopeAttr scope) {
        requireIdentity(scope.id());
    }

    private static void requireIdentity(Attribute id) {
        if (!(id instanceof StringAttr || id instanceof DistinctAttr)) {
            throw new IllegalArgumentException("'id' must be a string or a distinct attribute");
        }
    }

    static void parseMembers(Parser parser, AttributeSlot slot) {
        List<Attribute> members = new ArrayList<>();
        parser.parseList(
                '{', '}', () -> members.add(parser.accept('<') ? parseShortMember(parser) : parser.parseAttribute()));
        slot.set(ArrayAttr.of(parser.context(), members));
    }

    private static Attribute parseShortMember(Parser parser) {
        Attribute type = parser.parseAttribute();
        if (!TbaaRootAttr.is(type) && !TbaaTypeAttr.is(type)) {
            throw parser.error("a member's type must be a #llvm.tbaa_root or a #llvm.tbaa_type_desc");
        }
        parser.expect(',');
        long offset = parser.parseInteger();
        parser.expect('>');
        return TbaaMemberAttr.of(parser.context(), type, offset);
    }

    static void printMembers(Printer printer, TbaaTypeAttr type, @Nullable Attribute members) {
        printer.print('{');
        String separator = "<";
        for (Attribute each : ((ArrayAttr) Objects.requireNonNull(members)).elements()) {
            TbaaMemberAttr member = TbaaMemberAttr.cast(each);
            printer.print(separator)
                    .print(member.typeDesc())
                    .print(", ")
                    .print(member.offset())
                    .print('>');
            separator = ", <";
        }
        printer.print('}');
    }
}
