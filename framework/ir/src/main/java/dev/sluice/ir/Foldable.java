package dev.sluice.ir;

import dev.sluice.ir.attribute.Attribute;
import java.util.List;

/** What an operation can fold to: a {@link Value}, a constant {@link Attribute}, or one of the cases here. */
public interface Foldable {
    /** The folder changed the operation itself, which stays. */
    Foldable IN_PLACE = new Foldable() {};

    /** One value or attribute for each result of an operation that has several. */
    record Results(List<? extends Foldable> each) implements Foldable {}
}
