package dev.sluice.ir.text;

import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineExpr.Kind;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.affine.IntegerSet;

/** Writes affine expressions, maps and sets. */
class AffinePrinter {
    private final TextBuffer out;

    AffinePrinter(TextBuffer out) {
        this.out = out;
    }

    void printDim(int position) {
        out.append('d').append(position);
    }

    void printSymbol(int position) {
        out.append('s').append(position);
    }

    final void print(AffineMap map) {
        printInputs(map);
        out.append(" -> (");
        printResults(map);
        out.append(')');
    }

    final void printResults(AffineMap map) {
        for (int i = 0; i < map.resultCount(); i++) {
            out.append(i > 0 ? ", " : "");
            print(map.result(i));
        }
    }

    final void print(IntegerSet set) {
        AffineMap constraints = set.constraints();
        printInputs(constraints);
        out.append(" : (");
        for (int i = 0; i < constraints.resultCount(); i++) {
            out.append(i > 0 ? ", " : "");
            print(constraints.result(i));
            out.append(set.isEquality(i) ? " == 0" : " >= 0");
        }
        out.append(')');
    }

    private void printInputs(AffineMap map) {
        out.append('(');
        for (int i = 0; i < map.dimCount(); i++) {
            out.append(i > 0 ? ", d" : "d").append(i);
        }
        out.append(')');
        for (int i = 0; i < map.symbolCount(); i++) {
            out.append(i > 0 ? ", s" : "[s").append(i);
        }
        out.append(map.symbolCount() > 0 ? "]" : "");
    }

    final void print(AffineExpr expr) {
        switch (expr.kind()) {
            case CONSTANT -> out.append(expr.value());
            case DIM -> printDim(expr.position());
            case SYMBOL -> printSymbol(expr.position());
            case ADD -> printSum(expr.left(), expr.right());
            case MOD -> printInfix(expr, " mod ");
            case FLOOR_DIV -> printInfix(expr, " floordiv ");
            case CEIL_DIV -> printInfix(expr, " ceildiv ");
            case MUL -> {
                if (expr.right().isConstant(-1)) {
                    out.append('-');
                    printOperand(expr.left(), true);
                } else {
                    printInfix(expr, " * ");
                }
            }
        }
    }

    private void printInfix(AffineExpr expr, String operator) {
        printOperand(expr.left(), true);
        out.append(operator);
        printOperand(expr.right(), true);
    }

    private void printSum(AffineExpr left, AffineExpr right) {
        print(left);
        long factor = right.kind() == Kind.MUL && right.right().isConstant()
                ? right.right().value()
                : 1;
        if (factor == -1) {
            out.append(" - ");
            printOperand(right.left(), right.left().kind() == Kind.ADD);
        } else if (factor < 0) {
            out.append(" - ");
            printOperand(right.left(), true);
            out.append(" * ").append(-factor);
        } else if (right.isConstant() && right.value() < 0) {
            out.append(" - ").append(-right.value());
        } else {
            out.append(" + ");
            print(right);
        }
    }

    private void printOperand(AffineExpr expr, boolean bindsTightly) {
        if (bindsTightly && expr.isBinary()) {
            out.append('(');
            print(expr);
            out.append(')');
        } else {
            print(expr);
        }
    }
}
