package dev.sluice.plugin;

import dev.sluice.ir.Context;
import dev.sluice.transform.extension.Extension;
import java.util.Map;

/** A kind of project that {@code pipeline new KIND NAME} writes. The extension's name is the kind. */
public interface ProjectTemplate extends Extension {
    /**
     * What the user asked for.
     *
     * @param name lower-case words, joined by underscores
     * @param javaPackage a valid package name
     * @param sluiceVersion the version of Sluice's Maven artifacts
     * @param context knows the dialects that are there already
     */
    record Request(String name, String javaPackage, String sluiceVersion, Context context) {}

    /**
     * What to write, and what to tell the user.
     *
     * @param files the text of each, by its path within the project's folder
     */
    record Project(Map<String, String> files, String nextSteps) {}

    /** Makes a project, or throws an {@link IllegalArgumentException} that tells the user why the request does not suit. */
    Project create(Request request);
}
