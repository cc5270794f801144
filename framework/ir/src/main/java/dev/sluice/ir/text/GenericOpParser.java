package dev.sluice.ir.text;

import dev.sluice.ir.OpDraft;
import dev.sluice.ir.OpKind;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.diagnostic.Suggestions;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** Reads the generic form of an operation, from after its name. */
final class GenericOpParser {
    private final OperationParser in;
    /** The operands whose types are still to come, of this operation and of those around it. */
    private final List<ValueRef> pending = new ArrayList<>();

    GenericOpParser(OperationParser in) {
        this.in = in;
    }

    void parse(OpDraft draft) {
        int first = pending.size();
        in.expect('(');
        if (in.peek() != ')') {
            do {
                pending.add(in.parseOperand());
            } while (in.accept(','));
        }
        in.expect(')');
        if (in.accept('[')) {
            do {
                draft.successor(in.parseSuccessor());
            } while (in.accept(','));
            in.expect(']');
        }
        if (in.accept('<')) {
            parseProperties(draft);
            in.expect('>');
        }
        if (in.accept('(')) {
            do {
                in.parseRegion(draft.addRegion(), List.of());
            } while (in.accept(','));
            in.expect(')');
        }
        in.parseAttributes(draft);
        in.expect(':');
        parseSignature(draft, first);
        while (pending.size() > first) {
            pending.remove(pending.size() - 1);
        }
    }

    private void parseProperties(OpDraft draft) {
        if (!draft.kind().isRegistered()) {
            draft.slot(0, in.parseAttribute());
            return;
        }
        int start = in.pos;
        if (!(in.parseAttribute() instanceof DictionaryAttr properties)) {
            throw in.errorAt(start, "the properties of '" + draft.kind() + "' must be a dictionary");
        }
        for (int i = 0; i < properties.entries().size(); i++) {
            NamedAttribute entry = properties.entries().get(i);
            draft.slot(slotOf(draft.kind(), entry.name(), start), entry.value());
        }
    }

    private int slotOf(OpKind kind, String name, int position) {
        int slot = kind.slotOf(name);
        if (slot < 0) {
            List<String> names = new ArrayList<>();
            for (int i = 0; i < kind.definition().slots().count(); i++) {
                names.add(kind.definition().slots().name(i));
            }
            throw in.errorAt(
                    position, "'" + kind + "' has no property '" + name + "'" + Suggestions.didYouMean(name, names));
        }
        return slot;
    }

    private void parseSignature(OpDraft draft, int first) {
        int start = in.pos;
        int types = 0;
        if (in.accept('(')) {
            for (; types == 0 ? in.peek() != ')' : in.accept(','); types++) {
                addOperand(draft, first + types, in.parseType());
            }
            in.expect(')');
            in.expect("->");
            if (in.peek() == '(') {
                draft.results(in.parseResultTypes());
            } else {
                draft.result(in.parseType());
            }
        } else if (in.parseType() instanceof FunctionType aliased) {
            for (Type type : aliased.inputs()) {
                addOperand(draft, first + types++, type);
            }
            draft.results(aliased.results());
        } else {
            throw in.errorAt(start, "expected a function type, such as (i32, i32) -> i32");
        }
        if (types != pending.size() - first) {
            throw in.errorAt(start, "expected " + (pending.size() - first) + " operand types, but found " + types);
        }
    }

    private void addOperand(OpDraft draft, int index, Type type) {
        if (index < pending.size()) {
            draft.operand(in.resolve(pending.get(index), type));
        }
    }
}
