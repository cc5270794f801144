package dev.sluice.tests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.ir.type.FloatFormat;
import dev.sluice.testkit.TestHost;
import dev.sluice.testkit.Tools;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The lowered conversions of small floats, run by LLVM's interpreter, give what constant folding gives. */
class SmallFloatsTest {
    private static final String LOOP = """
            memref.global constant @given : memref<COUNTxFROM> = dense<GIVEN>
            memref.global constant @wanted : memref<COUNTxTO> = dense<WANTED>
            func.func @main() -> i32 {
              %given = memref.get_global @given : memref<COUNTxFROM>
              %wanted = memref.get_global @wanted : memref<COUNTxTO>
              %none = arith.constant 0 : i32
              %wrong = affine.for %i = 0 to COUNT iter_args(%before = %none) -> i32 {
                %bits = affine.load %given[%i] : memref<COUNTxFROM>
                %x = arith.bitcast %bits : FROM to SOURCE
                %y = arith.CAST %x : SOURCE to TARGET
                %got = arith.bitcast %y : TARGET to TO
                %want = affine.load %wanted[%i] : memref<COUNTxTO>
                %differs = arith.cmpi ne, %got, %want : TO
                %folded = arith.bitcast %want : TO to TARGET
                %gotNaN = arith.cmpf uno, %y, %y : TARGET
                %wantNaN = arith.cmpf uno, %folded, %folded : TARGET
                %bothNaN = arith.andi %gotNaN, %wantNaN : i1
                %flag = arith.extui %differs : i1 to i32
                %counted = arith.select %bothNaN, %none, %flag : i32
                %after = arith.ori %before, %counted : i32
                affine.yield %after : i32
              }
              return %wrong : i32
            }
            """;

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "F[468]E.*")
    void everyValueAndEveryTieConvertsExactly(FloatFormat small) {
        List<BigInteger> all = IntStream.range(0, 1 << small.width())
                .mapToObj(BigInteger::valueOf)
                .toList();
        assertExact("extf", small, FloatFormat.F32, all);
        for (FloatFormat wide : small.hasSign() ? List.of(FloatFormat.F32, FloatFormat.F64) : List.<FloatFormat>of()) {
            List<BigInteger> near = new ArrayList<>(
                    List.of(wide.infinity(false), wide.infinity(true), wide.largest(true), BigInteger.ONE));
            for (BigInteger bits : all) {
                double value = small.toDouble(bits);
                double step = Math.copySign(Math.scalb(1.0, small.exponent(bits)), value);
                for (double point : Double.isFinite(value) ? List.of(value, value + step / 2) : List.of(value)) {
                    BigInteger exact = wide.encode(point);
                    near.addAll(
                            point == 0 || !Double.isFinite(point)
                                    ? List.of(exact)
                                    : List.of(exact, exact.add(BigInteger.ONE), exact.subtract(BigInteger.ONE)));
                }
            }
            assertExact("truncf", wide, small, near);
        }
    }

    private static void assertExact(String cast, FloatFormat from, FloatFormat to, List<BigInteger> inputs) {
        String module = LOOP.replace("CAST", cast)
                .replace("COUNT", String.valueOf(inputs.size()))
                .replace("FROM", "i" + from.width())
                .replace("TO", "i" + to.width())
                .replace("SOURCE", from.spelling())
                .replace("TARGET", to.spelling())
                .replace("GIVEN", inputs.toString())
                .replace(
                        "WANTED",
                        inputs.stream()
                                .map(bits -> to.convert(from, bits))
                                .toList()
                                .toString());
        String lowered =
                TestHost.run("opt --lower-to=dialects=llvm", module).orFail().text();
        byte[] llvm =
                TestHost.run("translate --mlir-to-llvmir", lowered).orFail().bytes();
        assertThat(Tools.run("lli", List.of("-O0"), llvm).exitCode())
                .as(from + " to " + to)
                .isZero();
    }
}
