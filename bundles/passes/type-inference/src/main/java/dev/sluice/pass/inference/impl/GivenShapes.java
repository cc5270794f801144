package dev.sluice.pass.inference.impl;

import dev.sluice.ir.Operation;
import dev.sluice.ir.type.MemRefType;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The option {@code shapes}. */
final class GivenShapes {
    private final Map<Integer, long[]> byArgument = new TreeMap<>();

    private GivenShapes() {}

    static GivenShapes parse(List<String> items) {
        GivenShapes shapes = new GivenShapes();
        for (String item : items) {
            if (!item.matches("\\d{1,9}:((\\d{1,18}|\\?)(x(\\d{1,18}|\\?))*)?")) {
                throw new IllegalArgumentException("expected a shape such as 0:128x64, but found '" + item + "'");
            }
            String[] parts = item.split("[:x]", -1);
            long[] sizes = Arrays.stream(parts, 1, parts.length)
                    .filter(size -> !size.isEmpty())
                    .mapToLong(size -> size.equals("?") ? ShapedType.DYNAMIC : Long.parseLong(size))
                    .toArray();
            if (shapes.byArgument.put(Integer.valueOf(parts[0]), sizes) != null) {
                throw new IllegalArgumentException("argument " + parts[0] + " is given two shapes");
            }
        }
        return shapes;
    }

    /** The types of the kernel's arguments with these shapes, which must agree with what it declares. */
    List<Type> applyTo(Operation kernel) {
        List<Type> inputs = new ArrayList<>(Signatures.of(kernel).inputs());
        byArgument.forEach((argument, sizes) -> {
            if (argument >= inputs.size()) {
                throw kernel.error("has " + inputs.size() + " arguments, so none at position " + argument);
            }
            inputs.set(argument, shaped(kernel, argument, inputs.get(argument), sizes.clone()));
        });
        return inputs;
    }

    private static Type shaped(Operation kernel, int argument, Type type, long[] sizes) {
        String declares = "declares argument " + argument + " as " + type;
        if (!(type instanceof MemRefType declared)) {
            throw kernel.error(declares + ", but only a ranked memref can be given a shape");
        }
        if (declared.rank() != sizes.length) {
            throw kernel.error(declares + ", but the shape given has rank " + sizes.length);
        }
        for (int dim = 0; dim < sizes.length; dim++) {
            if (sizes[dim] == ShapedType.DYNAMIC) {
                sizes[dim] = declared.dim(dim);
            } else if (!declared.isDynamicDim(dim) && declared.dim(dim) != sizes[dim]) {
                throw kernel.error(declares + ", but dimension " + dim + " is given the size " + sizes[dim]);
            }
        }
        return declared.withShape(sizes);
    }
}
