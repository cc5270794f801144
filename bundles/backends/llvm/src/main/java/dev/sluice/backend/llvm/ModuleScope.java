package dev.sluice.backend.llvm;

import dev.sluice.ir.OpKind;
import dev.sluice.ir.Operation;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.extension.Extensions;
import dev.sluice.transform.extension.Offer;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** What the functions of one module share while they are written, and what they leave to be written after them. */
final class ModuleScope {
    private final Extensions extensions;
    private final ExportTarget target;
    private final SymbolTable symbols;
    private final TypeText types = new TypeText();
    private final ConstantText constants;
    private final Map<String, Optional<DialectExport>> exports = new HashMap<>();
    private final IdentityHashMap<OpKind, IntrinsicShape> intrinsics = new IdentityHashMap<>();
    private final Map<String, String> declarations = new LinkedHashMap<>();
    private final Map<String, String> metadata = new LinkedHashMap<>();
    private final AliasMetadata aliasing = new AliasMetadata(this);

    ModuleScope(Operation module, Extensions extensions, ExportTarget target) {
        this.extensions = extensions;
        this.target = target;
        this.symbols = new SymbolTable(module);
        this.constants = new ConstantText(types, symbols);
    }

    ExportTarget target() {
        return target;
    }

    @Nullable
    Operation symbol(String name) {
        return symbols.lookup(name);
    }

    String type(Type type) {
        return types.of(type);
    }

    String typeDefinitions() {
        return types.definitions();
    }

    /** The name of the node that lists just one alias scope. */
    String scopeList(Attribute aliasScope) {
        return metadata(aliasing.node(aliasScope));
    }

    ConstantText constants() {
        return constants;
    }

    @Nullable
    DialectExport exportFor(String dialect) {
        Optional<DialectExport> export = exports.get(dialect);
        if (export == null) {
            Offer<DialectExport> offer = extensions.find(DialectExport.class, dialect);
            export = offer == null ? Optional.empty() : Optional.of(offer.get());
            exports.put(dialect, export);
        }
        return export.orElse(null);
    }

    /** The export of the dialect that an attribute's name starts with. */
    @Nullable
    DialectExport exportFor(NamedAttribute attribute) {
        int dot = attribute.name().indexOf('.');
        return dot < 0 ? null : exportFor(attribute.name().substring(0, dot));
    }

    /** The shape of an operation that has an {@code intrinsic}. */
    IntrinsicShape intrinsic(OpKind kind) {
        IntrinsicShape shape = intrinsics.get(kind);
        if (shape == null) {
            shape = new IntrinsicShape(kind);
            intrinsics.put(kind, shape);
        }
        return shape;
    }

    /** Declares a function that the module calls but may not name. */
    void declare(String name, String result, List<Operand> arguments) {
        if (symbol(name) != null) {
            return;
        }
        StringJoiner text = new StringJoiner(", ", "declare " + result + " " + Names.global(name) + "(", ")\n");
        for (Operand argument : arguments) {
            text.add(argument.type());
        }
        String declaration = target.library().getOrDefault(name, text.toString());
        String earlier = declarations.putIfAbsent(name, declaration);
        if (earlier != null && !earlier.equals(declaration)) {
            // One name for an intrinsic of several types cannot be declared, and then LLVM declares each itself.
            declarations.put(name, "");
        }
    }

    /** The name, such as {@code !0}, of the node with the given contents. */
    String metadata(String contents) {
        String name = metadata.get(contents);
        if (name == null) {
            name = "!" + metadata.size();
            metadata.put(contents, name);
        }
        return name;
    }

    /** A node unlike any other, because it begins with itself; {@code rest} follows that. */
    String distinctMetadata(String rest) {
        return metadata("!" + metadata.size() + rest);
    }

    /** See {@link AliasMetadata#of}. */
    String aliasing(Operation access) {
        return aliasing.of(access);
    }

    String metadata(int[] values) {
        return metadata(integers(values));
    }

    static String integers(int[] values) {
        StringJoiner text = new StringJoiner(", ");
        for (int value : values) {
            text.add("i32 " + value);
        }
        return text.toString();
    }

    void appendDeclarations(StringBuilder out) {
        for (String declaration : declarations.values()) {
            out.append('\n').append(declaration);
        }
    }

    void appendMetadata(StringBuilder out) {
        for (Map.Entry<String, String> node : metadata.entrySet()) {
            out.append(node.getValue()).append(" = !{").append(node.getKey()).append("}\n");
        }
    }
}
