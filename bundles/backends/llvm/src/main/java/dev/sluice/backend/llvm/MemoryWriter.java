package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.AtomicOrdering;
import dev.sluice.dialect.llvm.CmpXchgOp;
import dev.sluice.dialect.llvm.FenceOp;
import dev.sluice.dialect.llvm.GepIndex;
import dev.sluice.dialect.llvm.GepOp;
import dev.sluice.dialect.llvm.LlvmAllocaOp;
import dev.sluice.dialect.llvm.LlvmAtomicRmwOp;
import dev.sluice.dialect.llvm.LlvmLoadOp;
import dev.sluice.dialect.llvm.LlvmStoreOp;
import dev.sluice.dialect.llvm.LlvmTypes;
import dev.sluice.dialect.llvm.MmraTagAttr;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.NamedAttribute;
import java.util.List;

/** Writes the instructions that allocate, address or access memory. */
final class MemoryWriter {
    private final ModuleScope scope;
    private final Instructions out;

    MemoryWriter(ModuleScope scope, Instructions out) {
        this.scope = scope;
        this.out = out;
    }

    void writeAlloca(LlvmAllocaOp op) {
        int wanted = LlvmTypes.addressSpace(op.res().type());
        int space = wanted == 0 ? scope.target().stackAddressSpace() : wanted;
        String slot = "alloca " + (op.inalloca() ? "inalloca " : "") + out.type(op.elemType()) + ", "
                + out.operand(op.arraySize()) + FlagText.alignment(op.alignment())
                + (space == 0 ? "" : "," + TypeText.addressSpace(space));
        out.define(
                op.res(),
                space == wanted
                        ? slot
                        : "addrspacecast " + out.compute("ptr" + TypeText.addressSpace(space), slot) + " to ptr");
    }

    void writeAddress(GepOp gep) {
        out.startOpcode(gep.operation())
                .text(FlagText.noWrap(gep.noWrapFlags()))
                .text(" ")
                .text(out.type(gep.elemType()));
        out.text(",").typed(gep.base());
        for (GepIndex index : GepIndex.decode(gep)) {
            Value value = index.value();
            if (value != null) {
                out.text(",").typed(value);
            } else {
                out.text(", i32 ").text(Integer.toString(index.constant()));
            }
        }
        out.end();
    }

    void writeLoad(LlvmLoadOp load) {
        start(load, load.ordering(), load.volatileValue())
                .text(" ")
                .text(out.type(load.res().type()))
                .text(",")
                .typed(load.addr());
        out.text(FlagText.ordering(load.syncscope(), load.ordering())).text(FlagText.alignment(load.alignment()));
        mark(load.invariant(), "invariant.load", "");
        mark(load.nontemporal(), "nontemporal", "i32 1");
        mark(load.invariantGroup(), "invariant.group", "");
        finish(load.operation());
    }

    void writeStore(LlvmStoreOp store) {
        start(store, store.ordering(), store.volatileValue()).allTyped(store.operation());
        out.text(FlagText.ordering(store.syncscope(), store.ordering())).text(FlagText.alignment(store.alignment()));
        mark(store.nontemporal(), "nontemporal", "i32 1");
        mark(store.invariantGroup(), "invariant.group", "");
        finish(store.operation());
    }

    void writeAtomicRmw(LlvmAtomicRmwOp update) {
        String operation = update.binOp().keyword();
        out.startOpcode(update.operation()).text(update.volatileValue() ? " volatile " : " ");
        out.text(operation.startsWith("_") ? operation.substring(1) : operation).allTyped(update.operation());
        out.text(FlagText.ordering(update.syncscope(), update.ordering())).text(FlagText.alignment(update.alignment()));
        finish(update.operation());
    }

    void writeCmpXchg(CmpXchgOp exchange) {
        out.startOpcode(exchange.operation())
                .text(exchange.weak() ? " weak" : "")
                .text(exchange.volatileValue() ? " volatile" : "");
        out.allTyped(exchange.operation()).text(FlagText.ordering(exchange.syncscope(), exchange.successOrdering()));
        out.text(FlagText.ordering(null, exchange.failureOrdering())).text(FlagText.alignment(exchange.alignment()));
        finish(exchange.operation());
    }

    void writeFence(FenceOp fence) {
        out.startOpcode(fence.operation()).text(FlagText.ordering(fence.syncscope(), fence.ordering()));
        finish(fence.operation());
    }

    private Instructions start(OpView access, AtomicOrdering ordering, boolean isVolatile) {
        return out.startOpcode(access.operation())
                .text(ordering == AtomicOrdering.NOT_ATOMIC ? "" : " atomic")
                .text(isVolatile ? " volatile" : "");
    }

    private void mark(boolean present, String kind, String contents) {
        if (present) {
            out.text(", !").text(kind).text(" ").text(scope.metadata(contents));
        }
    }

    /** The metadata node for one tag of the memory model, or for an array of them. */
    private String relaxations(Operation access, Attribute tags) {
        if (tags instanceof ArrayAttr several) {
            List<String> nodes = several.map(tag -> relaxations(access, tag));
            return nodes.size() == 1 ? nodes.get(0) : scope.metadata(String.join(", ", nodes));
        }
        if (!MmraTagAttr.is(tags)) {
            throw access.error("needs 'llvm.mmra' to hold #llvm.mmra_tag attributes, but it has " + tags);
        }
        MmraTagAttr tag = MmraTagAttr.cast(tags);
        return scope.metadata("!" + Names.quoted(tag.prefix()) + ", !" + Names.quoted(tag.suffix()));
    }

    private void finish(Operation access) {
        if (access.hasDiscardable()) {
            out.text(scope.aliasing(access));
            Attribute tags = access.attribute("llvm.mmra");
            if (tags != null) {
                out.text(", !mmra ").text(relaxations(access, tags));
            }
            for (NamedAttribute attribute : access.discardable().entries()) {
                DialectExport dialect = scope.exportFor(attribute);
                String kind = dialect == null ? null : dialect.accessMarker(attribute);
                if (kind != null) {
                    mark(true, kind, "");
                }
            }
        }
        out.end();
    }
}
