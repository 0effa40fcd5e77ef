package org.minihadoop.yarn.protocol;

import java.net.URI;

/**
 * A file that a NodeManager fetches before it starts a container.
 *
 * @param modifiedMillis must equal the file's modification time, or the container fails
 * @param pattern which entries of a {@link Type#PATTERN} jar to unpack; otherwise empty
 */
public record LocalResource(
        URI location, long size, long modifiedMillis, Type type, Visibility visibility, String pattern) {
    /** What to do with the file once it is fetched. */
    public enum Type {
        ARCHIVE,
        FILE,
        PATTERN
    }

    /** Who may share the fetched copy. */
    public enum Visibility {
        PUBLIC,
        PRIVATE,
        APPLICATION
    }

    /** A plain file for one application's use. */
    public static LocalResource file(URI location, long size, long modifiedMillis) {
        return new LocalResource(location, size, modifiedMillis, Type.FILE, Visibility.APPLICATION, "");
    }
}
