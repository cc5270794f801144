package dev.sluice.ir.text;

import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.DenseResourceAttr;
import dev.sluice.ir.attribute.StringAttr;
import dev.sluice.ir.type.ShapedType;
import dev.sluice.ir.type.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads {@code dense_resource<name>}, and the blobs in {@code {-# ... #-}}. Those come last, so it looks ahead. */
final class ResourceParser {
    private static final String OPEN = "{-#";

    private final TextParser in;
    private final Map<String, StringAttr> blobs = new HashMap<>();
    private boolean scannedAhead;

    ResourceParser(TextParser in) {
        this.in = in;
    }

    /** What follows the keyword. */
    Attribute parseUse(@Nullable Type known) {
        in.expect('<');
        String name = parseKey();
        in.expect('>');
        ShapedType type = DenseParser.parseShapedType(in, known);
        if (!scannedAhead) {
            scannedAhead = true;
            int resume = in.consumed;
            while (!in.atEnd()) {
                if (!acceptMetadata()) {
                    in.skipByteOrString();
                }
            }
            in.advanceTo(resume);
        }
        return DenseResourceAttr.of(type, name, blobs.get(name));
    }

    boolean acceptMetadata() {
        if (!in.accept(OPEN)) {
            return false;
        }
        for (boolean more = in.peek() != '#'; more; more = in.accept(',')) {
            if (!in.accept("dialect_resources")) {
                throw in.expected("'dialect_resources', the only file metadata that is supported");
            }
            in.expect(':');
            in.parseList('{', '}', this::parseDialect);
        }
        in.expect("#-}");
        return true;
    }

    private void parseDialect() {
        if (!in.accept("builtin")) {
            throw in.expected("'builtin', the only dialect whose resources are supported");
        }
        in.expect(':');
        in.parseList('{', '}', this::parseBlob);
    }

    private void parseBlob() {
        String name = parseKey();
        in.expect(':');
        int start = in.pos;
        byte[] blob = DenseParser.parseHexString(in);
        if (blob.length < Integer.BYTES
                || Integer.bitCount(ByteBuffer.wrap(blob)
                                .order(ByteOrder.LITTLE_ENDIAN)
                                .getInt())
                        > 1) {
            throw in.errorAt(
                    start, "a blob must begin with its alignment: a power of two, in four little-endian bytes");
        }
        blobs.put(name, StringAttr.ofBytes(in.context, blob));
    }

    private String parseKey() {
        return in.peek() == '"' ? in.parseString() : in.parseKeyword();
    }
}
