package dev.sluice.backend.llvm;

import dev.sluice.dialect.llvm.ArrayType;
import dev.sluice.dialect.llvm.AssumeOp;
import dev.sluice.dialect.llvm.CallIntrinsicOp;
import dev.sluice.dialect.llvm.CmpXchgOp;
import dev.sluice.dialect.llvm.ConstrainedCastOp;
import dev.sluice.dialect.llvm.ConstrainedExtendOp;
import dev.sluice.dialect.llvm.ExactBinaryOp;
import dev.sluice.dialect.llvm.ExtractValueOp;
import dev.sluice.dialect.llvm.FCmpOp;
import dev.sluice.dialect.llvm.FenceOp;
import dev.sluice.dialect.llvm.GepOp;
import dev.sluice.dialect.llvm.ICmpOp;
import dev.sluice.dialect.llvm.InlineAsmOp;
import dev.sluice.dialect.llvm.InsertValueOp;
import dev.sluice.dialect.llvm.LandingPadOp;
import dev.sluice.dialect.llvm.LlvmAllocaOp;
import dev.sluice.dialect.llvm.LlvmAtomicRmwOp;
import dev.sluice.dialect.llvm.LlvmCallOp;
import dev.sluice.dialect.llvm.LlvmLoadOp;
import dev.sluice.dialect.llvm.LlvmOps;
import dev.sluice.dialect.llvm.LlvmOrOp;
import dev.sluice.dialect.llvm.LlvmStoreOp;
import dev.sluice.dialect.llvm.LlvmTruncOp;
import dev.sluice.dialect.llvm.ScopeDeclarationOp;
import dev.sluice.dialect.llvm.ShuffleVectorOp;
import dev.sluice.dialect.llvm.UnsignedCastOp;
import dev.sluice.dialect.llvm.WrappingBinaryOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.VectorType;
import java.util.StringJoiner;

/** Writes each operation that is not a branch, or finds who can. */
final class OpWriter {
    private final ModuleScope scope;
    private final Instructions out;
    private final CallWriter calls;
    private final MemoryWriter memory;

    OpWriter(ModuleScope scope, Instructions out) {
        this.scope = scope;
        this.out = out;
        this.calls = new CallWriter(scope, out);
        this.memory = new MemoryWriter(scope, out);
    }

    void write(Operation op) {
        switch (op.name()) {
            case LlvmOps.MLIR_CONSTANT,
                    LlvmOps.MLIR_UNDEF,
                    LlvmOps.MLIR_POISON,
                    LlvmOps.MLIR_ZERO,
                    LlvmOps.MLIR_NONE,
                    LlvmOps.BLOCKADDRESS,
                    LlvmOps.BLOCKTAG,
                    LlvmOps.DSO_LOCAL_EQUIVALENT,
                    LlvmOps.MLIR_ADDRESSOF -> {}
            case LlvmOps.ADD, LlvmOps.SUB, LlvmOps.MUL, LlvmOps.SHL ->
                binary(op, FlagText.overflow(WrappingBinaryOp.cast(op).overflowFlags()));
            case LlvmOps.SDIV, LlvmOps.UDIV, LlvmOps.LSHR, LlvmOps.ASHR ->
                binary(op, ExactBinaryOp.cast(op).isExact() ? " exact" : "");
            case LlvmOps.SREM, LlvmOps.UREM, LlvmOps.AND, LlvmOps.XOR -> binary(op, "");
            case LlvmOps.OR -> binary(op, LlvmOrOp.cast(op).isDisjoint() ? " disjoint" : "");
            case LlvmOps.FADD, LlvmOps.FSUB, LlvmOps.FMUL, LlvmOps.FDIV, LlvmOps.FREM ->
                binary(op, FlagText.fastmath(op));
            case LlvmOps.ICMP -> binary(op, " " + ICmpOp.cast(op).predicate().keyword());
            case LlvmOps.FCMP ->
                binary(
                        op,
                        FlagText.fastmath(op) + " "
                                + FCmpOp.cast(op).predicate().keyword().replace("_", ""));
            case LlvmOps.FNEG, LlvmOps.SELECT ->
                out.startOpcode(op)
                        .text(FlagText.fastmathOfResult(op))
                        .allTyped(op)
                        .end();
            case LlvmOps.FREEZE, LlvmOps.EXTRACTELEMENT, LlvmOps.INSERTELEMENT, LlvmOps.UNREACHABLE, LlvmOps.RESUME ->
                out.startOpcode(op).allTyped(op).end();
            case LlvmOps.SEXT,
                    LlvmOps.FPEXT,
                    LlvmOps.FPTRUNC,
                    LlvmOps.FPTOSI,
                    LlvmOps.FPTOUI,
                    LlvmOps.SITOFP,
                    LlvmOps.PTRTOINT,
                    LlvmOps.INTTOPTR,
                    LlvmOps.BITCAST -> cast(op, "");
            case LlvmOps.ADDRSPACECAST -> addressSpaceCast(op);
            case LlvmOps.ZEXT, LlvmOps.UITOFP ->
                cast(op, UnsignedCastOp.cast(op).nonNeg() ? " nneg" : "");
            case LlvmOps.TRUNC ->
                cast(op, FlagText.overflow(LlvmTruncOp.cast(op).overflowFlags()));
            case LlvmOps.EXTRACTVALUE -> aggregate(op, ExtractValueOp.cast(op).position());
            case LlvmOps.INSERTVALUE -> aggregate(op, InsertValueOp.cast(op).position());
            case LlvmOps.SHUFFLEVECTOR -> shuffle(ShuffleVectorOp.cast(op));
            case LlvmOps.ALLOCA -> memory.writeAlloca(LlvmAllocaOp.cast(op));
            case LlvmOps.GETELEMENTPTR -> memory.writeAddress(GepOp.cast(op));
            case LlvmOps.LOAD -> memory.writeLoad(LlvmLoadOp.cast(op));
            case LlvmOps.STORE -> memory.writeStore(LlvmStoreOp.cast(op));
            case LlvmOps.ATOMICRMW -> memory.writeAtomicRmw(LlvmAtomicRmwOp.cast(op));
            case LlvmOps.CMPXCHG -> memory.writeCmpXchg(CmpXchgOp.cast(op));
            case LlvmOps.FENCE -> memory.writeFence(FenceOp.cast(op));
            case LlvmOps.CALL -> calls.writeCall(LlvmCallOp.cast(op));
            case LlvmOps.CALL_INTRINSIC -> calls.writeIntrinsic(CallIntrinsicOp.cast(op));
            case LlvmOps.INLINE_ASM -> calls.writeAssembly(InlineAsmOp.cast(op));
            case LlvmOps.INTR_ASSUME -> calls.writeAssume(AssumeOp.cast(op));
            case LlvmOps.INTR_MASKED_LOAD,
                    LlvmOps.INTR_MASKED_STORE,
                    LlvmOps.INTR_MASKED_GATHER,
                    LlvmOps.INTR_MASKED_SCATTER -> calls.writeMasked(op);
            case LlvmOps.INTR_EXPERIMENTAL_CONSTRAINED_FPTRUNC,
                    LlvmOps.INTR_EXPERIMENTAL_CONSTRAINED_SITOFP,
                    LlvmOps.INTR_EXPERIMENTAL_CONSTRAINED_UITOFP -> {
                ConstrainedCastOp cast = ConstrainedCastOp.cast(op);
                calls.writeConstrained(op, cast.roundingmode(), cast.fpExceptionBehavior());
            }
            case LlvmOps.INTR_EXPERIMENTAL_CONSTRAINED_FPEXT ->
                calls.writeConstrained(op, null, ConstrainedExtendOp.cast(op).fpExceptionBehavior());
            case LlvmOps.INTR_EXPERIMENTAL_NOALIAS_SCOPE_DECL ->
                calls.writeScopeDeclaration(ScopeDeclarationOp.cast(op));
            case LlvmOps.INTR_CORO_END -> calls.writeCoroutineEnd(op);
            case LlvmOps.VA_ARG ->
                out.startOpcode(op)
                        .allTyped(op)
                        .text(", ")
                        .text(out.type(op.result().type()))
                        .end();
            case LlvmOps.LANDINGPAD -> landingPad(LandingPadOp.cast(op));
            case LlvmOps.RETURN ->
                out.start(op)
                        .text(op.operandCount() == 0 ? "ret void" : "ret")
                        .allTyped(op)
                        .end();
            default -> other(op);
        }
    }

