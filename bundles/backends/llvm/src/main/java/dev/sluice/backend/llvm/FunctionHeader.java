package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.CConv;
import java.util.LinkedHashMap;
import java.util.Map;

/** The parts of a function's heading that dialects may add to. Of two attributes with one name, the later stays. */
public final class FunctionHeader {
    private final Map<String, String> attributes = new LinkedHashMap<>();
    private final Map<String, String> metadata = new LinkedHashMap<>();
    private final ModuleScope scope;
    private CConv convention;

    FunctionHeader(ModuleScope scope, CConv convention) {
        this.scope = scope;
        this.convention = convention;
    }

    public void callingConvention(CConv chosen) {
        convention = chosen;
    }

    /** Sets {@code "key"="value"}, or just {@code "key"} for an empty value. */
    public void attribute(String key, String value) {
        attributes.put(key, Names.quoted(key) + (value.isEmpty() ? "" : "=" + Names.quoted(value)));
    }

    public boolean hasAttribute(String key) {
        return attributes.containsKey(key);
    }

    /** Attaches a node of {@code i32}s. */
    public void metadata(String kind, int[] values) {
        metadata.put(kind, scope.metadata(values));
    }

    void metadata(String kind, String contents) {
        metadata.put(kind, scope.metadata(contents));
    }

    /** Sets one of LLVM's own attributes, such as {@code nounwind}. */
    void keyword(String text) {
        attributes.put(text, text);
    }

    CConv convention() {
        return convention;
    }

    void appendAttributes(StringBuilder out) {
        for (String attribute : attributes.values()) {
            out.append(' ').append(attribute);
        }
    }

    void appendMetadata(StringBuilder out) {
        for (Map.Entry<String, String> node : metadata.entrySet()) {
            out.append(" !").append(node.getKey()).append(' ').append(node.getValue());
        }
    }
}
