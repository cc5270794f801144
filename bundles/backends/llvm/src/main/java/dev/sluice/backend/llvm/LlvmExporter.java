package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.LlvmGlobalOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.ir.Block;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.function.Functions;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.extension.Extensions;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes one module as the text of LLVM 22's IR. */
public final class LlvmExporter {
    private final StringBuilder out = new StringBuilder(1 << 12);
    private final ModuleScope scope;

    private LlvmExporter(ModuleScope scope) {
        this.scope = scope;
    }

    /**
     * Exports the globals and functions of a valid module, but not of the modules within it. Any number of threads may call
     * at once.
     *
     * @throws DiagnosticException at the first operation that has no LLVM form
     */
    public static byte[] export(Operation module, Extensions extensions, ExportTarget target) {
        LlvmExporter exporter = new LlvmExporter(new ModuleScope(module, extensions, target));
        exporter.writeModule(module.region(0).entry());
        return exporter.out.toString().getBytes(StandardCharsets.US_ASCII);
    }

    private void writeModule(Block body) {
        ExportTarget target = scope.target();
        out.append("source_filename = \"LLVMDialectModule\"\n");
        if (!target.dataLayout().isEmpty()) {
            out.append("target datalayout = ")
                    .append(Names.quoted(target.dataLayout()))
                    .append('\n');
        }
        if (!target.triple().isEmpty()) {
            out.append("target triple = ").append(Names.quoted(target.triple())).append('\n');
        }
        int headerEnd = out.length();
        LinkingWriter linking = new LinkingWriter(scope, out);
        for (Operation op : body) {
            try {
                writeSymbol(op, linking);
            } catch (UnexportableException unexportable) {
                throw unexportable.at(op);
            }
        }
        scope.appendDeclarations(out);
        linking.finish();
        scope.appendMetadata(out);
        // LLVM needs the fields of a struct before any constant of it.
        out.insert(headerEnd, scope.typeDefinitions());
    }

    private void writeSymbol(Operation op, LinkingWriter linking) {
        if (op.is(LlvmOps.FUNC)) {
            writeFunction(LlvmFuncOp.cast(op));
        } else if (op.is(LlvmOps.MLIR_GLOBAL)) {
            writeGlobal(LlvmGlobalOp.cast(op));
        } else if (!linking.write(op) && !op.has(Trait.SYMBOL_TABLE)) {
            throw new UnexportableException(
                    "a module can hold only 'llvm.func' and 'llvm.mlir.global'; lower it to those first");
        }
    }

    private void writeGlobal(LlvmGlobalOp global) {
        String contents = contents(global);
        out.append('\n').append(Names.symbol(global.symName())).append(" =");
        out.append(contents == null && global.linkage() == Linkage.EXTERNAL ? " external" : "");
        out.append(FlagText.linkage(global.linkage(), global.dsoLocal(), global.visibility()));
        out.append(global.threadLocal() ? " thread_local" : "").append(FlagText.unnamedAddr(global.unnamedAddr()));
        out.append(TypeText.addressSpace(global.addrSpace()))
                .append(global.externallyInitialized() ? " externally_initialized" : "");
        out.append(global.constant() ? " constant " : " global ").append(scope.type(global.globalType()));
        out.append(contents == null ? "" : " " + contents);
        String section = global.section();
        out.append(section == null ? "" : ", section " + Names.quoted(section))
                .append(LinkingWriter.comdatOf(global.operation(), ", "))
                .append(FlagText.alignment(global.alignment()))
                .append('\n');
    }

    /** Null for a global that another module defines. */
    private @Nullable String contents(LlvmGlobalOp global) {
        Attribute value = global.value();
        Block initializer = global.initializer().first();
        if (global.linkage() == Linkage.EXTERN_WEAK) {
            return null;
        }
        if (value != null) {
            return scope.constants().of(value, global.globalType());
        }
        if (initializer != null) {
            return Initializer.of(scope, initializer);
        }
        return global.linkage() == Linkage.EXTERNAL
                ? null
                : global.linkage() == Linkage.COMMON ? "zeroinitializer" : "undef";
    }

    private void writeFunction(LlvmFuncOp function) {
        Operation op = function.operation();
        Block entry = function.body().first();
        String provided = entry == null ? scope.target().library().get(function.symName()) : null;
        if (provided != null) {
            out.append('\n').append(provided);
            return;
        }
        LlvmFunctionType type = function.functionType();
        FunctionHeader header = AttributeText.ofFunction(scope, function);
        Instructions instructions = new Instructions(scope, out);
        out.append(entry == null ? "\ndeclare" : "\ndefine");
        if (entry == null) {
            header.appendMetadata(out);
        }
        out.append(FlagText.linkage(function.linkage(), function.dsoLocal(), function.visibility()));
        out.append(FlagText.convention(header.convention()))
                .append(AttributeText.ofParameter(scope, Functions.resultAttributes(op, 0)));
        out.append(' ').append(scope.type(type.returnType())).append(' ').append(Names.symbol(function.symName()));
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        List<Type> params = type.params();
        for (int i = 0; i < params.size(); i++) {
            parameters.add(scope.type(params.get(i))
                    + AttributeText.ofParameter(scope, Functions.argumentAttributes(op, i))
                    + (entry == null ? "" : " " + instructions.name(entry.argument(i))));
        }
        out.append(type.varArg() ? parameters.add("...") : parameters)
                .append(FlagText.unnamedAddr(function.unnamedAddr()));
        header.appendAttributes(out);
        String section = function.section();
        out.append(section == null ? "" : " section " + Names.quoted(section))
                .append(LinkingWriter.comdatOf(op, " "))
                .append(FlagText.alignment(function.alignment()).replace(",", ""));
        String collector = function.garbageCollector();
        out.append(collector == null ? "" : " gc " + Names.quoted(collector));
        if (entry != null) {
            String personality = function.personality();
            out.append(personality == null ? "" : " personality ptr " + Names.global(personality));
            header.appendMetadata(out);
            out.append(" {\n");
            new BodyWriter(scope, instructions, function.body()).write();
            out.append('}');
        }
        out.append('\n');
    }
}
