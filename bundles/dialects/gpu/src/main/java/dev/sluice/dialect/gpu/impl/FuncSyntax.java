package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.GpuFuncOp;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.ir.Context;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.attribute.UnitAttr;
import dev.sluice.ir.function.FunctionSyntax;
import dev.sluice.ir.function.Functions;
import dev.sluice.ir.function.ParsedSignature;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.FunctionType;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code gpu.func @name(...) workgroup(...) private(...) kernel attributes {...} {...}}. */
final class FuncSyntax {
    private static final String WORKGROUP_ATTRIBUTES = "workgroup_attrib_attrs";
    private static final String PRIVATE_ATTRIBUTES = "private_attrib_attrs";

    private FuncSyntax() {}

    static void parse(OpParser parser, OpDraft draft) {
        Context context = parser.context();
        FunctionSyntax.parseName(parser, draft);
        int position = parser.position();
        ParsedSignature signature = ParsedSignature.parse(parser, draft, false);
        if (signature.arguments().size() != signature.inputs().size()) {
            throw parser.errorAt(position, "a gpu.func always has a body, so name its arguments");
        }
        draft.attribute(Functions.TYPE, TypeAttr.of(signature.type()));
        List<OpParser.Argument> arguments = new ArrayList<>(signature.arguments());
        draft.attribute(WORKGROUP_ATTRIBUTES, parseBuffers(parser, "workgroup", arguments));
        int workgroupCount = arguments.size() - signature.inputs().size();
        draft.attribute(Kernels.WORKGROUP_COUNT, IntegerAttr.of(context.types().i64(), workgroupCount));
        draft.attribute(PRIVATE_ATTRIBUTES, parseBuffers(parser, "private", arguments));
        if (parser.accept("kernel")) {
            draft.attribute(Kernels.KERNEL, UnitAttr.of(context));
        }
        FunctionSyntax.parseAttributes(parser, draft);
        parser.parseRegion(draft.addRegion(), arguments);
    }

    /** Adds the buffers of one clause to {@code arguments}, and returns their attributes if any has some. */
    static @Nullable ArrayAttr parseBuffers(OpParser parser, String keyword, List<OpParser.Argument> arguments) {
        if (!parser.accept(keyword)) {
            return null;
        }
        List<DictionaryAttr> each = new ArrayList<>();
        parser.parseList('(', ')', () -> {
            OpParser.Argument buffer = parser.parseArgument(true);
            DictionaryAttr attributes = buffer.attributes();
            arguments.add(buffer);
            each.add(attributes != null ? attributes : DictionaryAttr.empty(parser.context()));
        });
        return Functions.pack(each);
    }

    static void print(OpPrinter printer, GpuFuncOp function) {
        Operation op = function.operation();
        FunctionType type = function.functionType();
        FunctionSyntax.printName(printer, op);
        FunctionSyntax.printSignature(printer, op, type.inputs(), false, type.results());
        printBuffers(printer, " workgroup(", Kernels.workgroupBuffers(function), function.workgroupAttribAttrs());
        printBuffers(printer, " private(", Kernels.privateBuffers(function), function.privateAttribAttrs());
        if (Kernels.isKernel(op)) {
            printer.print(" kernel");
        }
        FunctionSyntax.printAttributes(
                printer, op, Kernels.WORKGROUP_COUNT, Kernels.KERNEL, WORKGROUP_ATTRIBUTES, PRIVATE_ATTRIBUTES);
        FunctionSyntax.printBody(printer, op);
    }

    static void printBuffers(
            OpPrinter printer, String opening, List<Value> buffers, @Nullable List<DictionaryAttr> attributes) {
        for (int i = 0; i < buffers.size(); i++) {
            printer.print(i == 0 ? opening : ", ")
                    .print(buffers.get(i))
                    .print(" : ")
                    .print(buffers.get(i).type());
            if (attributes != null && i < attributes.size()) {
                printer.printAttributes(attributes.get(i).entries());
            }
        }
        if (!buffers.isEmpty()) {
            printer.print(')');
        }
    }
}
