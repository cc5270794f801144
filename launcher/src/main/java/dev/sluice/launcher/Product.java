package dev.sluice.launcher;

import dev.sluice.host.Result;
import dev.sluice.ir.Operation;
import dev.sluice.ir.attribute.Location;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.text.PrintOptions;
import dev.sluice.transform.pass.Artifact;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One thing that a run gives the user: an artifact, or else the text of the module. */
record Product(String fileName, boolean isText, Location location, Output.Content content) {
    static List<Product> of(Result result, String input) {
        List<Product> products = new ArrayList<>();
        for (Artifact artifact : result.artifacts()) {
            products.add(new Product(artifact.fileName(), artifact.isText(), artifact.location(), out -> {
                out.write(artifact.bytes());
                return true;
            }));
        }
        if (products.isEmpty()) {
            Operation module = result.module();
            products.add(new Product(stem(input) + ".out.mlir", true, module.location(), out -> {
                IrText.print(module, PrintOptions.DEFAULT, out);
                return true;
            }));
        }
        return products;
    }

    private static String stem(String input) {
        String name = input.equals(Input.STANDARD)
                ? "stdin"
                : String.valueOf(Path.of(input).getFileName());
        return name.endsWith(".mlir") ? name.substring(0, name.lastIndexOf('.')) : name;
    }
}