    private void other(Operation op) {
        if (op.kind().isRegistered() && op.kind().data("intrinsic") != null) {
            calls.writeDescribed(op);
            return;
        }
        DialectExport dialect = scope.exportFor(op.kind().dialectName());
        if (dialect == null || !dialect.export(op, out)) {
            throw new UnexportableException("lower it to the llvm dialect first");
        }
    }

    private void landingPad(LandingPadOp pad) {
        out.startOpcode(pad.operation()).text(" ").text(out.type(pad.res().type()));
        out.text(pad.cleanup() ? " cleanup" : "");
        for (Value clause : pad.clauses()) {
            out.text(ArrayType.is(clause.type()) ? " filter" : " catch").typed(clause);
        }
        out.end();
    }

    private void binary(Operation op, String flags) {
        out.startOpcode(op)
                .text(flags)
                .typed(op.operand(0))
                .text(", ")
                .text(out.name(op.operand(1)))
                .end();
    }

    private void cast(Operation op, String flags) {
        out.startOpcode(op)
                .text(flags)
                .typed(op.operand(0))
                .text(" to ")
                .text(out.type(op.result().type()))
                .end();
    }

    // LLVM rejects a cast that stays in one address space.
    private void addressSpaceCast(Operation op) {
        if (op.operand(0).type() == op.result().type()) {
            out.define(
                    op.result(),
                    "bitcast " + out.operand(op.operand(0)) + " to "
                            + out.type(op.result().type()));
        } else {
            cast(op, "");
        }
    }

    private void aggregate(Operation op, long[] position) {
        if (position.length == 0) {
            throw new UnexportableException("its position is empty");
        }
        out.startOpcode(op).allTyped(op);
        for (long index : position) {
            out.text(", ").text(Long.toString(index));
        }
        out.end();
    }

    private void shuffle(ShuffleVectorOp shuffle) {
        Operation op = shuffle.operation();
        VectorType maskType = ((VectorType) shuffle.res().type())
                .withElement(op.context().types().i32());
        StringJoiner mask = new StringJoiner(", ", " <", ">");
        for (int index : shuffle.mask()) {
            mask.add(index < 0 ? "i32 poison" : "i32 " + index);
        }
        out.startOpcode(op)
                .allTyped(op)
                .text(", ")
                .text(out.type(maskType))
                .text(maskType.isScalable() ? " zeroinitializer" : mask.toString())
                .end();
    }
}
