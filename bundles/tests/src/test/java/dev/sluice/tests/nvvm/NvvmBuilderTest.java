package dev.sluice.tests.nvvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sluice.dialect.nvvm.BarrierReduction;
import dev.sluice.dialect.nvvm.LdStMatrixEltType;
import dev.sluice.dialect.nvvm.LdStMatrixShapeAttr;
import dev.sluice.dialect.nvvm.MatchSyncKind;
import dev.sluice.dialect.nvvm.MmaFrag;
import dev.sluice.dialect.nvvm.MmaLayout;
import dev.sluice.dialect.nvvm.MmaShapeAttr;
import dev.sluice.dialect.nvvm.MmaSyncOp;
import dev.sluice.dialect.nvvm.MmaType;
import dev.sluice.dialect.nvvm.NvvmBuilder;
import dev.sluice.dialect.nvvm.ShflKind;
import dev.sluice.dialect.nvvm.VoteSyncKind;
import dev.sluice.ir.Block;
import dev.sluice.ir.Builder;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.diagnostic.DiagnosticException;
import dev.sluice.ir.text.IrText;
import dev.sluice.ir.verify.Verifier;
import dev.sluice.testkit.TestHost;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;

/** The builders are given no result types, and make operations that verify. */
class NvvmBuilderTest {
    private final Context context = TestHost.sluice().pipeline("nvvm-llvm").newContext();
    private final Operation module = IrText.parseModule(
            context, "llvm.func @f(%w: i32, %p: i1, %f: f32, %h: vector<2xf16>, %s: !llvm.ptr<3>) { llvm.return }");
    private final Block body = module.region(0).entry().terminator().region(0).entry();
    private final NvvmBuilder nvvm = new NvvmBuilder(new Builder(context).at(body.terminator()));
    private final Value word = body.argument(0);
    private final Value truth = body.argument(1);
    private final Value single = body.argument(2);
    private final Value halves = body.argument(3);
    private final Value shared = body.argument(4);

    private void assertGives(Value result, String type) {
        assertThat(result.type()).hasToString(type);
        Verifier.verify(module);
    }

    private static String struct(int count, String register) {
        return "!llvm.struct<(" + String.join(", ", Collections.nCopies(count, register)) + ")>";
    }

    @Test
    void onlyABallotGivesAWord() {
        for (VoteSyncKind kind : VoteSyncKind.values()) {
            assertGives(nvvm.voteSync(word, truth, kind), kind == VoteSyncKind.BALLOT ? "i32" : "i1");
        }
    }

    @Test
    void anOptionalResultIsAskedForWithoutItsType() {
        assertThat(nvvm.mbarrierArrive(false, shared).res()).isNull();
        assertGives(Objects.requireNonNull(nvvm.mbarrierArrive(true, shared).res()), "i64");
    }

    @Test
    void matchesAndShufflesMayAddATruth() {
        assertGives(nvvm.matchSync(word, word, MatchSyncKind.ANY), "i32");
        assertGives(nvvm.matchSync(word, word, MatchSyncKind.ALL), "!llvm.struct<(i32, i1)>");
        assertGives(nvvm.shflSync(word, single, word, word, ShflKind.UP), "f32");
        assertGives(nvvm.shflSync(word, single, word, word, ShflKind.UP, true), "!llvm.struct<(f32, i1)>");
    }

    @Test
    void aBarrierHasAResultIfItReduces() {
        assertThat(nvvm.barrier().res()).isNull();
        assertGives(
                nvvm.barrier(null, null, word, BarrierReduction.POPC)
                        .operation()
                        .result(),
                "i32");
    }

    @Test
    void largeTilesTakeTwoRegisters() {
        Attribute small = LdStMatrixShapeAttr.of(context, 8, 8);
        Attribute large = LdStMatrixShapeAttr.of(context, 16, 16);
        assertGives(nvvm.ldmatrix(shared, 1, MmaLayout.ROW, small, LdStMatrixEltType.B16), "i32");
        assertGives(nvvm.ldmatrix(shared, 4, MmaLayout.ROW, small, LdStMatrixEltType.B16), struct(4, "i32"));
        assertGives(nvvm.ldmatrix(shared, 1, MmaLayout.COL, large, LdStMatrixEltType.B8), struct(2, "i32"));
        assertThatThrownBy(() -> nvvm.ldmatrix(shared, 3, MmaLayout.ROW, small, LdStMatrixEltType.B16))
                .isInstanceOf(DiagnosticException.class)
                .hasMessageContaining("loads 1, 2 or 4 matrices");
    }

    @Test
    void aProductIsLikeItsAccumulatorAndStatesItsTypes() {
        Value sum = nvvm.mmaSync(
                List.of(halves, halves),
                List.of(halves),
                Collections.nCopies(4, single),
                MmaShapeAttr.of(context, 16, 8, 8),
                MmaLayout.ROW,
                MmaLayout.COL);
        assertGives(sum, struct(4, "f32"));
        assertThat(Objects.requireNonNull(MmaSyncOp.match(sum)).multiplicandBPtxType())
                .isEqualTo(MmaType.F16);
    }

    @Test
    void fragmentsFollowTheShapeAndTheMatrix() {
        assertGives(nvvm.wmmaLoad(shared, word, 32, 8, 16, MmaLayout.ROW, MmaType.S8, MmaFrag.A), struct(4, "i32"));
        assertGives(nvvm.wmmaLoad(shared, word, 32, 8, 16, MmaLayout.ROW, MmaType.S8, MmaFrag.B), struct(1, "i32"));
        assertGives(nvvm.wmmaLoad(shared, word, 8, 8, 4, MmaLayout.ROW, MmaType.F64, MmaFrag.A), "f64");
        assertGives(
                nvvm.wmmaMma(
                        Collections.nCopies(20, halves),
                        16,
                        16,
                        16,
                        MmaLayout.ROW,
                        MmaLayout.COL,
                        MmaType.F16,
                        MmaType.F16),
                struct(4, "vector<2xf16>"));
    }
}
