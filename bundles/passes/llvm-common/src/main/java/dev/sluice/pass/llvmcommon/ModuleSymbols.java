package dev.sluice.pass.llvmcommon;

import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.VoidType;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.analysis.SymbolTable;
import dev.sluice.ir.analysis.Symbols;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds functions and globals to the module around an operation that is being converted. */
public final class ModuleSymbols {
    private final Conversion conversion;
    private final Symbols symbols = new Symbols();

    private ModuleSymbols(Conversion conversion) {
        this.conversion = conversion;
    }

    public static ModuleSymbols of(Conversion conversion) {
        return conversion.scratch(ModuleSymbols.class, ModuleSymbols::new);
    }

    /** Calls an external function with converted operands, declaring it if need be. Null stands for no result. */
    public Operation call(Operation user, String name, @Nullable Type result, List<Value> operands) {
        Context context = conversion.context();
        declare(user, name, LlvmFunctionType.of(result != null ? result : VoidType.of(context), Value.types(operands)));
        return conversion.create(conversion
                .draft(LlvmOps.CALL)
                .operands(operands)
                .operands(List.of())
                .attribute("callee", SymbolRefAttr.of(context, name))
                .result(result));
    }

    /**
     * Declares a function at the start of the module, unless it has that name already.
     *
     * @param signature an {@code !llvm.func} type
     * @return the new declaration, which the caller may move or give attributes; null if none was needed
     */
    public @Nullable LlvmFuncOp declare(Operation user, String name, Type signature) {
        Operation existing = table(user).lookup(name);
        if (existing == null) {
            return LlvmFuncOp.cast(add(
                    user,
                    conversion
                            .draft(LlvmOps.FUNC)
                            .attribute(SymbolTable.NAME, StringAttr.of(conversion.context(), name))
                            .attribute("function_type", TypeAttr.of(signature))));
        }
        // A function of another dialect is on its way to llvm, and the verifier checks calls to it afterwards.
        boolean fits = LlvmFuncOp.is(existing)
                ? existing.attribute("function_type") == TypeAttr.of(signature)
                : existing.as(dev.sluice.transform.interfaces.Callable.class) != null;
        if (!fits) {
            throw user.error("needs @" + name + " to be a function of type " + signature)
                    .withNote(existing.location(), "but the name is taken here");
        }
        return null;
    }

    /** Makes a symbol at the start of the module. If its name is taken, it gets another. */
    public Operation add(Operation user, OpDraft symbol) {
        SymbolTable table = table(user);
        Builder.InsertionPoint point = conversion.insertionPoint();
        Operation added = conversion.atStart(table.owner().region(0).entry()).create(symbol);
        conversion.moveTo(point);
        table.insert(added);
        return added;
    }

    private SymbolTable table(Operation user) {
        Operation module = user.enclosing(Trait.SYMBOL_TABLE);
        if (module == null || !conversion.root().contains(module)) {
            throw user.error("needs a new symbol in its module, so the pass must run on the module and not within it");
        }
        return symbols.table(module);
    }
}
