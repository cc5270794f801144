package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.text.Printer;
import dev.sluice.ir.type.DialectType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.List;

/** The text of arrays, structs and function types, within which the dialect's types leave out {@code !llvm.}. */
final class TypeSyntax {
    private TypeSyntax() {}

    static Type parseArray(Parser parser) {
        parser.expect('<');
        int position = parser.position();
        long[] sizes = parser.parseDimensions();
        if (sizes.length != 1 || sizes[0] == ShapedType.DYNAMIC) {
            throw parser.errorAt(position, "an array has one constant size, as in '!llvm.array<4 x f32>'");
        }
        Type element = parseNested(parser);
        parser.expect('>');
        return ArrayType.of(element, sizes[0]);
    }

    static void printArray(Printer printer, ArrayType array) {
        printer.print('<').print(array.numElements()).print(" x ");
        printNested(printer, array.elementType());
        printer.print('>');
    }

    static Type parseStruct(Parser parser) {
        parser.expect('<');
        if (parser.peek() == '"') {
            throw parser.error(
                    "named structs are not supported; write the fields alone, as in '!llvm.struct<(i32, f32)>'");
        }
        boolean packed = parser.accept("packed");
        List<Type> body = new ArrayList<>();
        parser.expect('(');
        if (!parser.accept(')')) {
            do {
                body.add(parseNested(parser));
            } while (parser.accept(','));
            parser.expect(')');
        }
        parser.expect('>');
        return StructType.of(parser.context(), body, packed);
    }

    static void printStruct(Printer printer, StructType struct) {
        printer.print(struct.packed() ? "<packed (" : "<(");
        printAll(printer, struct.body());
        printer.print(")>");
    }

    static Type parseFunction(Parser parser) {
        parser.expect('<');
        Type result = parseNested(parser);
        List<Type> params = new ArrayList<>();
        boolean varArg = false;
        parser.expect('(');
        if (!parser.accept(')')) {
            do {
                varArg = parser.accept("...");
                if (!varArg) {
                    params.add(parseNested(parser));
                }
            } while (!varArg && parser.accept(','));
            parser.expect(')');
        }
        parser.expect('>');
        return LlvmFunctionType.of(result, params, varArg);
    }

    static void printFunction(Printer printer, LlvmFunctionType function) {
        printer.print('<');
        printNested(printer, function.returnType());
        printer.print(" (");
        printAll(printer, function.params());
        if (function.varArg()) {
            printer.print(function.params().isEmpty() ? "..." : ", ...");
        }
        printer.print(")>");
    }

    private static Type parseNested(Parser parser) {
        String word = parser.peekKeyword();
        if (word == null) {
            return parser.parseType();
        }
        return switch (word) {
            case "ptr", "void", "array", "struct", "func" ->
                parser.context()
                        .definitions()
                        .type("llvm." + parser.parseKeyword())
                        .parseType(parser);
            default -> parser.parseType();
        };
    }

    private static void printAll(Printer printer, List<Type> types) {
        for (int i = 0; i < types.size(); i++) {
            if (i > 0) {
                printer.print(", ");
            }
            printNested(printer, types.get(i));
        }
    }

    private static void printNested(Printer printer, Type type) {
        if (type instanceof DialectType own && own.definition().dialectName().equals("llvm")) {
            own.definition().print(printer.print(own.definition().mnemonic()), own);
        } else {
            printer.print(type);
        }
    }
}
