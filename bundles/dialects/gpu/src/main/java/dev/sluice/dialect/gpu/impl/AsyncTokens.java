package dev.sluice.dialect.gpu.impl;

import dev.sluice.dialect.gpu.AsyncTokenType;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Value;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.Type;
import java.util.List;

/** {@code async [%a, %b]}, where either part may be left out. */
final class AsyncTokens {
    private AsyncTokens() {}

    static void parseDependencies(OpParser parser, List<Type> token, List<OpParser.OperandRef> dependencies) {
        int position = parser.position();
        if (parser.accept("async")) {
            if (parser.namedResults() == 0) {
                throw parser.errorAt(position, "an 'async' operation gives a token, so name its result");
            }
            token.add(AsyncTokenType.of(parser.context()));
        }
        if (parser.accept('[')) {
            dependencies.addAll(parser.parseOperands());
            parser.expect(']');
        }
    }

    static void printDependencies(OpPrinter printer, OpView op, List<Type> token, List<Value> dependencies) {
        if (!token.isEmpty()) {
            printer.print("async");
        }
        if (!dependencies.isEmpty()) {
            printer.print(token.isEmpty() ? "[" : " [")
                    .printValues(dependencies)
                    .print(']');
        }
    }
}
