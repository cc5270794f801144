package dev.sluice.backend.ptx.impl;

import dev.sluice.dialect.llvm.CConv;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.VoidType;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.NamedAttribute;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a function is declared, and so how it is entered and called. */
final class Signature {
    /** The attributes of a kernel that become directives, and whether each gives three sizes. */
    private static final List<String> LAUNCH_BOUNDS =
            List.of("nvvm.maxntid", "nvvm.reqntid", "nvvm.minctasm", "nvvm.maxnreg");

    private static final String KERNEL = "nvvm.kernel";

    final LlvmFuncOp function;
    final List<Parameter> parameters = new ArrayList<>();
    final @Nullable Parameter result;

    /** The names of the parameters begin with {@code prefix}. */
    Signature(LlvmFuncOp function, String prefix) {
        this.function = function;
        LlvmFunctionType type = function.functionType();
        if (type.varArg() || passesMemoryByValue(function)) {
            throw new UnsupportedException("variadic functions, and parameters that are passed with llvm.byval");
        }
        boolean kernel = isKernel(function);
        for (Type parameter : type.params()) {
            parameters.add(new Parameter(prefix + parameters.size(), parameter, kernel));
        }
        result = VoidType.is(type.returnType()) ? null : new Parameter(prefix + "_result", type.returnType(), false);
        if (kernel && result != null) {
            throw function.error("is a kernel, so it cannot return a value");
        }
    }

    private static boolean passesMemoryByValue(LlvmFuncOp function) {
        List<DictionaryAttr> attributes = function.argAttrs();
        return attributes != null && attributes.stream().anyMatch(each -> each.get("llvm.byval") != null);
    }

    static boolean isKernel(LlvmFuncOp function) {
        return function.operation().attribute(KERNEL) != null || function.cConv() == CConv.PTX_KERNELCC;
    }

    /** All up to the body or the semicolon. */
    void appendTo(StringBuilder out, String name) {
        out.append(
                function.body().isEmpty()
                        ? ".extern "
                        : SymbolNames.visibility(function.linkage(), isKernel(function)));
        out.append(isKernel(function) ? ".entry " : ".func ");
        if (result != null) {
            out.append('(').append(result.declaration()).append(") ");
        }
        out.append(name).append('(');
        for (int i = 0; i < parameters.size(); i++) {
            out.append(i > 0 ? ",\n\t" : "\n\t").append(parameters.get(i).declaration());
        }
        out.append(parameters.isEmpty() ? ")\n" : "\n)\n");
        for (NamedAttribute attribute : function.operation().discardable().entries()) {
            if (LAUNCH_BOUNDS.contains(attribute.name()) && isKernel(function)) {
                appendLaunchBound(out, attribute);
            } else if (attribute.name().startsWith("nvvm.") && !attribute.name().equals(KERNEL) && isKernel(function)) {
                throw new UnsupportedException("the attribute " + attribute.name());
            }
        }
    }

    private void appendLaunchBound(StringBuilder out, NamedAttribute attribute) {
        long[] sizes = attribute.value() instanceof DenseArrayAttr array
                ? array.toLongs()
                : attribute.value() instanceof IntegerAttr integer ? new long[] {integer.value()} : new long[0];
        if (sizes.length == 0 || sizes.length > 3) {
            throw function.error("needs " + attribute.name() + " to be an integer, or an array of up to three");
        }
        String directive = attribute.name().equals("nvvm.minctasm")
                ? ".minnctapersm"
                : attribute.name().substring("nvvm".length());
        out.append(directive);
        for (int i = 0; i < sizes.length; i++) {
            out.append(i > 0 ? ", " : " ").append(sizes[i]);
        }
        out.append('\n');
    }
}
