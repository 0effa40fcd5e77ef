package org.minihadoop.dfs.local;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.dfs.fs.BlockLocation;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileInput;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.LocatedFile;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.fs.Umask;
import org.minihadoop.dfs.protocol.ContentSummary;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;
import org.minihadoop.dfs.protocol.Quota;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.protocol.Space;

/**
 * The local disk, for {@code file:} locations. It follows symbolic links, except to delete or rename one, and keeps no
 * checksum files.
 */
public final class LocalFileSystem implements FileSystem {
    /** Hadoop's figure, which decides the size of input splits. */
    private static final long BLOCK_SIZE = 32 << 20;

    private static final String ATTRIBUTES =
            "unix:isDirectory,size,lastModifiedTime,lastAccessTime,mode,owner,group,ino";

    private final Mode umask;

    public LocalFileSystem(Settings settings) {
        umask = Umask.from(settings);
    }

    @Override
    public Location locate(FsPath path) {
        return new Location(Location.FILE, "", path);
    }

    @Override
    public FsPath workingDirectory() {
        return FsPath.parse(System.getProperty("user.dir"));
    }

    @Override
    public FsPath homeDirectory() {
        return workingDirectory().resolve(System.getProperty("user.home"));
    }

    @Override
    public Optional<FileStatus> find(FsPath path) throws IOException {
        try {
            return Optional.of(toStatus(path, Files.readAttributes(local(path), ATTRIBUTES)));
        } catch (IOException e) {
            ClusterException failure = LocalErrors.translate(path, e);
            if (failure.is(ErrorCode.FILE_NOT_FOUND) || failure.is(ErrorCode.PARENT_NOT_DIRECTORY)) {
                return Optional.empty();
            }
            throw failure;
        }
    }

    @Override
    public List<FileStatus> list(FsPath path) throws IOException {
        FileStatus status = status(path);
        if (status.isFile()) {
            return List.of(status);
        }
        List<FileStatus> entries = new ArrayList<>();
        for (Path child : LocalErrors.get(path, () -> FileTrees.children(local(path)))) {
            // As in Hadoop, a link that leads nowhere is left out.
            find(path.child(String.valueOf(child.getFileName()))).ifPresent(entries::add);
        }
        return entries;
    }

    @Override
    public List<LocatedFile> listLocated(FsPath path) throws IOException {
        return list(path).stream()
                .map(entry -> new LocatedFile(entry, blocksOf(entry)))
                .toList();
    }

    @Override
    public List<BlockLocation> blockLocations(FsPath path) throws IOException {
        return blocksOf(status(path));
    }

    @Override
    public ContentSummary contentSummary(FsPath path) throws IOException {
        long length = 0;
        long files = 0;
        long directories = 0;
        for (Deque<FileStatus> open = new ArrayDeque<>(List.of(status(path))); !open.isEmpty(); ) {
            FileStatus next = open.removeLast();
            if (next.isDirectory()) {
                directories++;
                open.addAll(list(next.path()));
            } else {
                files++;
                length += next.length();
            }
        }
        return new ContentSummary(length, files, directories, length, Quota.NONE);
    }

    @Override
    public Space space() throws IOException {
        FileStore disk = Files.getFileStore(local(FsPath.ROOT));
        return new Space(
                disk.getTotalSpace(), disk.getTotalSpace() - disk.getUnallocatedSpace(), disk.getUsableSpace());
    }

    @Override
    public FileInput open(FsPath path) throws IOException {
        if (Files.isDirectory(local(path))) {
            throw new ClusterException(ErrorCode.FILE_NOT_FOUND, "Path is not a file: " + path);
        }
        return LocalErrors.get(path, () -> new LocalInput(path, FileChannel.open(local(path))));
    }

    @Override
    public FileOutput create(FsPath path, CreateOptions options) throws IOException {
        if (options.createParents()) {
            makeDirectories(path.parent(), Mode.DIRECTORY_DEFAULT, ErrorCode.PARENT_NOT_DIRECTORY);
        }
        Set<StandardOpenOption> how = options.overwrite()
                ? Set.of(StandardOpenOption.WRITE, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING)
                : Set.of(StandardOpenOption.WRITE, StandardOpenOption.CREATE_NEW);
        return LocalErrors.get(
                path, () -> new LocalOutput(FileChannel.open(local(path), how, permissions(options.mode())), 0));
    }

    @Override
    public FileOutput append(FsPath path) throws IOException {
        long length = status(path).length();
        return LocalErrors.get(
                path, () -> new LocalOutput(FileChannel.open(local(path), StandardOpenOption.APPEND), length));
    }

    @Override
    public void mkdirs(FsPath path, Mode mode) throws IOException {
        makeDirectories(path, mode, ErrorCode.FILE_EXISTS);
    }

