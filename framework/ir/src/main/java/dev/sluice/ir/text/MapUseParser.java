package dev.sluice.ir.text;

import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.text.OpParser.MapUse;
import dev.sluice.ir.text.OpParser.OperandRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads affine expressions over SSA values. A value keeps the role in which it first appears. */
final class MapUseParser extends AffineParser {
    private final OperationParser in;
    private final Map<String, AffineExpr> seen = new HashMap<>();
    private final List<OperandRef> dims = new ArrayList<>();
    private final List<OperandRef> symbols = new ArrayList<>();

    MapUseParser(OperationParser in) {
        super(in);
        this.in = in;
    }

    MapUse parse(char open, char close) {
        return useOf(parseList(open, close));
    }

    MapUse parseOne() {
        return useOf(List.of(parseSum()));
    }

    private MapUse useOf(List<AffineExpr> results) {
        List<OperandRef> operands = new ArrayList<>(dims);
        operands.addAll(symbols);
        return new MapUse(AffineMap.of(dims.size(), symbols.size(), results), operands);
    }

    @Override
    AffineExpr parseInput() {
        boolean isSymbol = in.accept("symbol");
        if (isSymbol) {
            in.expect('(');
        }
        ValueRef use = in.parseOperand();
        if (isSymbol) {
            in.expect(')');
        }
        AffineExpr input = seen.get(use.spelling());
        if (input == null) {
            input = isSymbol ? AffineExpr.symbol(symbols.size()) : AffineExpr.dim(dims.size());
            (isSymbol ? symbols : dims).add(use);
            seen.put(use.spelling(), input);
        }
        return input;
    }
}
