package dev.sluice.ir.text;

import dev.sluice.ir.Interned;
import dev.sluice.ir.attribute.Attribute;
import dev.sluice.ir.attribute.Location;
import java.util.ArrayList;
import java.util.List;

/** Reads locations. */
final class LocationParser {
    private LocationParser() {}

    /** What follows {@code loc}. A trailing location may be an alias that is defined further down. */
    static Location parse(TextParser in, boolean trailing) {
        in.expect('(');
        int start = in.pos;
        Word alias = trailing && in.peek() == '#' ? in.peekPrefixed() : null;
        Location location = alias != null && alias.text().indexOf('.') < 0
                ? checked(in, start, in.aliases.parseUse(alias, true))
                : parseInner(in);
        in.expect(')');
        return location;
    }

    private static Location checked(TextParser in, int start, Interned item) {
        if (item instanceof Location location) {
            return location;
        }
        throw in.errorAt(start, "expected a location, but found " + item);
    }

    private static Location parseInner(TextParser in) {
        in.enter();
        Location location;
        if (in.peek() == '#') {
            location = checked(in, in.pos, in.parseAttribute());
        } else if (in.peek() == '"') {
            location = parseFileOrName(in);
        } else if (in.accept("unknown")) {
            location = Location.unknown(in.context);
        } else if (in.accept("callsite")) {
            in.expect('(');
            Location callee = parseInner(in);
            in.expect("at");
            location = Location.callSite(callee, parseInner(in));
            in.expect(')');
        } else if (in.accept("fused")) {
            location = parseFused(in);
        } else {
            throw in.expected("a location");
        }
        in.leave();
        return location;
    }

    private static Location parseFileOrName(TextParser in) {
        String name = in.parseString();
        if (in.accept('(')) {
            Location child = parseInner(in);
            in.expect(')');
            return Location.named(name, child);
        }
        if (!in.accept(':')) {
            return Location.named(name, Location.unknown(in.context));
        }
        int line = parseCoordinate(in);
        if (!in.accept(':')) {
            return Location.file(in.context, name, line, 0);
        }
        int column = parseCoordinate(in);
        if (!in.accept("to")) {
            return Location.file(in.context, name, line, column);
        }
        int endLine = in.peek() == ':' ? line : parseCoordinate(in);
        in.expect(':');
        return Location.range(in.context, name, line, column, endLine, parseCoordinate(in));
    }

    private static int parseCoordinate(TextParser in) {
        int start = in.pos;
        long value = in.parseInteger();
        if (value < 0 || value > Integer.MAX_VALUE) {
            throw in.errorAt(start, "the line or column is out of range");
        }
        return (int) value;
    }

    private static Location parseFused(TextParser in) {
        Attribute metadata = null;
        if (in.accept('<')) {
            metadata = in.parseAttribute();
            in.expect('>');
        }
        List<Location> parts = new ArrayList<>();
        in.expect('[');
        while (parts.isEmpty() ? in.peek() != ']' : in.accept(',')) {
            parts.add(parseInner(in));
        }
        in.expect(']');
        return Location.fused(in.context, parts, metadata);
    }
}
