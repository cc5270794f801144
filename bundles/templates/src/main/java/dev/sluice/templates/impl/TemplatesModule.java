package dev.sluice.templates.impl;

import dev.sluice.plugin.PluginModule;
import dev.sluice.plugin.ProjectTemplate;

/** Contributes the project templates. */
public final class TemplatesModule extends PluginModule {
    @Override
    protected void contribute() {
        contribute(ProjectTemplate.class, new DialectTemplate());
    }
}
