package org.minihadoop.dfs.fs;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.protocol.ContentSummary;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.protocol.Space;

/**
 * A tree of files, on a cluster or on the local disk. Any number of threads may share one.
 *
 * <p>Failures are {@link ClusterException}s, with the same codes on every file system: {@link
 * ErrorCode#FILE_NOT_FOUND}, {@link ErrorCode#FILE_EXISTS}, {@link ErrorCode#ACCESS_DENIED} and so on.
 */
public interface FileSystem {
    /** The full name of a path on this file system. */
    Location locate(FsPath path);

    /** Where relative paths start: the user's home on a cluster, and the process's directory on the local disk. */
    FsPath workingDirectory();

    FsPath homeDirectory();

    /** Empty if nothing is there. */
    Optional<FileStatus> find(FsPath path) throws IOException;

    default FileStatus status(FsPath path) throws IOException {
        Optional<FileStatus> status = find(path);
        if (status.isEmpty()) {
            throw notFound(path);
        }
        return status.get();
    }

    default boolean exists(FsPath path) throws IOException {
        return find(path).isPresent();
    }

    /** A directory's entries, in order of name. A file lists as itself. */
    List<FileStatus> list(FsPath path) throws IOException;

    /** As {@link #list}, with each file's blocks, in far fewer calls than asking for them file by file. */
    List<LocatedFile> listLocated(FsPath path) throws IOException;

    /** What a {@link Glob} pattern matches, in order of path. A relative one starts at the working directory. */
    default List<FileStatus> glob(String pattern) throws IOException {
        return Glob.find(this, pattern);
    }

    /** Where the blocks of a file lie. A local file is one block, on localhost. */
    List<BlockLocation> blockLocations(FsPath path) throws IOException;

    ContentSummary contentSummary(FsPath path) throws IOException;

    Space space() throws IOException;

    FileInput open(FsPath path) throws IOException;

    /** Makes a new file, and any parents that it lacks. */
    default FileOutput create(FsPath path) throws IOException {
        return create(path, CreateOptions.NEW);
    }

    FileOutput create(FsPath path, CreateOptions options) throws IOException;

    FileOutput append(FsPath path) throws IOException;

    default byte[] readAllBytes(FsPath path) throws IOException {
        try (FileInput in = open(path)) {
            return in.readAllBytes();
        }
    }

    /** Makes or replaces a file. */
    default void write(FsPath path, byte[] content) throws IOException {
        try (FileOutput out = create(path, CreateOptions.OVERWRITE)) {
            out.write(content);
        }
    }

    /** Makes a directory and any parents that it lacks. One that is already there is no failure. */
    default void mkdirs(FsPath path) throws IOException {
        mkdirs(path, Mode.DIRECTORY_DEFAULT);
    }

    /** The umask applies to the mode. */
    void mkdirs(FsPath path, Mode mode) throws IOException;

    /** Moves a file or tree, in one step, to exactly this path. Its parent must exist, and it must not. */
    void rename(FsPath source, FsPath destination) throws IOException;

    /** As {@link #rename}, but a file may take the place of a file, and a directory that of an empty directory. */
    void replace(FsPath source, FsPath destination) throws IOException;

    /** Removes a file or an empty directory. False if nothing was there. */
    boolean delete(FsPath path) throws IOException;

    /** Removes a file or a whole tree. False if nothing was there. */
    boolean deleteTree(FsPath path) throws IOException;

    /** Cuts a file short. False if its last block is still being cut, and the file stays open until that is done. */
    boolean truncate(FsPath path, long length) throws IOException;

    void setMode(FsPath path, Mode mode) throws IOException;

    /** Null leaves the owner or the group as it is. */
    void setOwner(FsPath path, @Nullable String owner, @Nullable String group) throws IOException;

    /** -1 leaves a time as it is. */
    void setTimes(FsPath path, long modifiedMillis, long accessedMillis) throws IOException;

    /** False where there is nothing to replicate: for a directory, and on the local disk. */
    boolean setReplication(FsPath path, int replication) throws IOException;

    static ClusterException notFound(FsPath path) {
        return new ClusterException(ErrorCode.FILE_NOT_FOUND, "File does not exist: " + path);
    }
}