    @Override
    public void rename(FsPath source, FsPath destination) throws IOException {
        LocalErrors.get(source, () -> Files.move(local(source), local(destination)));
    }

    @Override
    public void replace(FsPath source, FsPath destination) throws IOException {
        LocalErrors.get(source, () -> Files.move(local(source), local(destination), StandardCopyOption.ATOMIC_MOVE));
    }

    @Override
    public boolean delete(FsPath path) throws IOException {
        return LocalErrors.get(path, () -> Files.deleteIfExists(local(path)));
    }

    @Override
    public boolean deleteTree(FsPath path) throws IOException {
        if (path.isRoot()) {
            throw new ClusterException(ErrorCode.INVALID_PATH, "The root of the local disk cannot be deleted.");
        }
        boolean existed = Files.exists(local(path), LinkOption.NOFOLLOW_LINKS);
        if (existed) {
            LocalErrors.run(path, () -> FileTrees.delete(local(path)));
        }
        return existed;
    }

    @Override
    public boolean truncate(FsPath path, long length) throws IOException {
        long present = status(path).length();
        if (length < 0 || length > present) {
            throw new ClusterException(
                    ErrorCode.INVALID_ARGUMENT,
                    "Cannot cut " + path + " to " + length + " bytes: it has " + present + ".");
        }
        try (FileChannel file = LocalErrors.get(path, () -> FileChannel.open(local(path), StandardOpenOption.WRITE))) {
            file.truncate(length);
        }
        return true;
    }

    @Override
    public void setMode(FsPath path, Mode mode) throws IOException {
        setAttribute(path, "unix:mode", mode.bits());
    }

    @Override
    public void setOwner(FsPath path, @Nullable String owner, @Nullable String group) throws IOException {
        UserPrincipalLookupService accounts = local(path).getFileSystem().getUserPrincipalLookupService();
        if (owner != null) {
            setAttribute(path, "posix:owner", LocalErrors.get(path, () -> accounts.lookupPrincipalByName(owner)));
        }
        if (group != null) {
            setAttribute(path, "posix:group", LocalErrors.get(path, () -> accounts.lookupPrincipalByGroupName(group)));
        }
    }

    @Override
    public void setTimes(FsPath path, long modifiedMillis, long accessedMillis) throws IOException {
        if (modifiedMillis >= 0) {
            setAttribute(path, "lastModifiedTime", FileTime.fromMillis(modifiedMillis));
        }
        if (accessedMillis >= 0) {
            setAttribute(path, "lastAccessTime", FileTime.fromMillis(accessedMillis));
        }
    }

    @Override
    public boolean setReplication(FsPath path, int replication) {
        return false;
    }

    private void makeDirectories(FsPath path, Mode mode, ErrorCode ifFile) throws IOException {
        if (Files.isDirectory(local(path))) {
            return;
        }
        makeDirectories(path.parent(), Mode.DIRECTORY_DEFAULT, ErrorCode.PARENT_NOT_DIRECTORY);
        try {
            Files.createDirectory(local(path), permissions(mode));
        } catch (FileAlreadyExistsException e) {
            if (!Files.isDirectory(local(path))) {
                throw new ClusterException(ifFile, path + " is not a directory", e);
            }
        } catch (IOException e) {
            throw LocalErrors.translate(path, e);
        }
    }

    private FileAttribute<?> permissions(Mode mode) {
        Mode masked = new Mode(mode.without(umask).bits() & ~Mode.STICKY);
        return PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(masked.toString()));
    }

    private static void setAttribute(FsPath path, String name, Object value) throws IOException {
        LocalErrors.get(path, () -> Files.setAttribute(local(path), name, value));
    }

    private static Path local(FsPath path) {
        return Path.of(path.toString());
    }

    private static List<BlockLocation> blocksOf(FileStatus file) {
        return file.length() == 0
                ? List.of()
                : List.of(new BlockLocation(
                        0, file.length(), List.of("localhost"), List.of(ReplicaLocation.DEFAULT_RACK)));
    }

    private static FileStatus toStatus(FsPath path, Map<String, Object> attributes) {
        Function<String, Object> read = name -> Objects.requireNonNull(attributes.get(name));
        boolean isDirectory = (Boolean) read.apply("isDirectory");
        return new FileStatus(
                path,
                isDirectory,
                isDirectory ? 0 : (Long) read.apply("size"),
                isDirectory ? 0 : 1,
                isDirectory ? 0 : BLOCK_SIZE,
                ((FileTime) read.apply("lastModifiedTime")).toMillis(),
                ((FileTime) read.apply("lastAccessTime")).toMillis(),
                new Mode((Integer) read.apply("mode") & Mode.ALL_BITS),
                ((UserPrincipal) read.apply("owner")).getName(),
                ((UserPrincipal) read.apply("group")).getName(),
                (Long) read.apply("ino"),
                -1);
    }
}
