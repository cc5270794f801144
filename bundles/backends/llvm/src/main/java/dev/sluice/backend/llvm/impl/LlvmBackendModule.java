package dev.sluice.backend.llvm.impl;

import dev.sluice.backend.llvm.ExportTarget;
import dev.sluice.backend.llvm.LlvmExporter;
import dev.sluice.ir.Operation;
import dev.sluice.plugin.PluginModule;
import dev.sluice.plugin.Translation;
import dev.sluice.transform.extension.Extensions;

/** Contributes {@code translate --mlir-to-llvmir}. */
public final class LlvmBackendModule extends PluginModule {
    @Override
    protected void contribute() {
        translation(new Translation() {
            @Override
            public String name() {
                return "mlir-to-llvmir";
            }

            @Override
            public String summary() {
                return "Writes a module in the llvm dialect as LLVM IR";
            }

            @Override
            public byte[] translate(Operation module, Extensions extensions) {
                return LlvmExporter.export(module, extensions, ExportTarget.statedBy(module));
            }
        });
    }
}
