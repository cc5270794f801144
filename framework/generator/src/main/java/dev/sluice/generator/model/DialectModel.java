package dev.sluice.generator.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One dialect, gathered from all its files. */
public record DialectModel(
        Word name, Items items, Map<String, Declaration> declarations, List<OpShape> shapes, List<HostEntry> hosts) {
    public DialectModel(Word name) {
        this(name, new Items(), new LinkedHashMap<>(), new ArrayList<>(), new ArrayList<>());
    }

    public String doc() {
        Word doc = items.first("doc");
        return doc == null ? "" : doc.text();
    }

    public String packageName() {
        Word declared = items.first("package");
        if (declared == null) {
            throw name.error(
                    "the dialect needs a package, as in: dialect " + name + " { package com.example." + name + " }");
        }
        return declared.text();
    }

    /** The full name of one of its operations, types or attributes. */
    public String qualify(Word mnemonic) {
        return name.text() + "." + mnemonic.text();
    }
}
