package dev.sluice.pass.llvmcommon;

import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;

/** An unranked memref as the struct of MLIR's ABI: its rank, and a pointer to its {@link MemRefDescriptor}. */
public final class UnrankedDescriptor {
    private UnrankedDescriptor() {}

    public static Value pack(Conversion conversion, Type unranked, Value rank, Value pointer) {
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        Value withRank = llvm.insertvalue(llvm.mlirPoison(conversion.convertedType(unranked)), rank, new long[] {0});
        return llvm.insertvalue(withRank, pointer, new long[] {1});
    }

    /** The memref may be converted already, or not. */
    public static Value rank(Conversion conversion, Value memref) {
        return new LlvmBuilder(conversion).extractvalue(conversion.converted(memref), new long[] {0});
    }

    /** The memref may be converted already, or not. */
    public static Value pointer(Conversion conversion, Value memref) {
        return new LlvmBuilder(conversion).extractvalue(conversion.converted(memref), new long[] {1});
    }
}
