package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.AliasOp;
import dev.sluice.dialect.llvm.ComdatSelectorOp;
import dev.sluice.dialect.llvm.ConstructorsOp;
import dev.sluice.dialect.llvm.DestructorsOp;
import dev.sluice.dialect.llvm.IfuncOp;
import dev.sluice.dialect.llvm.LinkerOptionsOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.ModuleFlagAttr;
import dev.sluice.dialect.llvm.ModuleFlagsOp;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;

/** Writes what a module tells the linker and the loader. Tables and flags are gathered, and written at the end. */
final class LinkingWriter {
    private static final String ENTRY = "{ i32, ptr, ptr }";
    private static final String DEBUG_VERSION = "Debug Info Version";

    private final ModuleScope scope;
    private final StringBuilder out;
    private final Map<String, List<String>> tables = new LinkedHashMap<>();
    private final Set<String> comdats = new HashSet<>();
    private final List<String> options = new ArrayList<>();
    private final List<String> flags = new ArrayList<>();
    private boolean hasDebugVersion;

    LinkingWriter(ModuleScope scope, StringBuilder out) {
        this.scope = scope;
        this.out = out;
    }

    /** False if the operation is none of this writer's. */
    boolean write(Operation op) {
        switch (op.name()) {
            case LlvmOps.COMDAT -> writeComdats(op);
            case LlvmOps.MLIR_ALIAS -> writeAlias(AliasOp.cast(op));
            case LlvmOps.MLIR_IFUNC -> writeIfunc(IfuncOp.cast(op));
            case LlvmOps.MLIR_GLOBAL_CTORS -> {
                ConstructorsOp table = ConstructorsOp.cast(op);
                addEntries("llvm.global_ctors", table.ctors(), table.priorities(), table.data());
            }
            case LlvmOps.MLIR_GLOBAL_DTORS -> {
                DestructorsOp table = DestructorsOp.cast(op);
                addEntries("llvm.global_dtors", table.dtors(), table.priorities(), table.data());
            }
            case LlvmOps.LINKER_OPTIONS -> addOptions(LinkerOptionsOp.cast(op));
            case LlvmOps.MODULE_FLAGS -> addFlags(ModuleFlagsOp.cast(op));
            default -> {
                return false;
            }
        }
        return true;
    }

    /** How a function or global names its comdat, after {@code separator}; empty if it has none. */
    static String comdatOf(Operation symbol, String separator) {
        return symbol.attribute("comdat") instanceof SymbolRefAttr selector
                ? separator + "comdat($" + Names.quoted(selector.leaf()) + ")"
                : "";
    }

    private void writeComdats(Operation comdat) {
        for (Operation op : comdat.region(0).entry()) {
            ComdatSelectorOp selector = ComdatSelectorOp.cast(op);
            if (!comdats.add(selector.symName())) {
                throw op.error("has the name of a selector in another 'llvm.comdat', but LLVM has one list of them");
            }
            out.append("\n$").append(Names.quoted(selector.symName()));
            out.append(" = comdat ").append(selector.comdat().keyword()).append('\n');
        }
    }

    private void writeAlias(AliasOp alias) {
        Block block = alias.operation().region(0).entry();
        out.append('\n').append(Names.symbol(alias.symName())).append(" =");
        out.append(FlagText.linkage(alias.linkage(), alias.dsoLocal(), alias.visibility()));
        out.append(alias.threadLocal() ? " thread_local" : "").append(FlagText.unnamedAddr(alias.unnamedAddr()));
        out.append(" alias ").append(scope.type(alias.aliasType())).append(", ");
        out.append(scope.type(block.terminator().operand(0).type())).append(' ');
        out.append(Initializer.of(scope, block)).append('\n');
    }

    private void writeIfunc(IfuncOp ifunc) {
        out.append('\n').append(Names.symbol(ifunc.symName())).append(" =");
        out.append(FlagText.linkage(ifunc.linkage(), ifunc.dsoLocal(), ifunc.visibility()));
        out.append(FlagText.unnamedAddr(ifunc.unnamedAddr()));
        out.append(" ifunc ").append(scope.type(ifunc.iFuncType()));
        out.append(", ptr ").append(Names.global(ifunc.resolver())).append('\n');
    }

    private void addEntries(String table, List<String> functions, List<Integer> priorities, ArrayAttr data) {
        List<String> entries = tables.computeIfAbsent(table, name -> new ArrayList<>());
        for (int i = 0; i < functions.size(); i++) {
            String key = data.get(i) instanceof SymbolRefAttr symbol ? Names.global(symbol.root()) : "null";
            entries.add(ENTRY + " { i32 " + priorities.get(i) + ", ptr " + Names.global(functions.get(i)) + ", ptr "
                    + key + " }");
        }
    }

    private void addOptions(LinkerOptionsOp op) {
        StringJoiner words = new StringJoiner(", ");
        for (String word : op.options()) {
            words.add("!" + Names.quoted(word));
        }
        options.add(scope.metadata(words.toString()));
    }

    private void addFlags(ModuleFlagsOp op) {
        for (ModuleFlagAttr flag : op.flags()) {
            String value = flag.value() instanceof StringAttr text
                    ? "!" + Names.quoted(text.bytes())
                    : "i32 " + (int) ((IntegerAttr) flag.value()).value();
            flags.add("i32 " + flag.behavior().value() + ", !" + Names.quoted(flag.key()) + ", " + value);
            hasDebugVersion |= flag.key().equals(DEBUG_VERSION);
        }
    }

    void finish() {
        for (Map.Entry<String, List<String>> table : tables.entrySet()) {
            List<String> entries = table.getValue();
            out.append("\n@")
                    .append(table.getKey())
                    .append(" = appending global [")
                    .append(entries.size());
            out.append(" x " + ENTRY + "] ");
            out.append(entries.isEmpty() ? "zeroinitializer" : "[" + String.join(", ", entries) + "]")
                    .append('\n');
        }
        if (!options.isEmpty()) {
            out.append("\n!llvm.linker.options = !{")
                    .append(String.join(", ", options))
                    .append("}\n");
        }
        if (!hasDebugVersion) {
            flags.add("i32 2, !\"" + DEBUG_VERSION + "\", i32 3");
        }
        flags.addAll(scope.target().moduleFlags());
        StringJoiner nodes = new StringJoiner(", ", "\n!llvm.module.flags = !{", "}\n\n");
        for (String flag : flags) {
            nodes.add(scope.metadata(flag));
        }
        out.append(nodes);
    }
}
