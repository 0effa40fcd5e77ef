package org.minihadoop.testkit;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.BooleanSupplier;
import org.minihadoop.common.storage.Storage;
import org.minihadoop.common.storage.StorageFile;

/**
 * Real files whose power a test can cut: {@link #cut}, stop the daemon, {@link #restore}, start it again. What was not
 * synced is then gone, directory entries included. Files written past this storage are left as they are. It keeps
 * copies of changed files in memory, so it is for small ones.
 */
public final class PowerCutStorage implements Storage {
    private final Storage disk = Storage.disk();
    private final UnsyncedNames names = new UnsyncedNames();
    private final Map<Object, TrackedFile> files = new LinkedHashMap<>();
    private long operationsLeft = Long.MAX_VALUE;

    /** From now on every operation fails, and changes nothing. */
    public void cut() {
        cutAfter(0);
    }

    /** Cuts the power once so many more operations have succeeded. */
    public synchronized void cutAfter(long operations) {
        operationsLeft = operations;
    }

    /** Brings the power back, with nothing left that was not synced. */
    public void restore() throws IOException {
        restore(() -> false);
    }

    /** Brings the power back. Of what was not synced, any of the sectors and the oldest few of the names are left. */
    public void restoreTorn(Random random) throws IOException {
        restore(random::nextBoolean);
    }

    @Override
    public synchronized StorageFile create(Path file) throws IOException {
        usePower();
        disk.create(file).close();
        names.made(file);
        return new PoweredFile(track(file));
    }

    @Override
    public synchronized StorageFile open(Path file) throws IOException {
        usePower();
        return new PoweredFile(track(file));
    }

    @Override
    public synchronized void createDirectory(Path directory) throws IOException {
        usePower();
        if (!Files.isDirectory(directory)) {
            disk.createDirectory(directory);
            names.made(directory);
        }
    }

    @Override
    public synchronized void rename(Path source, Path target) throws IOException {
        usePower();
        byte[] replaced = Files.isRegularFile(target) && !source.equals(target) ? syncedBytesOf(target) : null;
        disk.rename(source, target);
        names.moved(source, target, replaced);
    }

    @Override
    public synchronized void link(Path existing, Path link) throws IOException {
        usePower();
        disk.link(existing, link);
        names.made(link);
    }

    @Override
    public synchronized void delete(Path path) throws IOException {
        usePower();
        if (Files.exists(path)) {
            byte[] contents = Files.isDirectory(path) ? null : syncedBytesOf(path);
            disk.delete(path);
            names.removed(path, contents);
        }
    }

    @Override
    public synchronized void syncDirectory(Path directory) throws IOException {
        usePower();
        names.synced(directory);
    }

    private synchronized void restore(BooleanSupplier survives) throws IOException {
        for (TrackedFile file : files.values()) {
            file.closeAfterCut(survives);
        }
        files.clear();
        names.undo(survives);
        operationsLeft = Long.MAX_VALUE;
    }

    private void usePower() throws IOException {
        if (operationsLeft == 0) {
            throw new IOException("The power is cut");
        }
        operationsLeft--;
    }

    private TrackedFile track(Path path) throws IOException {
        Object inode = inodeOf(path);
        TrackedFile file = files.get(inode);
        if (file == null) {
            file = new TrackedFile(path, inode);
            files.put(inode, file);
        }
        file.hold();
        return file;
    }

    private byte[] syncedBytesOf(Path path) throws IOException {
        TrackedFile file = files.get(inodeOf(path));
        return file == null ? Files.readAllBytes(path) : file.syncedBytes();
    }

    private static Object inodeOf(Path path) throws IOException {
        return Files.readAttributes(path, BasicFileAttributes.class).fileKey();
    }

    private final class PoweredFile implements StorageFile {
        private final TrackedFile file;
        private boolean isClosed;

        PoweredFile(TrackedFile file) {
            this.file = file;
        }

        @Override
        public void write(ByteBuffer bytes, long position) throws IOException {
            synchronized (PowerCutStorage.this) {
                usePower();
                file.write(bytes, position);
            }
        }

        @Override
        public void truncate(long length) throws IOException {
            synchronized (PowerCutStorage.this) {
                usePower();
                file.truncate(length);
            }
        }

        @Override
        public void sync() throws IOException {
            synchronized (PowerCutStorage.this) {
                usePower();
                file.sync();
            }
        }

        @Override
        public void close() throws IOException {
            synchronized (PowerCutStorage.this) {
                if (!isClosed && file.release()) {
                    files.remove(file.inode(), file);
                }
                isClosed = true;
            }
        }
    }
}
