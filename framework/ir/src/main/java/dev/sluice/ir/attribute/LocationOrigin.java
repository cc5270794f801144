package dev.sluice.ir.attribute;

/**
 * With an offset, a location in packed form. Operations store this pair, so that parsing makes no location objects: the
 * origin is the source text, or else a {@link Location}, which ignores the offset.
 */
public interface LocationOrigin {
    Location locate(int offset);
}
