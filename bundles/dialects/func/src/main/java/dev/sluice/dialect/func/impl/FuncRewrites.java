package dev.sluice.dialect.func.impl;

import dev.sluice.dialect.func.CallIndirectOp;
import dev.sluice.dialect.func.CallOp;
import dev.sluice.dialect.func.FuncBuilder;
import dev.sluice.dialect.func.FuncConstantOp;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.SymbolRefAttr;
import dev.sluice.ir.type.FunctionType;
import dev.sluice.ir.type.Type;
import org.jspecify.annotations.Nullable;

/** What follows from a function being a constant. */
final class FuncRewrites {
    private FuncRewrites() {}

    static @Nullable Value materialize(Builder builder, Attribute value, Type type) {
        return value instanceof SymbolRefAttr name && name.isFlat() && type instanceof FunctionType
                ? new FuncBuilder(builder).constant(type, name.root())
                : null;
    }

    static boolean callDirectly(CallIndirectOp op, Rewriter rewriter) {
        FuncConstantOp callee = FuncConstantOp.match(op.callee());
        if (callee == null) {
            return false;
        }
        CallOp call = new FuncBuilder(rewriter).call(op.calleeType().results(), op.calleeOperands(), callee.value());
        call.operation().setSlot(CallOp.ARG_ATTRS_SLOT, op.argAttrsAttr());
        call.operation().setSlot(CallOp.RES_ATTRS_SLOT, op.resAttrsAttr());
        rewriter.replace(op.operation(), call.results());
        return true;
    }
}
