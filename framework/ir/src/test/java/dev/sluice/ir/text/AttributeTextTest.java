package dev.sluice.ir.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.ir.Context;
import dev.sluice.ir.affine.AffineExpr;
import dev.sluice.ir.affine.AffineExpr.Kind;
import dev.sluice.ir.affine.AffineMap;
import dev.sluice.ir.attribute.AffineMapAttr;
import dev.sluice.ir.attribute.ArrayAttr;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseArrayAttr;
import dev.sluice.ir.attribute.DenseElementsAttr;
import dev.sluice.ir.attribute.DictionaryAttr;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.attribute.StridedLayoutAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.attribute.TypeAttr;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.IntegerType.Signedness;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.TensorType;
import dev.sluice.ir.type.Type;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AttributeTextTest {
    private static final List<Kind> DIVISIONS = List.of(Kind.MUL, Kind.MOD, Kind.FLOOR_DIV, Kind.CEIL_DIV);

    private final Context context = Context.of();
    private final Random random = new Random(3);

    @BeforeEach
    void allowUnknownDialects() {
        context.allowUnregistered(true);
    }

    @Test
    void randomAttributesReadBackTheSame() {
        for (int i = 0; i < 3000; i++) {
            Attribute attribute = attribute(3);
            assertThat(IrText.parseAttribute(context, attribute.toString())).isSameAs(attribute);
        }
    }

    @Test
    void simplifiedAndReprintedExpressionsKeepTheirValues() {
        for (int i = 0; i < 3000; i++) {
            long[] point = random.longs(3, -20, 20).toArray();
            Sample sample = expression(4, point);
            AffineMapAttr map = AffineMapAttr.of(context, AffineMap.of(2, 1, sample.expr));
            AffineMapAttr reread = (AffineMapAttr) IrText.parseAttribute(context, map.toString());
            assertThat(map.value().evaluate(point)).as("%s", map).containsExactly(sample.value);
            assertThat(reread.value().evaluate(point)).as("%s", map).containsExactly(sample.value);
        }
    }

    @Test
    void textIsNormalised() {
        """
        memref<4 x ? x f32, affine_map<(i, j) -> (i, j)>, 0> => memref<4x?xf32>
        memref<0xf32, strided<[1], offset: 0>, 3 : i64> => memref<0xf32, strided<[1]>, 3>
        dense<[7, 7]> : vector<2xi8> => dense<7> : vector<2xi8>
        dense<"0x01000200"> : tensor<2xi16> => dense<[1, 2]> : tensor<2xi16>
        dense<["a", "a"]> : tensor<2x!x.s> => dense<"a"> : tensor<2x!x.s>
        sparse<[[0, 1], [1, 0]], [4, 4]> : tensor<2x2xi8> => sparse<[[0, 1], [1, 0]], 4> : tensor<2x2xi8>
        255 : i8 => -1 : i8
        {z = 1 : i1, "a b" = unit} => {"a b", z = true}
        #x<pretty<1>> => #x.pretty<1>
        #x<not pretty> : i8 => #x<not pretty> : i8
        [distinct[7]<>, distinct[3]<>, distinct[7]<>] => [distinct[0]<>, distinct[1]<>, distinct[0]<>]
        loc(fused["a", unknown, "a"]) => loc("a")
        affine_map<(i)[n] -> (2 + n + i, i - (i floordiv 4) * 4)> => affine_map<(d0)[s0] -> (d0 + s0 + 2, d0 mod 4)>
        affine_set<(i) : (i <= 9)> => affine_set<(d0) : (-d0 + 9 >= 0)>
        """.lines().map(line -> line.split(" => ")).forEach(
                pair -> assertThat(IrText.parseAttribute(context, pair[0])).hasToString(pair[1]));
    }

    @Test
    void errorsSayWhatIsWrong() {
        """
        256 : i8 => out of range for i8
        1 : f32 => add '.0'
        tensr<4xf32> => expected an attribute
        tuple<indx> => did you mean 'index'?
        vector<0xf32> => must be positive
        memref<4xf32, strided<[1, 1]>> => its layout has rank 2
        dense<[1, 2]> : tensor<3xi8> => has 2 elements, but tensor<3xi8> needs 3
        sparse<[[2]], [1]> : tensor<2xi8> => lies outside
        affine_map<(i, j) -> (i * j)> => not affine
        {a, a} => duplicate key 'a'
        "open => no closing quote
        """.lines().map(line -> line.split(" => ")).forEach(
                pair -> assertThatThrownBy(() -> IrText.parseAttribute(context, pair[0]))
                        .isInstanceOf(DiagnosticException.class)
                        .hasMessageContaining(pair[1]));
    }

    @Test
    void stridesFollowFromTheLayout() {
        assertThat(strides("memref<2x?x4xf32>")).hasToString("strided<[?, 4, 1]>");
        assertThat(strides("memref<2x4xf32, affine_map<(i, j)[n] -> (i * n + j * 2 + 5)>>"))
                .hasToString("strided<[?, 2], offset: 5>");
        assertThat(strides("memref<8xf32, affine_map<(i) -> (i mod 4)>>")).isNull();
    }

    private StridedLayoutAttr strides(String type) {
        return ((MemRefType) IrText.parseType(context, type)).stridedLayout();
    }

    private record Sample(AffineExpr expr, long value) {}

    private Sample expression(int depth, long[] point) {
        if (depth == 0) {
            int input = random.nextInt(4);
            return input == 3
                    ? new Sample(AffineExpr.constant(-4), -4)
                    : new Sample(input == 2 ? AffineExpr.symbol(0) : AffineExpr.dim(input), point[input]);
        }
        Sample left = expression(depth - 1, point);
        if (random.nextBoolean()) {
            Sample right = expression(random.nextInt(depth), point);
            return random.nextBoolean()
                    ? new Sample(left.expr.plus(right.expr), left.value + right.value)
                    : new Sample(left.expr.minus(right.expr), left.value - right.value);
        }
        long constant = random.nextInt(1, 9);
        int choice = random.nextInt(DIVISIONS.size());
        long[] values = {
            left.value * constant,
            Math.floorMod(left.value, constant),
            Math.floorDiv(left.value, constant),
            -Math.floorDiv(-left.value, constant)
        };
        return new Sample(
                AffineExpr.binary(DIVISIONS.get(choice), left.expr, AffineExpr.constant(constant)), values[choice]);
    }

    private Attribute attribute(int depth) {
        return switch (random.nextInt(depth == 0 ? 6 : 8)) {
            case 0 -> number(scalar());
            case 1 -> StringAttr.ofBytes(context, bytes());
            case 2 -> SymbolRefAttr.of(context, name(), name());
            case 3 ->
                DenseArrayAttr.ofI64(context, random.longs(random.nextInt(4)).toArray());
            case 4 -> dense();
            case 5 ->
                TypeAttr.of(FunctionType.of(
                        context, List.of(scalar()), List.of(MemRefType.of(scalar(), ShapedType.DYNAMIC, 0))));
            case 6 ->
                ArrayAttr.of(
                        context,
                        Stream.generate(() -> attribute(depth - 1))
                                .limit(random.nextInt(4))
                                .toList());
            default ->
                DictionaryAttr.empty(context).with(name(), attribute(depth - 1)).with(name(), attribute(depth - 1));
        };
    }

    private Attribute dense() {
        TensorType type = TensorType.of(scalar(), random.nextInt(3), random.nextInt(70));
        return DenseElementsAttr.of(
                type,
                Stream.generate(() -> number(type.element()))
                        .limit(type.elementCount())
                        .toList());
    }

    private Type scalar() {
        return switch (random.nextInt(4)) {
            case 0 -> context.types().i1();
            case 1 -> context.types().index();
            case 2 -> FloatType.of(context, FloatFormat.values()[random.nextInt(FloatFormat.F80.ordinal())]);
            default -> IntegerType.of(context, random.nextInt(1, 130), Signedness.values()[random.nextInt(3)]);
        };
    }

    private Attribute number(Type type) {
        return type instanceof FloatType
                ? FloatAttr.ofBits(type, random.nextLong())
                : IntegerAttr.of(type, new BigInteger(140, random));
    }

    private byte[] bytes() {
        byte[] bytes = new byte[random.nextInt(6)];
        random.nextBytes(bytes);
        return bytes;
    }

    private String name() {
        return List.of("a", "b.c", "_$", "two words", "9", "é\"").get(random.nextInt(6));
    }
}
