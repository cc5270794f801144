package dev.sluice.ir.definition;

import dev.sluice.ir.Block;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Region;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.Type;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operation's declarative syntax. After reading the parts, it works out the types that the text leaves out. */
final class OpFormat {
    private final FormatElement elements;
    private final PartLayout layout;
    private final Groups operands;
    private final Groups results;

    OpFormat(FormatDecoder decoder, Form format, PartLayout layout) {
        this.elements = decoder.sequence(format);
        this.layout = layout;
        this.operands = layout.operands();
        this.results = layout.results();
    }

    void print(OpPrinter printer, Operation op) {
        elements.print(printer, op);
    }

    void parse(OpDefinition definition, OpParser parser, OpDraft draft) {
        ParsedParts parts = ParsedParts.forOp(draft, layout.size());
        elements.parse(parser, parts);
        shareOut(parts, draft);
        TypeSignature types = definition.types();
        TypeBindings bindings = types.bindingsFor(draft);
        for (int group = 0; group < operands.count() + results.count(); group++) {
            if (parts.size(layout.types(group)) > 0) {
                types.observe(group, (Type) parts.get(layout.types(group), 0), bindings);
            }
        }
        for (int group = 0; group < operands.count(); group++) {
            addOperands(group, parser, parts, types, bindings);
        }
        if (definition.infersResultsByHook() && !wroteResultTypes(parts)) {
            inferResults(parser, draft);
        } else {
            for (int group = 0; group < results.count(); group++) {
                addResults(group, parts, types, bindings);
            }
        }
        addRegionsAndSuccessors(parts, draft);
    }

    private void inferResults(OpParser parser, OpDraft draft) {
        Type placeholder = TypeSignature.placeholderAmongOperands(draft);
        if (placeholder != null && results.count() == 1 && results.arity(0) != Arity.ONE) {
            draft.results(Collections.nCopies(parser.namedResults(), placeholder));
        } else {
            draft.inferResults();
        }
    }

    /** The type of a group that the text leaves out. If that depends on a placeholder, it is one too. */
    private @Nullable Type implied(int group, ParsedParts parts, TypeSignature types, TypeBindings bindings) {
        Type type = types.resolve(group, bindings);
        for (int other = 0; type == null && other < operands.count() + results.count(); other++) {
            int part = layout.types(other);
            type = parts.size(part) > 0 && parts.get(part, 0) instanceof Type t && t.isPlaceholder() ? t : null;
        }
        return type;
    }

    /** Deals out to the groups what the format read for all of them at once. */
    private void shareOut(ParsedParts parts, OpDraft draft) {
        if (parts.wasRead(layout.allOperands())) {
            shareOut(parts, draft, layout.allOperands(), operands, 0);
        }
        if (parts.wasRead(layout.allResultTypes())) {
            shareOut(parts, draft, layout.allResultTypes(), results, layout.types(operands.count()));
        }
        if (parts.wasRead(layout.allOperandTypes())) {
            List<Object> types = parts.list(layout.allOperandTypes());
            int total = 0;
            for (int group = 0; group < operands.count(); group++) {
                int end = total + parts.size(group);
                parts.list(layout.types(group))
                        .addAll(types.subList(Math.min(total, types.size()), Math.min(end, types.size())));
                total = end;
            }
            if (total != types.size()) {
                throw draft.error("has " + total + " operands, but " + types.size() + " operand types");
            }
        }
    }

    private static void shareOut(ParsedParts parts, OpDraft draft, int source, Groups groups, int firstPart) {
        List<Object> items = parts.list(source);
        String problem = groups.countProblem(draft, items.size());
        if (problem != null) {
            throw draft.error(problem);
        }
        for (int group = 0; group < groups.count(); group++) {
            int start = groups.start(draft, items.size(), group);
            parts.list(firstPart + group).addAll(items.subList(start, start + groups.size(draft, items.size(), group)));
        }
    }

    private void addOperands(
            int group, OpParser parser, ParsedParts parts, TypeSignature types, TypeBindings bindings) {
        OpDraft draft = parts.draft();
        int count = parts.size(group);
        int typePart = layout.types(group);
        boolean written = parts.wasRead(typePart);
        if (written && parts.size(typePart) != count) {
            throw draft.error("has " + count + " operands for '" + operands.name(group) + "', but "
                    + parts.size(typePart) + " types");
        }
        if (count == 0) {
            draft.operand(null);
            return;
        }
        Type first = written ? (Type) parts.get(typePart, 0) : implied(group, parts, types, bindings);
        if (first == null) {
            throw draft.error(
                    "cannot work out the type of operand '" + operands.name(group) + "' from the types given");
        }
        if (count == 1) {
            draft.operand(parser.resolve((OpParser.OperandRef) parts.get(group, 0), first));
        } else if (written) {
            draft.operands(parser.resolve(parts.list(group), parts.<Type>list(typePart)));
        } else {
            draft.operands(parser.resolve(parts.list(group), first));
        }
    }

    private boolean wroteResultTypes(ParsedParts parts) {
        for (int group = 0; group < results.count(); group++) {
            if (parts.wasRead(layout.types(operands.count() + group))) {
                return true;
            }
        }
        return false;
    }

    private void addResults(int group, ParsedParts parts, TypeSignature types, TypeBindings bindings) {
        OpDraft draft = parts.draft();
        int typePart = layout.types(operands.count() + group);
        if (parts.size(typePart) == 1) {
            draft.result((Type) parts.get(typePart, 0));
        } else if (parts.wasRead(typePart) || results.arity(group) != Arity.ONE) {
            draft.results(parts.list(typePart));
        } else {
            Type type = implied(operands.count() + group, parts, types, bindings);
            if (type == null) {
                throw draft.error(
                        "cannot work out the type of result '" + results.name(group) + "' from the text given");
            }
            draft.result(type);
        }
    }

    private void addRegionsAndSuccessors(ParsedParts parts, OpDraft draft) {
        for (int group = 0; group < layout.regions().count(); group++) {
            int part = layout.region(group);
            if (parts.size(part) == 0 && layout.regions().arity(group) == Arity.ONE) {
                draft.addRegion();
            }
            for (int i = 0; i < parts.size(part); i++) {
                draft.region((Region) parts.get(part, i));
            }
        }
        for (int group = 0; group < layout.successors().count(); group++) {
            int part = layout.successor(group);
            for (int i = 0; i < parts.size(part); i++) {
                draft.successor((Block) parts.get(part, i));
            }
        }
    }
}
