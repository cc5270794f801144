package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.BinaryOp;
import dev.sluice.dialect.gpu.KernelMetadataAttr;
import dev.sluice.dialect.gpu.KernelTableAttr;
import dev.sluice.dialect.gpu.ObjectAttr;
import dev.sluice.dialect.gpu.ObjectFormat;
import dev.sluice.dialect.gpu.SelectObjectAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.definition.AttributeSlot;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.text.Printer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The syntax and rules of {@code gpu.binary} and its attributes. */
final class Binaries {
    private Binaries() {}

    static void parseHandler(Parser parser, AttributeSlot handler) {
        if (parser.accept('<')) {
            handler.set(parser.parseAttribute());
            parser.expect('>');
        } else {
            handler.set(SelectObjectAttr.of(parser.context(), null));
        }
    }

    static void printHandler(Printer printer, BinaryOp binary, @Nullable Attribute handler) {
        if (handler != null && handler != SelectObjectAttr.of(binary.context(), null)) {
            printer.print('<').print(handler).print('>');
        }
    }

    static void verifyBinary(BinaryOp binary) {
        Modules.verifyHandler(binary.operation(), binary.offloadingHandler());
        if (binary.objects().isEmpty()) {
            throw binary.error("needs at least one object");
        }
    }

    static void parseObject(Parser parser, AttributeSlot format, AttributeSlot code) {
        for (ObjectFormat each : ObjectFormat.values()) {
            if (parser.accept(each.keyword())) {
                parser.expect('=');
                format.set(IntegerAttr.of(parser.context().types().i32(), each.value()));
                break;
            }
        }
        if (parser.peek() != '"') {
            throw parser.error("expected the code as a string, perhaps after 'offload =', 'assembly =' or 'bin ='");
        }
        code.set(parser.parseAttribute());
    }

    static void printObject(Printer printer, ObjectAttr object, @Nullable Attribute format, @Nullable Attribute code) {
        if (object.format() != ObjectFormat.FATBIN) {
            printer.print(object.format().keyword()).print(" = ");
        }
        printer.print(object.object());
    }

    static void verifyObject(ObjectAttr object) {
        if (!Modules.mayBeTarget(object.target())) {
            throw new IllegalArgumentException("an object needs a target, but has " + object.target());
        }
        if (!(object.object() instanceof StringAttr)) {
            throw new IllegalArgumentException("an object's code must be a string");
        }
    }

    static void verifySelection(SelectObjectAttr selection) {
        Attribute target = selection.target();
        boolean valid = target instanceof IntegerAttr position
                ? position.value() >= 0
                : target == null || Modules.mayBeTarget(target);
        if (!valid) {
            throw new IllegalArgumentException("an object is selected by a target or a position from 0, not " + target);
        }
    }

    static void verifyKernel(KernelMetadataAttr kernel) {
        if (kernel.name().isEmpty()) {
            throw new IllegalArgumentException("a kernel needs a name");
        }
    }

    static Attribute parseKernelTable(Parser parser) {
        List<KernelMetadataAttr> kernels = new ArrayList<>();
        parser.expect('<');
        if (parser.peek() == '[') {
            parser.parseList('[', ']', () -> {
                int position = parser.position();
                KernelMetadataAttr kernel = KernelMetadataAttr.match(parser.parseAttribute());
                if (kernel == null) {
                    throw parser.errorAt(position, "expected a #gpu.kernel_metadata");
                }
                kernels.add(kernel);
            });
        }
        parser.expect('>');
        kernels.sort(Comparator.comparing(KernelMetadataAttr::name));
        return KernelTableAttr.of(
                parser.context(),
                kernels.stream().map(KernelMetadataAttr::attribute).toList());
    }

    static void printKernelTable(Printer printer, KernelTableAttr table) {
        printer.print('<');
        if (!table.kernels().isEmpty()) {
            printer.print('[')
                    .printEach(table.kernels(), kernel -> printer.print(kernel.attribute()))
                    .print(']');
        }
        printer.print('>');
    }

    static void verifyKernelTable(KernelTableAttr table) {
        List<KernelMetadataAttr> kernels = table.kernels();
        for (int i = 1; i < kernels.size(); i++) {
            String name = kernels.get(i).name();
            if (kernels.get(i - 1).name().compareTo(name) >= 0) {
                throw new IllegalArgumentException(
                        "kernels must have distinct names, in order, but '" + name + "' breaks that");
            }
        }
    }
}
