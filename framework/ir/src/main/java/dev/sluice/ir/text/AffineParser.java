package dev.sluice.ir.text;

import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineExpr.Kind;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.affine.IntegerSet;
import dev.sluice.ir.diagnostic.Suggestions;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one affine map or set. */
class AffineParser {
    private final TextParser in;
    private final Map<String, AffineExpr> inputs = new HashMap<>();
    private int dimCount;
    private int symbolCount;

    AffineParser(TextParser in) {
        this.in = in;
    }

    /** {@code <(dims)[symbols] -> (results)>}. */
    final AffineMap parseMap() {
        in.expect('<');
        AffineMap map = parseBareMap();
        in.expect('>');
        return map;
    }

    final AffineMap parseBareMap() {
        parseInputs();
        in.expect("->");
        List<AffineExpr> results = parseList('(', ')');
        return AffineMap.of(dimCount, symbolCount, results);
    }

    /** {@code <(dims)[symbols] : (constraints)>}. */
    final IntegerSet parseSet() {
        in.expect('<');
        parseInputs();
        in.expect(':');
        in.expect('(');
        List<AffineExpr> sides = new ArrayList<>();
        BitSet equalities = new BitSet();
        while (sides.isEmpty() ? in.peek() != ')' : in.accept(',')) {
            AffineExpr left = parseSum();
            char relation = in.peek();
            if (!(in.accept('>') || in.accept('<') || in.accept('=')) || !in.accept('=')) {
                throw in.expected("'>=', '<=' or '=='");
            }
            AffineExpr right = parseSum();
            equalities.set(sides.size(), relation == '=');
            sides.add(relation == '<' ? right.minus(left) : left.minus(right));
        }
        in.expect(')');
        in.expect('>');
        if (sides.isEmpty()) {
            sides.add(AffineExpr.constant(0));
            equalities.set(0);
        }
        boolean[] flags = new boolean[sides.size()];
        for (int i = 0; i < flags.length; i++) {
            flags[i] = equalities.get(i);
        }
        return IntegerSet.of(AffineMap.of(dimCount, symbolCount, sides), flags);
    }

    private void parseInputs() {
        in.expect('(');
        while (dimCount == 0 ? in.peek() != ')' : in.accept(',')) {
            declare(AffineExpr.dim(dimCount++));
        }
        in.expect(')');
        if (in.accept('[')) {
            while (symbolCount == 0 ? in.peek() != ']' : in.accept(',')) {
                declare(AffineExpr.symbol(symbolCount++));
            }
            in.expect(']');
        }
    }

    private void declare(AffineExpr input) {
        int start = in.pos;
        String name = in.parseKeyword();
        if (inputs.put(name, input) != null) {
            throw in.errorAt(start, "redefinition of '" + name + "'");
        }
    }

    final List<AffineExpr> parseList(char open, char close) {
        List<AffineExpr> results = new ArrayList<>();
        in.expect(open);
        while (results.isEmpty() ? in.peek() != close : in.accept(',')) {
            results.add(parseSum());
        }
        in.expect(close);
        return results;
    }

    final AffineExpr parseSum() {
        AffineExpr sum = parseProduct();
        for (boolean plus; (plus = in.accept('+')) || in.accept('-'); ) {
            sum = checkDepth(plus ? sum.plus(parseProduct()) : sum.minus(parseProduct()));
        }
        return sum;
    }

    private AffineExpr parseProduct() {
        AffineExpr left = parseOperand();
        while (true) {
            int operator = in.pos;
            Kind kind = acceptTightOperator();
            if (kind == null) {
                return left;
            }
            AffineExpr right = parseOperand();
            if (!right.isSymbolic() && (kind != Kind.MUL || !left.isSymbolic())) {
                String operand = kind == Kind.MUL ? "one factor" : "the divisor";
                throw in.errorAt(operator, "the expression is not affine: " + operand + " must be free of dimensions");
            }
            left = checkDepth(AffineExpr.binary(kind, left, right));
        }
    }

    private @Nullable Kind acceptTightOperator() {
        if (in.accept('*')) {
            return Kind.MUL;
        } else if (in.accept("floordiv")) {
            return Kind.FLOOR_DIV;
        } else if (in.accept("ceildiv")) {
            return Kind.CEIL_DIV;
        }
        return in.accept("mod") ? Kind.MOD : null;
    }

    private AffineExpr checkDepth(AffineExpr expr) {
        if (expr.depth() > IrText.MAX_NESTING) {
            throw in.tooDeep();
        }
        return expr;
    }

    private AffineExpr parseOperand() {
        if (Chars.isDigit(in.peek())) {
            return AffineExpr.constant(in.parseInteger());
        }
        in.enter();
        AffineExpr operand;
        if (in.accept('-')) {
            operand = parseOperand().negate();
        } else if (in.accept('(')) {
            operand = parseSum();
            in.expect(')');
        } else {
            operand = parseInput();
        }
        in.leave();
        return operand;
    }

    /** A use of a dimension or symbol. */
    AffineExpr parseInput() {
        String name = in.peekKeyword();
        if (name == null) {
            throw in.expected("an affine expression");
        }
        AffineExpr input = inputs.get(name);
        if (input == null) {
            throw in.error(
                    "undeclared dimension or symbol '" + name + "'" + Suggestions.didYouMean(name, inputs.keySet()));
        }
        in.parseKeyword();
        return input;
    }
}
