package dev.sluice.dialect.arith.semantics;

import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.type.Type;
import java.math.BigInteger;

/** One number, free of any context. */
public sealed interface Scalar permits FixedInt, SoftFloat {
    /** The encoding, read as a magnitude. */
    BigInteger bits();

    /** The constant of a scalar type that has this width or format. */
    Attribute toAttribute(Type type);
}
