package dev.sluice.transform.pass;

import dev.sluice.ir.attribute.Location;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** A compiled form of one module for one chip. */
public final class Artifact {
    private final String module;
    private final String chip;
    private final String extension;
    private final boolean text;
    private final byte[] bytes;
    private final Location location;

    private Artifact(String module, String chip, String extension, boolean text, byte[] bytes, Location location) {
        this.module = module;
        this.chip = chip;
        this.extension = extension;
        this.text = text;
        this.bytes = bytes;
        this.location = location;
    }

    /** UTF-8 text. The extension has no dot, and the location is the module's. */
    public static Artifact text(String module, String chip, String extension, byte[] bytes, Location location) {
        return new Artifact(module, chip, extension, true, bytes, location);
    }

    public static Artifact binary(String module, String chip, String extension, byte[] bytes, Location location) {
        return new Artifact(module, chip, extension, false, bytes, location);
    }

    public String module() {
        return module;
    }

    public String chip() {
        return chip;
    }

    public String extension() {
        return extension;
    }

    public boolean isText() {
        return text;
    }

    /** The bytes themselves, which must not be changed. */
    public byte[] bytes() {
        return bytes;
    }

    public String text() {
        if (!text) {
            throw new IllegalStateException(fileName() + " is not text");
        }
        return new String(bytes, StandardCharsets.UTF_8);
    }

    public Location location() {
        return location;
    }

    /** {@code MODULE.CHIP.EXTENSION}. The module's name comes from the input, and may hold any character. */
    public String fileName() {
        return module + "." + chip + "." + extension;
    }

    /** A module may have any name. Percent-encoding keeps it within a folder, visible, and distinct from all others. */
    public static String escape(String name) {
        StringBuilder safe = new StringBuilder();
        for (byte b : name.getBytes(StandardCharsets.UTF_8)) {
            boolean plain = (b > 0 && Character.isLetterOrDigit(b))
                    || b == '_'
                    || b == '$'
                    || (!safe.isEmpty() && (b == '.' || b == '-' || b == '+'));
            if (plain) {
                safe.append((char) b);
            } else {
                safe.append('%').append(HexFormat.of().withUpperCase().toHexDigits(b));
            }
        }
        return safe.toString();
    }

    @Override
    public String toString() {
        return fileName();
    }
}
