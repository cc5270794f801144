package dev.sluice.pass.gpucommon;

import dev.sluice.dialect.arith.FastMathFlags;
import dev.sluice.dialect.arith.FastMathFlagsAttr;
import dev.sluice.dialect.llvm.ICmpPredicate;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.dialect.llvm.LlvmFuncOp;
import dev.sluice.dialect.llvm.LlvmFunctionType;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Trait;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.FloatType;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import dev.sluice.pass.llvmcommon.Elementwise;
import dev.sluice.pass.llvmcommon.ModuleSymbols;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lowers a maths operation to calls of a vendor's library, one for each element. Floats narrower than the library has
 * a function for are widened to {@code f32}. A function that answers a test gives an {@code i32}.
 */
public final class LibraryCall implements ConversionPattern {
    /** Finds the library's function for an operation. */
    @FunctionalInterface
    public interface Names {
        /** The function for scalars of a type, or null if there is none. It may be rough if that is allowed. */
        @Nullable
        String of(Type scalar, boolean mayApproximate);
    }

    private final Names names;

    public LibraryCall(Names names) {
        this.names = names;
    }

    @Override
    public boolean apply(Operation op, Conversion conversion) {
        Type scalar = op.operand(0).type().elementOrSelf();
        Attribute flags = op.attribute("fastmath");
        boolean mayApproximate =
                flags != null && FastMathFlagsAttr.cast(flags).value().has(FastMathFlags.AFN);
        boolean widens = (scalar == conversion.types().f16()
                        || scalar == conversion.types().bf16())
                && names.of(scalar, mayApproximate) == null;
        String name = names.of(widens ? conversion.types().f32() : scalar, mayApproximate);
        Type last = op.operand(op.operandCount() - 1).type();
        if (name == null
                || (last.elementOrSelf() != scalar && !last.elementOrSelf().isInteger(Integer.SIZE))) {
            return conversion.decline("the vendor's library has no function for these types");
        }
        if (last instanceof VectorType vector && vector.isScalable()) {
            return conversion.decline("the vendor's library has no functions for scalable vectors");
        }
        return Elementwise.lower(op, conversion, new Call(op, conversion, name, widens));
    }

    /** The calls that stand for one operation. */
    private static final class Call implements Elementwise.Piece {
        private final Operation op;
        private final Conversion conversion;
        private final LlvmBuilder llvm;
        private final String name;
        private final boolean widens;

        Call(Operation op, Conversion conversion, String name, boolean widens) {
            this.op = op;
            this.conversion = conversion;
            this.llvm = new LlvmBuilder(conversion);
            this.name = name;
            this.widens = widens;
        }

        @Override
        public Value build(List<Value> operands, Type type) {
            if (!(type instanceof VectorType vector)) {
                return onScalars(type, operands);
            }
            Value result = llvm.mlirPoison(type);
            for (long i = 0; i < vector.elementCount(); i++) {
                Value position =
                        LlvmConstants.integer(conversion, conversion.types().i64(), i);
                List<Value> elements = new ArrayList<>(operands);
                elements.replaceAll(operand -> llvm.extractelement(operand, position));
                result = llvm.insertelement(result, onScalars(vector.element(), elements), position);
            }
            return result;
        }

        private Value onScalars(Type type, List<Value> operands) {
            List<Value> arguments = new ArrayList<>(operands);
            if (widens) {
                Type f32 = conversion.types().f32();
                arguments.replaceAll(value -> value.type() instanceof FloatType ? llvm.fpext(f32, value) : value);
            }
            boolean isTest = type.isInteger(1);
            Type returned = isTest ? conversion.types().i32() : arguments.get(0).type();
            ModuleSymbols symbols = ModuleSymbols.of(conversion);
            LlvmFuncOp declared = symbols.declare(op, name, LlvmFunctionType.of(returned, Value.types(arguments)));
            Operation caller = op.enclosing(Trait.SYMBOL);
            // As upstream has it, a declaration stands in front of its first caller.
            if (declared != null
                    && caller != null
                    && caller.isAttached()
                    && caller.block() == declared.operation().block()) {
                conversion.moveBefore(declared.operation(), caller);
            }
            Value result = symbols.call(op, name, returned, arguments).result();
            if (isTest) {
                return llvm.icmp(result, LlvmConstants.integer(conversion, returned, 0), ICmpPredicate.NE);
            }
            return widens ? llvm.fptrunc(type, result) : result;
        }
    }
}
