package dev.sluice.dialect.vector.impl;

import dev.sluice.dialect.vector.ContractOp;
import dev.sluice.dialect.vector.IteratorType;
import dev.sluice.dialect.vector.IteratorTypeAttr;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.ir.OpDraft;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;

/** The syntax and checks of {@code vector.contract}. */
final class Contractions {
    private static final String MAPS = "indexing_maps";
    private static final String ITERATORS = "iterator_types";
    private static final String KIND = "kind";
    private static final int OPERANDS = 3;

    private Contractions() {}

    static void parse(OpParser parser, OpDraft draft) {
        int position = parser.position();
        if (!(parser.parseAttribute() instanceof DictionaryAttr loops)
                || !(loops.get(ITERATORS) instanceof ArrayAttr names)) {
            throw parser.errorAt(position, "expected a dictionary with indexing_maps and iterator_types");
        }
        List<Attribute> iterators = new ArrayList<>();
        for (Attribute name : names.elements()) {
            iterators.add(iterator(parser, position, name));
        }
        draft.attributes(loops.with(ITERATORS, ArrayAttr.of(parser.context(), iterators)));
        List<OpParser.OperandRef> operands = parser.parseOperands();
        parser.parseAttributes(draft);
        parser.expect(':');
        List<Type> types = new ArrayList<>(parser.parseTypes());
        parser.expect("into");
        types.add(parser.parseType());
        if (operands.size() != OPERANDS || types.size() != OPERANDS) {
            throw draft.error("needs two factors and an accumulator, each with its type");
        }
        for (Value operand : parser.resolve(operands, types)) {
            draft.operand(operand);
        }
        draft.result(types.get(2));
    }

    private static Attribute iterator(OpParser parser, int position, Attribute name) {
        for (IteratorType type : IteratorType.values()) {
            if (name instanceof StringAttr text && text.value().equals(type.keyword())) {
                return IteratorTypeAttr.of(parser.context(), type);
            }
        }
        throw parser.errorAt(position, "expected \"parallel\" or \"reduction\" in iterator_types, but found " + name);
    }

    static void print(OpPrinter printer, ContractOp op) {
        List<Attribute> names = new ArrayList<>();
        for (IteratorType iterator : op.iteratorTypes()) {
            names.add(StringAttr.of(op.context(), iterator.keyword()));
        }
        Operation operation = op.operation();
        printer.print(' ')
                .print(DictionaryAttr.empty(op.context())
                        .with(MAPS, operation.attribute(MAPS))
                        .with(ITERATORS, ArrayAttr.of(op.context(), names))
                        .with(KIND, operation.attribute(KIND)));
        printer.print(' ').printValues(operation.operands()).printAttributes(operation, MAPS, ITERATORS, KIND);
        printer.print(" : ").print(op.lhs().type()).print(", ").print(op.rhs().type());
        printer.print(" into ").print(op.result().type());
    }

    static void verify(ContractOp op) {
        TypeChecks.requireSameElement(op, op.lhs().type(), op.rhs().type());
        if (op.lhs().type().elementOrSelf() instanceof IntegerType integer && !integer.isSignless()) {
            throw op.error("takes only signless integers, but has " + integer);
        }
        if (op.indexingMaps().size() != OPERANDS) {
            throw op.error("needs an indexing map for each of its three operands");
        }
        if (op.acc().type() instanceof ShapedType && Shapes.rank(op.acc().type()) == 0) {
            throw op.error("needs a scalar or a vector with dimensions to accumulate in, but has "
                    + op.acc().type());
        }
        List<IteratorType> iterators = op.iteratorTypes();
        for (int i = 0; i < OPERANDS; i++) {
            AffineMap map = op.indexingMaps().get(i);
            int rank = Shapes.rank(op.operation().operand(i).type());
            if (map.symbolCount() != 0
                    || map.dimCount() != iterators.size()
                    || map.resultCount() != rank
                    || !map.isProjectedPermutation(false)) {
                throw op.error("needs indexing map " + i + " to give " + rank + " distinct dimensions of "
                        + iterators.size() + " and to have no symbols, but has " + map);
            }
        }
        boolean contracts = false;
        for (int loop = 0; loop < iterators.size(); loop++) {
            contracts |= verifyLoop(op, loop, iterators.get(loop) == IteratorType.REDUCTION);
        }
        if (!contracts) {
            throw op.error("needs a reduction that indexes both factors");
        }
        TypeChecks.requireKind(op, op.kind(), op.acc().type());
    }

    /** Returns whether it is a reduction over both factors. */
    private static boolean verifyLoop(ContractOp op, int loop, boolean reduces) {
        int[] dims = new int[OPERANDS];
        VectorType first = null;
        int firstDim = 0;
        for (int i = 0; i < OPERANDS; i++) {
            dims[i] = op.indexingMaps().get(i).results().indexOf(AffineExpr.dim(loop));
            if (dims[i] >= 0 && op.operation().operand(i).type() instanceof VectorType type) {
                if (first != null && !TypeChecks.sameDim(first, firstDim, type, dims[i])) {
                    throw op.error(
                            "has dimensions of different sizes for loop " + loop + ", in " + first + " and " + type);
                }
                first = type;
                firstDim = dims[i];
            }
        }
        if (dims[0] < 0 && dims[1] < 0) {
            throw op.error("has loop " + loop + ", which indexes neither factor");
        }
        boolean contracts = reduces && dims[0] >= 0 && dims[1] >= 0;
        if (contracts == dims[2] >= 0) {
            throw op.error("must index its accumulator by just the loops that are no reduction over both factors, "
                    + "which loop " + loop + " goes against");
        }
        return contracts;
    }
}
