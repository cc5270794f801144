package dev.sluice.host.support;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Enough about a file to tell that it has been written or replaced. */
public record FileStamp(String text) {
    public static FileStamp of(Path file) {
        try {
            BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileStamp(found.lastModifiedTime() + " " + found.size() + " " + found.fileKey());
        } catch (IOException absent) {
            return new FileStamp("");
        }
    }
}
