package org.minihadoop.mapreduce.engine.stored;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.dfs.client.FileSystems;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;

/** A path together with its file system. */
public record StoredPath(FileSystem files, FsPath path) {
    public static StoredPath of(FileSystems fileSystems, String text) throws IOException {
        Location location = fileSystems.resolve(text);
        return new StoredPath(fileSystems.get(location), location.path());
    }

    public StoredPath child(String name) {
        return new StoredPath(files, path.child(name));
    }

    public StoredPath resolve(String relative) {
        return new StoredPath(files, path.resolve(relative));
    }

    public StoredPath parent() {
        return new StoredPath(files, path.parent());
    }

    public boolean exists() throws IOException {
        return files.exists(path);
    }

    public Optional<FileStatus> status() throws IOException {
        return files.find(path);
    }

    public List<FileStatus> list() throws IOException {
        return files.list(path);
    }

    /** As {@link #list}, but a directory that does not exist has none. */
    public List<FileStatus> entries() throws IOException {
        return exists() ? list() : List.of();
    }

    public byte[] read() throws IOException {
        return files.readAllBytes(path);
    }

    public void write(byte[] contents) throws IOException {
        files.write(path, contents);
    }

    public void copyFrom(Path local) throws IOException {
        try (FileChannel in = FileChannel.open(local);
                FileOutput out = files.create(path, CreateOptions.OVERWRITE)) {
            out.transferFrom(in);
        }
    }

    public void createDirectories() throws IOException {
        files.mkdirs(path);
    }

    /** With exactly this mode, whatever the umask. */
    public void createDirectory(Mode mode) throws IOException {
        files.mkdirs(path, mode);
        files.setMode(path, mode);
    }

    /** The destination's parent must exist, and it must not. */
    public void renameTo(StoredPath destination) throws IOException {
        files.rename(path, destination.path);
    }

    /** Removes a file or a whole tree, if it is there. */
    public void delete() throws IOException {
        files.deleteTree(path);
    }

    public URI toUri() {
        Location location = files.locate(path);
        try {
            return new URI(
                    location.scheme(), location.isLocal() ? null : location.authority(), path.toString(), null, null);
        } catch (URISyntaxException e) {
            throw new BadInputException(location + " cannot be named to a NodeManager: " + e.getReason() + ".");
        }
    }

    @Override
    public String toString() {
        return files.locate(path).toString();
    }
}
