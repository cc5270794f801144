package dev.sluice.dialect.memref;

import static java.util.Objects.requireNonNull;

import dev.sluice.ir.OpView;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.definition.AttributeSlot;
import dev.sluice.ir.text.OpParser;
import dev.sluice.ir.text.OpPrinter;
import dev.sluice.ir.type.ShapedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lists such as {@code [%i, 4, %j]}. An operation stores one as an {@code i64[]} attribute, in which each
 * {@link ShapedType#DYNAMIC} stands for the next value of an operand group. A format reads and writes it with
 * {@code custom<dev.sluice.dialect.memref.MixedIndices.list>($operands, $attribute)}.
 */
public final class MixedIndices {
    private MixedIndices() {}

    /** Joins the two stored halves, in a list that may be changed. */
    public static List<MixedIndex> of(long[] numbers, List<? extends Value> values) {
        List<MixedIndex> indices = new ArrayList<>(numbers.length);
        int next = 0;
        for (long number : numbers) {
            indices.add(number == ShapedType.DYNAMIC ? MixedIndex.of(values.get(next++)) : MixedIndex.of(number));
        }
        return indices;
    }

    /** The attribute half. */
    public static long[] numbers(List<MixedIndex> indices) {
        long[] numbers = new long[indices.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = indices.get(i).number();
        }
        return numbers;
    }

    /** The operand half. */
    public static List<Value> values(List<MixedIndex> indices) {
        List<Value> values = new ArrayList<>();
        for (MixedIndex index : indices) {
            Value value = index.value();
            if (value != null) {
                values.add(value);
            }
        }
        return values;
    }

    /** The list with numbers in place of its constant values, except those below {@code least}. */
    public static List<MixedIndex> folded(List<MixedIndex> indices, long least) {
        List<MixedIndex> folded = new ArrayList<>(indices.size());
        for (MixedIndex index : indices) {
            MixedIndex number = index.folded();
            folded.add(number.number() >= least ? number : index);
        }
        return folded;
    }

    /** Checks that the two halves fit each other and hold {@code length} indices, which messages call {@code what}. */
    public static void verify(Operation op, String what, int length, long[] numbers, List<Value> values) {
        if (numbers.length != length) {
            throw op.error("needs " + length + " " + what + ", but has " + numbers.length);
        }
        int dynamic = 0;
        for (long number : numbers) {
            dynamic += number == ShapedType.DYNAMIC ? 1 : 0;
        }
        if (dynamic != values.size()) {
            throw op.error("has " + dynamic + " dynamic " + what + ", but " + values.size() + " operands for them");
        }
    }

    public static void parseList(OpParser parser, List<OpParser.OperandRef> values, AttributeSlot numbers) {
        numbers.set(parse(parser, '[', values, ']'));
    }

    /** Reads a list between any brackets. It adds to {@code values}, and returns the attribute half. */
    public static DenseArrayAttr parse(OpParser parser, char open, List<OpParser.OperandRef> values, char close) {
        long[] parsed = new long[0];
        parser.expect(open);
        if (!parser.accept(close)) {
            do {
                parsed = Arrays.copyOf(parsed, parsed.length + 1);
                parsed[parsed.length - 1] = parseIndex(parser, values);
            } while (parser.accept(','));
            parser.expect(close);
        }
        return DenseArrayAttr.ofI64(parser.context(), parsed);
    }

    private static long parseIndex(OpParser parser, List<OpParser.OperandRef> values) {
        if (parser.peek() != '%') {
            return parser.parseInteger();
        }
        values.add(parser.parseOperand());
        return ShapedType.DYNAMIC;
    }

    public static void printList(OpPrinter printer, OpView op, List<Value> values, @Nullable Attribute numbers) {
        print(printer, '[', values, requireNonNull(numbers), ']');
    }

    public static void print(OpPrinter printer, char open, List<Value> values, Attribute numbers, char close) {
        DenseArrayAttr array = (DenseArrayAttr) numbers;
        int next = 0;
        printer.print(open);
        for (int i = 0; i < array.size(); i++) {
            if (i > 0) {
                printer.print(", ");
            }
            if (array.getLong(i) == ShapedType.DYNAMIC) {
                printer.print(values.get(next++));
            } else {
                printer.print(array.getLong(i));
            }
        }
        printer.print(close);
    }
}
