package dev.sluice.dialect.amdgpu.impl;

import dev.sluice.dialect.amdgpu.MfmaOp;
import dev.sluice.dialect.amdgpu.MfmaPermB;
import dev.sluice.dialect.amdgpu.Numbers;
import dev.sluice.dialect.amdgpu.ScaledMfmaOp;
import dev.sluice.dialect.amdgpu.SparseMfmaOp;
import dev.sluice.ir.Operation;
import dev.sluice.ir.type.FloatFormat;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;

/** Verifies the matrix products of CDNA chips. */
final class MfmaChecks {
    private static final int LANES = 64;

    private MfmaChecks() {}

    static void verifyDense(MfmaOp mfma) {
        Operation op = mfma.operation();
        Choices.require(op, "m", mfma.m(), 4, 16, 32);
        Choices.require(op, "n", mfma.n(), 4, 16, 32);
        Choices.require(op, "k", mfma.k(), 1, 2, 4, 8, 16, 32, 64, 128);
        Choices.require(op, "blocks", mfma.blocks(), 1, 2, 4, 16);
        Type a = mfma.sourceA().type();
        Type b = mfma.sourceB().type();
        if (Numbers.isNarrowFloat(a) ? !Numbers.isNarrowFloat(b) || Numbers.count(a) != Numbers.count(b) : a != b) {
            throw op.error("needs factors of one type, or equally many narrow floats, but has " + a + " and " + b);
        }
        // A scalar integer packs several bytes.
        int factors = a instanceof IntegerType ? a.width() / Byte.SIZE : Numbers.count(a);
        requireShare(op, "each factor", factors, mfma.m() * mfma.k() * mfma.blocks());
        requireShare(op, "the sum", Numbers.count(mfma.destC().type()), mfma.m() * mfma.n() * mfma.blocks());

        boolean isDouble = Numbers.format(mfma.destC().type()) == FloatFormat.F64;
        if (isDouble && (mfma.blgp() != MfmaPermB.NONE || mfma.cbsz() != 0)) {
            throw op.error("cannot permute the lanes of f64 factors, so needs blgp = none and cbsz = 0");
        }
        if (Integer.compareUnsigned(mfma.abid(), 1 << mfma.cbsz()) >= 0) {
            throw op.error(
                    "needs 'abid' to be below 2^cbsz, but abid is " + mfma.abid() + " and cbsz is " + mfma.cbsz());
        }
        if (!isDouble && (mfma.negateA() || mfma.negateB() || mfma.negateC())) {
            throw op.error("can negate only f64 operands");
        }
    }

    static void verifySparse(SparseMfmaOp mfma) {
        Operation op = mfma.operation();
        Choices.require(op, "m", mfma.m(), 16, 32);
        Choices.require(op, "n", mfma.n(), 16, 32);
        Choices.require(op, "k", mfma.k(), 16, 32, 64, 128);
        Type sparse = mfma.sourceA().type();
        Type dense = mfma.sourceB().type();
        if (Numbers.count(dense) != 2 * Numbers.count(sparse)) {
            throw op.error("needs a dense factor twice as long as the sparse one, but has " + sparse + " and " + dense);
        }
        if (sparse.elementOrSelf() != dense.elementOrSelf()
                && !(Numbers.isNarrowFloat(sparse) && Numbers.isNarrowFloat(dense))) {
            throw op.error(
                    "needs factors with one element type, or with 8-bit floats, but has " + sparse + " and " + dense);
        }
        boolean ofBytes = sparse.elementOrSelf().width() == Byte.SIZE;
        int indexSets = ofBytes ? 2 : 4;
        if (mfma.cbsz() == 0 && Integer.compareUnsigned(mfma.abid(), indexSets) >= 0) {
            throw op.error("needs 'abid' to pick one of " + indexSets + " sets of indices, but it is " + mfma.abid());
        }
        if (Numbers.count(mfma.sparseIdx().type()) != indexSets) {
            throw op.error("needs indices of type " + (ofBytes ? "vector<2xi16>" : "vector<4xi8>") + " for " + sparse);
        }
        requireShare(op, "the dense factor", Numbers.count(dense), mfma.m() * mfma.k());
        requireShare(op, "the sum", Numbers.count(mfma.destC().type()), mfma.m() * mfma.n());
    }

    static void verifyScaled(ScaledMfmaOp mfma) {
        Choices.require(mfma.operation(), "m", mfma.m(), 16, 32);
        Choices.require(mfma.operation(), "n", mfma.n(), 16, 32);
        Choices.require(mfma.operation(), "k", mfma.k(), 64, 128);
    }

    private static void requireShare(Operation op, String what, int held, int total) {
        if (held != total / LANES) {
            throw op.error(
                    "needs " + total / LANES + " elements of " + what + " in a lane for this shape, but has " + held);
        }
    }
}
