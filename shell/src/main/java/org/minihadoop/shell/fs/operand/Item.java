package org.minihadoop.shell.fs.operand;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.client.DfsFileSystem;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;

/**
 * A path that a command works on.
 *
 * @param shown its name in output, which is relative, absolute or a URI as the user's operand was
 * @param found empty if nothing is there
 */
public record Item(FileSystem files, FsPath path, String shown, Optional<FileStatus> found) {
    /** Characters that a URI spells with a percent sign, as it does control characters and the space. */
    private static final String ESCAPED = "\"#%<>?[\\]^`{|}";

    /** Hadoop's order, which is that of the paths as URIs. It decides the order of a glob's files in a merge too. */
    public static int compare(Item first, Item second) {
        String left = first.path.toString();
        String right = second.path.toString();
        for (int i = 0; i < Math.min(left.length(), right.length()); i++) {
            if (left.charAt(i) != right.charAt(i)) {
                return Long.compare(rank(left.charAt(i)), rank(right.charAt(i)));
            }
        }
        return left.length() - right.length();
    }

    private static long rank(char character) {
        long leading = character <= ' ' || ESCAPED.indexOf(character) >= 0 ? '%' : character;
        return (leading << Character.SIZE) + character;
    }

    public boolean exists() {
        return found.isPresent();
    }

    public boolean isDirectory() {
        return found.isPresent() && found.get().isDirectory();
    }

    public FileStatus status() throws ClusterException {
        if (found.isEmpty()) {
            throw failure(Reason.MISSING);
        }
        return found.get();
    }

    /** The status, which must be a file's. */
    public FileStatus fileStatus() throws ClusterException {
        if (status().isDirectory()) {
            throw failure(Reason.IS_DIRECTORY);
        }
        return status();
    }

    public FileInput open(boolean verifyChecksums) throws IOException {
        FsPath file = fileStatus().path();
        return !verifyChecksums && files instanceof DfsFileSystem distributed
                ? distributed.openUnverified(file)
                : files.open(file);
    }

    /** Says what was being changed if the change fails. */
    public void changing(String what, FileRun.Step change) throws IOException {
        try {
            change.run();
        } catch (ClusterException e) {
            throw new ClusterException(e.code(), "changing " + what + " of '" + shown + "': " + e.getMessage(), e);
        }
    }

    public Location location() {
        return files.locate(path);
    }

    public boolean isOnSameFileSystemAs(Item other) {
        return location().equals(other.files.locate(path));
    }

    public Path localPath() {
        return Path.of(path.toString());
    }

    /** For what only a cluster's file system can do. */
    public DfsFileSystem distributed() throws ClusterException {
        if (files instanceof DfsFileSystem distributed) {
            return distributed;
        }
        throw failure("Only HDFS supports this command");
    }

    public List<Item> children() throws IOException {
        List<Item> children = new ArrayList<>();
        for (FileStatus entry : files.list(path)) {
            children.add(child(entry.name(), Optional.of(entry)));
        }
        return children;
    }

    public List<Item> sortedChildren() throws IOException {
        List<Item> children = children();
        children.sort(Item::compare);
        return children;
    }

    public Item child(String name, Optional<FileStatus> status) {
        String prefix = shown.equals(".") ? "" : shown.endsWith("/") ? shown : shown + "/";
        return new Item(files, path.child(name), prefix + name, status);
    }

    /** Where a source goes if this is given as its destination: inside a directory, else here. */
    public Item placeFor(String sourceName) throws IOException {
        return isDirectory() && !sourceName.isEmpty() ? child(sourceName, files.find(path.child(sourceName))) : this;
    }

    /** Refuses a new path whose directory is missing. A name that ends as a directory's does must itself exist. */
    public void requireParent() throws IOException {
        String lastName = shown.substring(shown.lastIndexOf('/') + 1);
        if (!exists() && (List.of("", ".", "..").contains(lastName) || !files.exists(path.parent()))) {
            throw failure(Reason.MISSING + ": `" + location().scheme() + "://"
                    + location().authority() + path + "'");
        }
    }

    /** In the form that scripts written for Hadoop match on. */
    public ClusterException failure(String reason) {
        return Reason.failure(shown, reason);
    }
}
