package dev.sluice.pass.amdgputorocdl.impl;

import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.VectorType;
import org.jspecify.annotations.Nullable;

/** One group of a tensor DMA descriptor: 32-bit words, filled field by field. A field's value must fit in it. */
final class DmaWords {
    private final LlvmBuilder llvm;
    private final IntegerType i32;
    private final IntegerType i64;
    private final @Nullable Value[] words;

    DmaWords(Builder builder, int count) {
        llvm = new LlvmBuilder(builder);
        i32 = builder.types().i32();
        i64 = builder.types().i64();
        words = new Value[count];
    }

    /** A field that lies within one word, from an i32. */
    void put(int bit, Value value) {
        int index = bit / Integer.SIZE;
        int shift = bit % Integer.SIZE;
        Value placed = shift == 0 ? value : llvm.shl(value, word(shift));
        Value before = words[index];
        words[index] = before == null || isZero(before) ? placed : llvm.or(before, placed, true);
    }

    void put(int bit, int number) {
        put(bit, word(number));
    }

    /** A field of 32 bits, which may reach into the next word. */
    void put32(int bit, Value value) {
        put(bit, value);
        int spare = bit % Integer.SIZE;
        if (spare != 0) {
            put(nextWord(bit), llvm.lshr(value, word(Integer.SIZE - spare)));
        }
    }

    /** A field that ends in the next word, from an i64 with no bits set beyond it. */
    void putLong(int bit, Value value) {
        put(bit, llvm.trunc(i32, value));
        put(nextWord(bit), wordFrom(value, Integer.SIZE - bit % Integer.SIZE));
    }

    /** The low {@code width} bits of an i64, for a field that starts a word and ends in the next. */
    void putLow(int bit, Value value, int width) {
        put(bit, llvm.trunc(i32, value));
        put(nextWord(bit), llvm.and(wordFrom(value, Integer.SIZE), word((1 << (width - Integer.SIZE)) - 1)));
    }

    /** All the words, with zero in the fields that were not given. */
    Value vector() {
        return vector(words.length);
    }

    /** The first words, with poison for the rest. */
    Value vector(int defined) {
        Value vector = llvm.mlirPoison(VectorType.of(i32, words.length));
        for (int i = 0; i < defined; i++) {
            Value word = words[i];
            vector = llvm.insertelement(vector, word == null ? word(0) : word, word(i));
        }
        return vector;
    }

    Value word(int number) {
        return llvm.mlirConstant(i32, IntegerAttr.of(i32, number));
    }

    private Value wordFrom(Value wide, int bit) {
        return llvm.trunc(i32, llvm.lshr(wide, llvm.mlirConstant(i64, IntegerAttr.of(i64, bit))));
    }

    private static int nextWord(int bit) {
        return (bit / Integer.SIZE + 1) * Integer.SIZE;
    }

    private static boolean isZero(Value value) {
        IntegerAttr known = value.constantInteger();
        return known != null && known.value() == 0;
    }
}
