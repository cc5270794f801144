package dev.sluice.ir.attribute;

import dev.sluice.ir.Context;
import dev.sluice.ir.Interned;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where an operation or value comes from. */
public abstract sealed class Location extends Attribute implements LocationOrigin {
    private Location(Context context, int contentHash) {
        super(context, contentHash);
    }

    public static Location unknown(Context context) {
        return context.intern(new Unknown(context));
    }

    public static FileRange file(Context context, String name, int line, int column) {
        return range(context, name, line, column, line, column);
    }

    public static FileRange range(Context context, String name, int line, int column, int endLine, int endColumn) {
        return context.intern(new FileRange(context, name, line, column, endLine, endColumn));
    }

    public static CallSite callSite(Location callee, Location caller) {
        return callee.context().intern(new CallSite(callee.context(), callee, caller));
    }

    public static Name named(String name, Location child) {
        return child.context().intern(new Name(child.context(), name, child));
    }

    /** Several places as one. Unknown and repeated ones are dropped, and one alone without metadata is itself. */
    public static Location fused(Context context, List<? extends Location> locations, @Nullable Attribute metadata) {
        Set<Location> parts = new LinkedHashSet<>();
        for (Location location : locations) {
            if (location instanceof Fused fused && fused.metadata == metadata) {
                parts.addAll(fused.locations);
            } else if (!(location instanceof Unknown)) {
                parts.add(location);
            }
        }
        if (parts.isEmpty()) {
            parts.add(unknown(context));
        }
        if (parts.size() == 1 && metadata == null) {
            return parts.iterator().next();
        }
        return context.intern(new Fused(context, List.copyOf(parts), metadata));
    }

    /** The first place in a file that this names, if it names any. */
    public abstract @Nullable FileRange filePosition();

    @Override
    public final Location locate(int offset) {
        return this;
    }

    /** No known place. */
    public static final class Unknown extends Location {
        private Unknown(Context context) {
            super(context, -104);
        }

        @Override
        public @Nullable FileRange filePosition() {
            return null;
        }

        @Override
        protected boolean sameAs(Interned other) {
            return other instanceof Unknown;
        }
    }

    /** A point or a range in a file. Lines and columns count from 1. */
    public static final class FileRange extends Location {
        private final String file;
        private final int line;
        private final int column;
        private final int endLine;
        private final int endColumn;

        private FileRange(Context context, String file, int line, int column, int endLine, int endColumn) {
            super(context, (file.hashCode() + line) * 8191 + column + 127 * (endColumn - column + endLine - line));
            this.file = file;
            this.line = line;
            this.column = column;
            this.endLine = endLine;
            this.endColumn = endColumn;
        }

        @Override
        public FileRange filePosition() {
            return this;
        }

        public String file() {
            return file;
        }

        public int line() {
            return line;
        }

        public int column() {
            return column;
        }

        public int endLine() {
            return endLine;
        }

        public int endColumn() {
            return endColumn;
        }

        @Override
        protected boolean sameAs(Interned other) {
            return other instanceof FileRange that
                    && file.equals(that.file)
                    && line == that.line
                    && column == that.column
                    && endLine == that.endLine
                    && endColumn == that.endColumn;
        }
    }

    /** A place in code that was inlined at another. */
    public static final class CallSite extends Location {
        private final Location callee;
        private final Location caller;

        private CallSite(Context context, Location callee, Location caller) {
            super(context, 131071 * callee.hashCode() + caller.hashCode());
            this.callee = callee;
            this.caller = caller;
        }

        @Override
        public @Nullable FileRange filePosition() {
            FileRange inner = callee.filePosition();
            return inner != null ? inner : caller.filePosition();
        }

        public Location callee() {
            return callee;
        }

        public Location caller() {
            return caller;
        }

        @Override
        protected boolean sameAs(Interned other) {
            return other instanceof CallSite that && callee == that.callee && caller == that.caller;
        }
    }

    /** A place with a name; the place may be unknown. */
    public static final class Name extends Location {
        private final String name;
        private final Location child;

        private Name(Context context, String name, Location child) {
            super(context, 31 * name.hashCode() + child.hashCode());
            this.name = name;
            this.child = child;
        }

        @Override
        public @Nullable FileRange filePosition() {
            return child.filePosition();
        }

        public String name() {
            return name;
        }

        public Location child() {
            return child;
        }

        @Override
        protected boolean sameAs(Interned other) {
            return other instanceof Name that && name.equals(that.name) && child == that.child;
        }
    }

    /** Several places at once. */
    public static final class Fused extends Location {
        private final List<Location> locations;
        private final @Nullable Attribute metadata;

        private Fused(Context context, List<Location> locations, @Nullable Attribute metadata) {
            super(context, 31 * locations.hashCode() + Objects.hashCode(metadata));
            this.locations = locations;
            this.metadata = metadata;
        }

        @Override
        public @Nullable FileRange filePosition() {
            for (Location location : locations) {
                FileRange position = location.filePosition();
                if (position != null) {
                    return position;
                }
            }
            return null;
        }

        public List<Location> locations() {
            return locations;
        }

        public @Nullable Attribute metadata() {
            return metadata;
        }

        @Override
        protected boolean sameAs(Interned other) {
            return other instanceof Fused that && locations.equals(that.locations) && metadata == that.metadata;
        }
    }
}
