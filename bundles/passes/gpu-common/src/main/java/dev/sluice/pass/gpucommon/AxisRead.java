package dev.sluice.pass.gpucommon;

import dev.sluice.dialect.gpu.AxisQueryOp;
import dev.sluice.dialect.gpu.Dimension;
import dev.sluice.dialect.gpu.Kernels;
import dev.sluice.dialect.llvm.ConstantRangeAttr;
import dev.sluice.dialect.llvm.LlvmBuilder;
import dev.sluice.dialect.llvm.LlvmConstants;
import dev.sluice.ir.Context;
import dev.sluice.ir.Operation;
import dev.sluice.ir.Value;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.IntegerAttr;
import dev.sluice.ir.type.IntegerType;
import dev.sluice.ir.type.Type;
import dev.sluice.transform.convert.Conversion;
import dev.sluice.transform.convert.ConversionPattern;
import org.jspecify.annotations.Nullable;

/** Lowers a position or an extent along an axis to a 32-bit read, with what is known of its range. */
public final class AxisRead implements ConversionPattern {
    /** Makes the read. */
    @FunctionalInterface
    public interface Source {
        Value read(Conversion conversion, Operation at, Dimension axis, @Nullable Attribute range);
    }

    /** Stands for a size on which there is no bound that a 32-bit range could state. */
    public static final int UNBOUNDED = Integer.MAX_VALUE;

    private final Kernels.@Nullable Extent extent;
    private final boolean isSize;
    private final int[] limits;
    private final Source source;
    private final boolean isSigned;

    private AxisRead(Kernels.@Nullable Extent extent, boolean isSize, int[] limits, Source source, boolean isSigned) {
        this.isSigned = isSigned;
        this.extent = extent;
        this.isSize = isSize;
        this.limits = limits.clone();
        this.source = source;
    }

    /** A position within an extent, whose size the hardware limits along each axis. No function can promise a null one. */
    public static AxisRead position(Kernels.@Nullable Extent extent, int[] limits, Source source) {
        return new AxisRead(extent, false, limits, source, false);
    }

    public static AxisRead size(Kernels.@Nullable Extent extent, int[] limits, Source source) {
        return new AxisRead(extent, true, limits, source, false);
    }

    /** The same read, of a value that is below 2^31 and that the target widens better as a signed one. */
    public AxisRead signed() {
        return new AxisRead(extent, isSize, limits, source, true);
    }

    public static int[] noLimits() {
        return new int[] {UNBOUNDED, UNBOUNDED, UNBOUNDED};
    }

    /** Reads with the operations whose names are a stem and an axis, and that have an attribute {@code range}. */
    public static Source registers(String stem) {
        String[] names = {stem + "x", stem + "y", stem + "z"};
        return (conversion, at, axis, range) -> conversion.value(conversion
                .draft(names[(int) axis.value()])
                .attribute("range", range)
                .result(conversion.types().i32()));
    }

    @Override
    public boolean apply(Operation op, Conversion conversion) {
        AxisQueryOp query = AxisQueryOp.cast(op);
        Dimension axis = query.dimension();
        boolean asUpstream = conversion.settings().get(DeviceSettings.AS_UPSTREAM);
        int[] known = extent == null ? null : Kernels.known(op, extent);
        if (known != null && !asUpstream && (isSize || known[(int) axis.value()] == 1)) {
            long value = isSize ? known[(int) axis.value()] : 0;
            conversion.replace(
                    op,
                    LlvmConstants.integer(conversion, conversion.typeConverter().indexType(), value));
            return true;
        }
        long bound = known != null ? known[(int) axis.value()] : asUpstream ? UNBOUNDED : limits[(int) axis.value()];
        Long promised = query.upperBound();
        if (promised != null) {
            bound = asUpstream ? promised : Math.min(promised, bound);
        }
        int lowest = isSize ? 1 : 0;
        Attribute range = bound > 0 && bound < UNBOUNDED ? range(conversion.context(), lowest, bound + lowest) : null;
        conversion.replace(op, toIndex(conversion, source.read(conversion, op, axis, range), isSigned || asUpstream));
        return true;
    }

    /** The 32-bit values from {@code lowest} up to, but not including, {@code end}. */
    public static Attribute range(Context context, long lowest, long end) {
        Type i32 = context.types().i32();
        return ConstantRangeAttr.of(context, IntegerAttr.of(i32, lowest), IntegerAttr.of(i32, end));
    }

    /** Gives an unsigned 32-bit value the width of an index. */
    public static Value toIndex(Conversion conversion, Value word) {
        return toIndex(conversion, word, conversion.settings().get(DeviceSettings.AS_UPSTREAM));
    }

    private static Value toIndex(Conversion conversion, Value word, boolean isSigned) {
        IntegerType index = conversion.typeConverter().indexType();
        LlvmBuilder llvm = new LlvmBuilder(conversion);
        if (index.width() <= Integer.SIZE) {
            return index.width() == Integer.SIZE ? word : llvm.trunc(index, word);
        }
        return isSigned ? llvm.sext(index, word) : llvm.zext(index, word);
    }
}
