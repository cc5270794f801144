package com.example.impl;

import com.google.gson.Gson;
import com.google.gson.internal.GsonBuildConfig;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.plugin.PluginModule;
import dev.sluice.transform.pass.PassDefinition;
import java.util.List;
import javax.lang.model.SourceVersion;

/** Contributes a pass that is named for the version of Gson it was built with, and that notes the one it runs with. */
public final class JsonModule extends PluginModule {
    @Override
    protected void contribute() {
        // The compiler copies this constant.
        String name = "gson-" + GsonBuildConfig.VERSION.replace('.', '-');
        pass(PassDefinition.named(name).summary("Notes a version as JSON").running(run -> {
            // The second item comes from a part of the JDK outside java.*.
            String json = new Gson().toJson(List.of(runningVersion(), SourceVersion.RELEASE_17));
            run.op().setAttribute("built." + name, StringAttr.of(run.context(), json.replace('"', '\'')));
        }));
    }

    private static Object runningVersion() {
        try {
            return GsonBuildConfig.class.getField("VERSION").get(null);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
