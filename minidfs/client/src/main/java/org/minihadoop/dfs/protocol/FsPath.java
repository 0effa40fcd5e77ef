package org.minihadoop.dfs.protocol;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.BadInputException;

/** An absolute path with no empty, "." or ".." name in it. It is plain text: nothing in it is ever escaped. */
public final class FsPath implements Comparable<FsPath> {
    public static final FsPath ROOT = new FsPath("/");

    private final String text;

    private FsPath(String text) {
        this.text = text;
    }

    /** Reads an absolute path, dropping spare slashes and "." and following "..". */
    public static FsPath parse(String text) {
        if (!text.startsWith("/")) {
            throw new BadInputException("The path '" + text + "' is not absolute: start it with a slash.");
        }
        return ROOT.resolve(text);
    }

    /** The path that text means when this is the working directory. As in Unix, the root is its own parent. */
    public FsPath resolve(String other) {
        if (other.indexOf('\0') >= 0) {
            throw new BadInputException("A path cannot hold the NUL character.");
        }
        StringBuilder resolved = new StringBuilder(isRoot() || other.startsWith("/") ? "" : text);
        for (String name : other.split("/", -1)) {
            if (name.equals("..")) {
                resolved.setLength(Math.max(0, resolved.lastIndexOf("/")));
            } else if (!name.isEmpty() && !name.equals(".")) {
                resolved.append('/').append(name);
            }
        }
        return resolved.isEmpty() ? ROOT : new FsPath(resolved.toString());
    }

    /** An entry of this directory. Unlike {@link #resolve}, it refuses a name that would lead anywhere else. */
    public FsPath child(String name) {
        if (name.isEmpty() || name.equals(".") || name.equals("..") || name.contains("/") || name.contains("\0")) {
            throw new BadInputException("'" + name + "' cannot be the name of a file.");
        }
        return new FsPath(isRoot() ? "/" + name : text + "/" + name);
    }

    public boolean isRoot() {
        return text.length() == 1;
    }

    /** The last name; empty for the root. */
    public String name() {
        return text.substring(text.lastIndexOf('/') + 1);
    }

    /** The root is its own parent. */
    public FsPath parent() {
        int slash = text.lastIndexOf('/');
        return slash == 0 ? ROOT : new FsPath(text.substring(0, slash));
    }

    /** The names from the root down; none for the root. */
    public List<String> names() {
        return isRoot() ? List.of() : List.of(text.substring(1).split("/", -1));
    }

    /** Whether this is the other path or lies under it. */
    public boolean startsWith(FsPath other) {
        return other.isRoot() || equals(other) || text.startsWith(other.text + "/");
    }

    @Override
    public int compareTo(FsPath other) {
        return text.compareTo(other.text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FsPath path && text.equals(path.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    @Override
    public String toString() {
        return text;
    }
}
