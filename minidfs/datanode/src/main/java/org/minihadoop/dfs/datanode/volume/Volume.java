package org.minihadoop.dfs.datanode.volume;

import static java.nio.file.StandardOpenOption.READ;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.common.storage.StorageFile;
import org.minihadoop.dfs.datanode.format.ReplicaName;

/** One data directory: its replicas' files, by name. A replica stays in one directory, so each change is one rename. */
public final class Volume implements Closeable {
    // Blocks that are written together have neighbouring ids, and so share a directory and its syncs.
    private static final int IDS_PER_RUN = 1024;
    private static final int DIRECTORIES = 256;

    private final Storage storage;
    private final Path root;
    private final Path blocks;
    private final VolumeSpace space;
    private final Map<Integer, BlockDirectory> directories = new ConcurrentHashMap<>();
    private final Path probePath;
    // Opened and filled beforehand, so that a lack of descriptors or of space is not taken for a broken disk.
    private final StorageFile probe;

    Volume(Storage storage, Path root, long reservedBytes) throws IOException {
        this.storage = storage;
        this.root = root;
        this.blocks = root.resolve("blocks");
        this.space = new VolumeSpace(root, reservedBytes);
        this.probePath = root.resolve("probe");
        storage.createDirectory(blocks);
        if (!Files.exists(probePath)) {
            storage.replace(probePath, new byte[1]);
        }
        this.probe = storage.open(probePath);
    }

    public Path root() {
        return root;
    }

    public VolumeSpace space() {
        return space;
    }

    public Path pathOf(ReplicaName name) {
        return directoryOf(name.blockId()).path().resolve(name.toString());
    }

    /** The replicas here. Files of other names, or in the wrong directory, are not ours to touch. */
    public List<ReplicaName> list() throws IOException {
        List<ReplicaName> names = new ArrayList<>();
        for (Path directory : FileTrees.children(blocks)) {
            if (Files.isDirectory(directory)) {
                try (DirectoryStream<Path> files = Files.newDirectoryStream(directory)) {
                    for (Path file : files) {
                        ReplicaName.parse(file.getFileName().toString())
                                .filter(name ->
                                        directoryOf(name.blockId()).path().equals(directory))
                                .ifPresent(names::add);
                    }
                } catch (DirectoryIteratorException broken) {
                    throw new UncheckedIOException(broken.getCause());
                }
            }
        }
        return names;
    }

    public StorageFile create(ReplicaName name) throws IOException {
        directoryOf(name.blockId()).create();
        return storage.create(pathOf(name));
    }

    public StorageFile openToWrite(ReplicaName name) throws IOException {
        return storage.open(pathOf(name));
    }

    public FileChannel openToRead(ReplicaName name) throws IOException {
        return FileChannel.open(pathOf(name), READ);
    }

    /** Durable only after {@link #syncName}. */
    public void rename(ReplicaName from, ReplicaName to) throws IOException {
        storage.rename(pathOf(from), pathOf(to));
    }

    public void syncName(ReplicaName name) throws IOException {
        directoryOf(name.blockId()).sync();
    }

    /** Not synced: a replica that comes back after a power cut is reported, and deleted again. */
    public void delete(ReplicaName name) throws IOException {
        storage.delete(pathOf(name));
    }

    /** Moves a replica to where it is neither served nor deleted, and says where that is. */
    public Path quarantine(ReplicaName name) throws IOException {
        Path quarantine = root.resolve("quarantine");
        storage.createDirectories(quarantine);
        Path target = quarantine.resolve(name.toString());
        storage.rename(pathOf(name), target);
        storage.syncDirectory(quarantine);
        return target;
    }

    @Override
    public void close() throws IOException {
        probe.close();
    }

    @Override
    public String toString() {
        return root.toString();
    }

    /** Whether the directory is still there to be written. It touches no disk, so it is cheap to ask. */
    boolean isReachable() {
        return Files.isWritable(blocks) && Files.exists(probePath);
    }

    synchronized void probe() throws IOException {
        // A file system that never writes in place cannot even do this when it is full.
        if (root.toFile().getUsableSpace() > 0) {
            probe.write(ByteBuffer.allocate(1), 0);
            probe.sync();
        }
    }

    private BlockDirectory directoryOf(long blockId) {
        return directories.computeIfAbsent(
                Math.floorMod(blockId / IDS_PER_RUN, DIRECTORIES),
                number -> new BlockDirectory(storage, blocks.resolve(number.toString())));
    }
}
