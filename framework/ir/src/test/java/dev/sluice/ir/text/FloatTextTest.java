package dev.sluice.ir.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sluice.ir.Context;
import dev.sluice.ir.attribute.FloatAttr;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.FloatType;
import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FloatTextTest {
    private final Context context = Context.of();

    @Test
    void everyFormatReadsBackWhatItPrints() {
        Random random = new Random(1);
        for (FloatFormat format : FloatFormat.values()) {
            // Decimal text is read as a double, in MLIR too, so wider formats keep only what one can hold.
            if (format.width() > Long.SIZE) {
                continue;
            }
            FloatType type = FloatType.of(context, format);
            for (int i = 0; i < 1000; i++) {
                FloatAttr value = FloatAttr.ofBits(type, format.width() <= 8 ? i : random.nextLong());
                assertThat(IrText.parseAttribute(context, value.toString())).isSameAs(value);
            }
        }
    }

    @Test
    void decimalsAreRoundedAsTheJdkRoundsThem() {
        Random random = new Random(2);
        for (int i = 0; i < 5000; i++) {
            String text = random.nextInt(1000) + "." + (random.nextLong() >>> random.nextInt(1, 64)) + "e"
                    + random.nextInt(-50, 40);
            assertThat(((FloatAttr) IrText.parseAttribute(context, text)).value())
                    .isEqualTo(Double.parseDouble(text));
            assertThat(FloatFormat.F32.encode(new BigDecimal(text)).intValue())
                    .isEqualTo(Float.floatToRawIntBits(Float.parseFloat(text)));
        }
    }

    @Test
    void spellingsAreThoseOfMlir() {
        assertThat(reprint("1.5 : f32")).isEqualTo("1.500000e+00 : f32");
        assertThat(reprint("-0.0 : bf16")).isEqualTo("-0.000000e+00 : bf16");
        assertThat(reprint("0.7 : f32")).isEqualTo("0.699999988 : f32");
        assertThat(reprint("0.001234567891 : f32")).isEqualTo("0.00123456784 : f32");
        assertThat(reprint("1.2345678e-7 : f32")).isEqualTo("1.23456786E-7 : f32");
        assertThat(reprint("1234567.0 : f32")).isEqualTo("0x4996B438 : f32");
        assertThat(reprint("0.1 : f80")).isEqualTo("0.100000000000000005551 : f80");
    }

    @Test
    void overflowGivesWhatTheFormatHas() {
        assertThat(reprint("1.0e9 : f16")).isEqualTo("0x7C00 : f16");
        assertThat(reprint("1.0e9 : f8E4M3FN")).isEqualTo("0x7F : f8E4M3FN");
        assertThat(reprint("1.0e9 : f8E4M3FNUZ")).isEqualTo("0x80 : f8E4M3FNUZ");
        assertThat(reprint("-1.0e9 : f4E2M1FN")).isEqualTo("-6.000000e+00 : f4E2M1FN");
    }

    private String reprint(String text) {
        return IrText.parseAttribute(context, text).toString();
    }
}
