package dev.sluice.dialect.llvm.impl;

import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.dialect.llvm.StructType;
import dev.sluice.dialect.llvm.TargetType;
import dev.sluice.ir.text.Parser;
import dev.sluice.ir.text.Printer;
import dev.sluice.ir.type.DialectType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text of arrays, structs, function types and target types, within which the dialect's types leave out {@code !llvm.}. */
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
        if (parser.peek() != '"') {
            return parseFields(parser, null);
        }
        int position = parser.position();
        String identifier = parser.parseString();
        if (!parser.accept(',')) {
            throw parser.errorAt(
                    position,
                    "a struct needs its fields or 'opaque' after its name, and cannot hold itself; use 'ptr'");
        }
        Type struct;
        if (parser.accept("opaque")) {
            parser.expect('>');
            struct = StructType.of(parser.context(), List.of(), false, identifier, true);
        } else {
            struct = parseFields(parser, identifier);
        }
        Type first = parser.firstTypeNamed("llvm.struct " + identifier, struct);
        if (first != struct) {
            throw parser.errorAt(position, "this name already stands for " + first);
        }
        return struct;
    }

    private static Type parseFields(Parser parser, @Nullable String identifier) {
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
        return StructType.of(parser.context(), body, packed, identifier, false);
    }

    static void printStruct(Printer printer, StructType struct) {
        String identifier = struct.identifier();
        printer.print('<');
        if (identifier != null) {
            printer.printString(identifier).print(", ");
        }
        if (struct.opaque()) {
            printer.print("opaque>");
            return;
        }
        printer.print(struct.packed() ? "packed (" : "(");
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

    static Type parseTarget(Parser parser) {
        parser.expect('<');
        String name = parser.parseString();
        List<Type> types = new ArrayList<>();
        int[] integers = {};
        while (parser.accept(',')) {
            if (integers.length > 0 || Character.isDigit(parser.peek())) {
                int position = parser.position();
                long value = parser.parseInteger();
                if (value >>> Integer.SIZE != 0) {
                    throw parser.errorAt(position, "a parameter of a target type is an unsigned integer of 32 bits");
                }
                integers = Arrays.copyOf(integers, integers.length + 1);
                integers[integers.length - 1] = (int) value;
            } else {
                types.add(parseNested(parser));
            }
        }
        parser.expect('>');
        return TargetType.of(parser.context(), name, types, integers);
    }

    static void printTarget(Printer printer, TargetType target) {
        printer.print('<').printString(target.extTypeName());
        for (Type type : target.typeParams()) {
            printer.print(", ").print(type);
        }
        for (int value : target.intParams()) {
            printer.print(", ").print(Integer.toUnsignedLong(value));
        }
        printer.print('>');
    }

    private static Type parseNested(Parser parser) {
        String word = parser.peekKeyword();
        if (word == null) {
            return parser.parseType();
        }
        return switch (word) {
            case "ptr",
                    "void",
                    "array",
                    "struct",
                    "func",
                    "token",
                    "label",
                    "metadata",
                    "ppc_fp128",
                    "x86_amx",
                    "target" ->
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
