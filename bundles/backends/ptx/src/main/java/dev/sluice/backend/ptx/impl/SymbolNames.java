package dev.sluice.backend.ptx.impl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sluice.dialect.gpu.GpuModuleOp;
import dev.sluice.dialect.llvm.Linkage;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.analysis.SymbolTable;
import java.util.HexFormat;

/** The symbols of a module, and their names in PTX, whose identifiers allow fewer characters than MLIR's. */
final class SymbolNames {
    private final SymbolTable table;

    SymbolNames(GpuModuleOp module) {
        table = new SymbolTable(module.operation());
    }

    Operation lookup(String name) {
        return requireNonNull(table.lookup(name));
    }

    /** The symbol's own name if PTX allows that, and otherwise an escaped one that no other symbol can have. */
    String nameOf(Operation symbol) {
        String name = requireNonNull(SymbolTable.nameOf(symbol));
        if (isIdentifier(name)) {
            return name;
        }
        LlvmFuncOp function = LlvmFuncOp.match(symbol);
        if (function != null && Signature.isKernel(function)) {
            throw symbol.error("is a kernel, which is launched by name, but PTX does not allow the name '" + name
                    + "'; use letters, digits and underscores, and begin with a letter");
        }
        StringBuilder escaped = new StringBuilder("$$");
        for (byte each : name.getBytes(UTF_8)) {
            escaped.append(
                    isWordCharacter(each)
                            ? String.valueOf((char) each)
                            : "$" + HexFormat.of().toHexDigits(each));
        }
        return escaped.toString();
    }

    private static boolean isIdentifier(String name) {
        boolean valid =
                !name.isEmpty() && !Character.isDigit(name.charAt(0)) && !name.equals("_") && !name.equals("WARP_SZ");
        for (int i = 0; valid && i < name.length(); i++) {
            valid = isWordCharacter(name.charAt(i)) || (i > 0 && name.charAt(i) == '$');
        }
        return valid;
    }

    private static boolean isWordCharacter(int character) {
        return character > 0 && character < 128 && (Character.isLetterOrDigit(character) || character == '_');
    }

    /** The directive for a definition, with a space after it. */
    static String visibility(Linkage linkage, boolean isKernel) {
        return switch (isKernel ? Linkage.EXTERNAL : linkage) {
            case EXTERNAL -> ".visible ";
            case INTERNAL, PRIVATE -> "";
            default -> ".weak ";
        };
    }
}
