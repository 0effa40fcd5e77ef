package org.minihadoop.yarn.nodemanager.localization;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.Map;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.logging.PlainText;
import org.minihadoop.common.storage.FileTrees;

/**
 * Writes an archive's entries into one new folder and nowhere else. Symbolic links are made last, so that nothing is
 * ever written through one.
 */
final class Unpacker {
    static final String LIMIT_KEY = "minihadoop.nodemanager.localizer.largest-unpacked";

    private static final int MOST_ENTRIES = 1_000_000;

    private final Path root;
    private final long mostBytes;
    private final Map<Path, Path> symbolicLinks = new LinkedHashMap<>();
    private final byte[] buffer = new byte[128 * 1024];
    private long bytes;
    private int entries;

    Unpacker(Path root, long mostBytes) throws IOException {
        this.root = Files.createDirectory(root).toRealPath();
        this.mostBytes = mostBytes;
    }

    /** Containers share the copy, so it is read-only; as in Hadoop, any file may be run. */
    static void protect(Path file) throws IOException {
        Files.setPosixFilePermissions(
                file, EnumSet.of(PosixFilePermission.OWNER_READ, PosixFilePermission.OWNER_EXECUTE));
    }

    void directory(String name) throws IOException {
        Files.createDirectories(place(name));
    }

    void file(String name, InputStream contents) throws IOException {
        Path file = vacate(place(name));
        try (OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW)) {
            for (int count = contents.read(buffer); count >= 0; count = contents.read(buffer)) {
                bytes += count;
                if (bytes > mostBytes) {
                    throw new ClusterException(
                            ErrorCode.LIMIT_EXCEEDED,
                            "it unpacks to more than " + mostBytes + " bytes. Raise " + LIMIT_KEY + ".");
                }
                out.write(buffer, 0, count);
            }
        }
        protect(file);
    }

    void hardLink(String name, String existingName) throws IOException {
        Files.createLink(vacate(place(name)), place(existingName));
    }

    void symbolicLink(String name, String target) throws IOException {
        Path link = place(name);
        if (link.equals(root)) {
            throw escapes(name);
        }
        Files.createDirectories(FileTrees.parentOf(link));
        symbolicLinks.put(link, Path.of(target));
    }

    /** Every link's parent is a real folder by now, so a link that would stand in for one is refused as existing. */
    void finish() throws IOException {
        for (Map.Entry<Path, Path> link : symbolicLinks.entrySet()) {
            Files.createSymbolicLink(link.getKey(), link.getValue());
        }
    }

    private Path place(String name) throws ClusterException {
        if (++entries > MOST_ENTRIES) {
            throw new ClusterException(
                    ErrorCode.LIMIT_EXCEEDED, "it has more than " + MOST_ENTRIES + " entries. Split it.");
        }
        Path path = root.resolve(name).normalize();
        if (!path.startsWith(root)) {
            throw escapes(name);
        }
        return path;
    }

    /** Of two entries with one name the later wins, as with tar. */
    private Path vacate(Path file) throws IOException {
        if (file.equals(root)) {
            throw escapes(".");
        }
        Files.createDirectories(FileTrees.parentOf(file));
        Files.deleteIfExists(file);
        return file;
    }

    private static ClusterException escapes(String name) {
        return new ClusterException(
                ErrorCode.ACCESS_DENIED,
                "its entry '" + PlainText.escape(name)
                        + "' would land outside its folder. Pack it with relative names.");
    }
}
