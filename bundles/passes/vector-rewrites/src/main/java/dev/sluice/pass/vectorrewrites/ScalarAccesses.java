package dev.sluice.pass.vectorrewrites;

import dev.sluice.dialect.arith.ArithBuilder;
import dev.sluice.dialect.vector.GatherOp;
import dev.sluice.dialect.vector.MaskedReadOp;
import dev.sluice.dialect.vector.MaskedWriteOp;
import dev.sluice.dialect.vector.Masks;
import dev.sluice.dialect.vector.ScatterOp;
import dev.sluice.dialect.vector.Shapes;
import dev.sluice.dialect.vector.VectorBuilder;
import dev.sluice.dialect.vector.VectorOps;
import dev.sluice.ir.Builder;
import dev.sluice.ir.OpView;
import dev.sluice.ir.Rewriter;
import dev.sluice.ir.Value;
import dev.sluice.ir.type.Type;
import dev.sluice.ir.type.VectorType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns masked accesses into one guarded access for each element. */
final class ScalarAccesses {
    private ScalarAccesses() {}

    /** Reads each element from its place, where a mask that may be absent allows it. */
    static Value read(Builder builder, @Nullable Value mask, Value passThru, IntFunction<Supplier<Value>> access) {
        Rows bits = mask == null ? null : new Rows(builder, mask);
        Rows others = new Rows(builder, passThru);
        return Rows.buildElements(
                builder,
                (VectorType) passThru.type(),
                i -> bits == null
                        ? access.apply(i).get()
                        : Guards.read(builder, bits.element(i), access.apply(i), others.element(i)));
    }

    static void write(Builder builder, @Nullable Value mask, Value vector, IntFunction<Consumer<Value>> access) {
        Rows bits = mask == null ? null : new Rows(builder, mask);
        Rows value = new Rows(builder, vector);
        for (int i = 0; i < value.size(); i++) {
            Consumer<Value> store = access.apply(i);
            Value element = value.element(i);
            Guards.write(builder, bits == null ? null : bits.element(i), () -> store.accept(element));
        }
    }

    static boolean maskedRead(MaskedReadOp op, Rewriter rewriter) {
        Place start = new Place(rewriter, op.operation(), op.base(), op.indices());
        if (isPlain(start, op.mask())) {
            rewriter.replace(
                    op.operation(), start.loadRow((VectorType) op.result().type()));
            return true;
        }
        List<Place> places = places(rewriter, start, op.mask(), op.operation().is(VectorOps.EXPANDLOAD));
        rewriter.replace(op.operation(), read(rewriter, op.mask(), op.passThru(), i -> places.get(i)::loadElement));
        return true;
    }

    static boolean maskedWrite(MaskedWriteOp op, Rewriter rewriter) {
        Place start = new Place(rewriter, op.operation(), op.base(), op.indices());
        if (isPlain(start, op.mask())) {
            start.storeRow(op.valueToStore());
        } else {
            List<Place> places =
                    places(rewriter, start, op.mask(), op.operation().is(VectorOps.COMPRESSSTORE));
            write(rewriter, op.mask(), op.valueToStore(), i -> places.get(i)::storeElement);
        }
        rewriter.erase(op.operation());
        return true;
    }

    private static boolean isPlain(Place start, Value mask) {
        return Masks.isAllTrue(mask) && Shapes.rank(mask.type()) == 1 && start.holdsRows();
    }

    /** Where each element is. If they are {@code packed}, only those that the mask chooses take up room. */
    private static List<Place> places(Builder builder, Place start, Value mask, boolean packed) {
        long[] shape = ((VectorType) mask.type()).shape();
        Rows bits = new Rows(builder, mask);
        List<Place> places = new ArrayList<>(List.of(start));
        for (int i = 1; i < bits.size(); i++) {
            places.add(
                    packed
                            ? places.get(i - 1)
                                    .plus(new ArithBuilder(builder)
                                            .indexCastui(builder.types().index(), bits.element(i - 1)))
                            : start.plus(Shapes.unflatten(shape, i)));
        }
        return places;
    }

    static boolean gather(GatherOp op, Rewriter rewriter) {
        Place start = new Place(rewriter, op.operation(), op.base(), op.offsets());
        Rows indices = new Rows(rewriter, asIndices(op, rewriter, op.indices()));
        rewriter.replace(op.operation(), read(rewriter, op.mask(), op.passThru(), i -> {
            Place place = start.scattered(indices.element(i));
            return () -> mayLeaveRow(place)
                    ? new Rows(rewriter, place.loadRow(single(place))).element(0)
                    : place.loadElement();
        }));
        return true;
    }

    static boolean scatter(ScatterOp op, Rewriter rewriter) {
        Place start = new Place(rewriter, op.operation(), op.base(), op.offsets());
        Rows indices = new Rows(rewriter, asIndices(op, rewriter, op.indices()));
        write(rewriter, op.mask(), op.valueToStore(), i -> {
            Place place = start.scattered(indices.element(i));
            return mayLeaveRow(place)
                    ? element -> place.storeRow(new VectorBuilder(rewriter).broadcast(single(place), element))
                    : place::storeElement;
        });
        rewriter.erase(op.operation());
        return true;
    }

    /** A gather's index may reach into another row, which a vector access allows and {@code memref.load} does not. */
    private static boolean mayLeaveRow(Place place) {
        return place.type.rank() > 1;
    }

    private static VectorType single(Place place) {
        return VectorType.of(place.type.element(), 1);
    }

    private static Value asIndices(OpView op, Builder builder, Value indices) {
        Reductions.requireSignless(op, indices);
        Type type = indices.type().withElement(builder.types().index());
        return indices.type() == type ? indices : new ArithBuilder(builder).indexCast(type, indices);
    }
}
