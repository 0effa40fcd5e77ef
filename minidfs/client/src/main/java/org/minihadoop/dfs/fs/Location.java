package org.minihadoop.dfs.fs;

import java.nio.file.Path;
import java.util.Locale;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.dfs.protocol.FsPath;

/**
 * The full name of a file: {@code hdfs://host:8020/logs/a b%} or {@code file:/tmp/x}. As with Hadoop's paths, and
 * unlike a URI, nothing in it is escaped.
 *
 * @param authority {@code host:port}, or empty for the local disk
 */
public record Location(String scheme, String authority, FsPath path) {
    public static final String HDFS = "hdfs";
    public static final String FILE = "file";

    /**
     * Text split into its parts, any of which may be empty. Only a name followed by ":/" is a scheme, so that
     * {@code 12:00.log} is a relative path.
     */
    public record Parts(String scheme, String authority, String path) {
        public static Parts of(String text) {
            int slash = text.indexOf('/');
            boolean hasScheme = slash > 1 && text.charAt(slash - 1) == ':' && isScheme(text.substring(0, slash - 1));
            if (!hasScheme) {
                return new Parts("", "", text);
            }
            String scheme = text.substring(0, slash - 1).toLowerCase(Locale.ROOT);
            if (!text.startsWith("//", slash)) {
                return new Parts(scheme, "", text.substring(slash));
            }
            int pathStart = text.indexOf('/', slash + 2);
            return pathStart < 0
                    ? new Parts(scheme, text.substring(slash + 2), "")
                    : new Parts(scheme, text.substring(slash + 2, pathStart), text.substring(pathStart));
        }

        private static boolean isScheme(String name) {
            for (int i = 0; i < name.length(); i++) {
                char letter = Character.toLowerCase(name.charAt(i));
                boolean fits = (letter >= 'a' && letter <= 'z') || (i > 0 && "0123456789+-.".indexOf(letter) >= 0);
                if (!fits) {
                    return false;
                }
            }
            return true;
        }
    }

    /** Reads what {@link #toString} writes. Text from a user, which may be relative, is for {@code FileSystems}. */
    public static Location parse(String text) {
        Parts parts = Parts.of(text);
        if (parts.scheme().isEmpty()) {
            throw new BadInputException(
                    "'" + text + "' names no file system: write it as hdfs://host:port/path or file:///path.");
        }
        return new Location(parts.scheme(), parts.authority(), FsPath.ROOT.resolve(parts.path()));
    }

    public static Location local(Path path) {
        return new Location(FILE, "", FsPath.parse(path.toAbsolutePath().toString()));
    }

    public boolean isLocal() {
        return scheme.equals(FILE);
    }

    public Location withPath(FsPath newPath) {
        return new Location(scheme, authority, newPath);
    }

    public Location child(String name) {
        return withPath(path.child(name));
    }

    @Override
    public String toString() {
        return scheme + (authority.isEmpty() ? ":" : "://" + authority) + path;
    }
}
