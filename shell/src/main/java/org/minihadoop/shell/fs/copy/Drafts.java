package org.minihadoop.shell.fs.copy;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.fs.Location;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.shell.command.ExitHook;
import org.minihadoop.shell.fs.operand.Item;
import org.slf4j.LoggerFactory;

/**
 * Files that are being written. Each is hidden beside its target and takes its place in one rename, so a copy that
 * fails or is interrupted leaves no partial file and never harms the one that it was to replace.
 */
final class Drafts implements AutoCloseable {
    /** Leaves room for the rest of a draft's name within 255 bytes. */
    private static final int LONGEST_STEM = 50;

    @FunctionalInterface
    interface Filler {
        void fill(Draft draft) throws IOException;
    }

    private final Set<Draft> unfinished = ConcurrentHashMap.newKeySet();

    /** Held for good by the exit hook, so that no file is made or published after it has cleaned up. */
    private final ReadWriteLock exit = new ReentrantReadWriteLock();

    private final ExitHook hook = new ExitHook(this::discardAll);

    /** One file, not yet under its final name. It is removed when closed, unless it was kept. */
    final class Draft implements Closeable {
        private final FileSystem files;
        private final FsPath path;

        private Draft(FileSystem files, FsPath path) {
            this.files = files;
            this.path = path;
        }

        FileSystem files() {
            return files;
        }

        FsPath path() {
            return path;
        }

        /** Makes the file and has the writer fill it. */
        void write(CreateOptions options, Writer writer) throws IOException {
            FileOutput out = beforeExit(() -> {
                FileOutput created = files.create(path, options.inExistingDirectory());
                if (!isDevice(files, path)) {
                    unfinished.add(this);
                }
                return created;
            });
            fillAndClose(out, writer);
        }

        /** Another draft in the same directory. */
        Draft sibling() {
            return new Draft(files, hiddenBeside(path));
        }

        /** Says that the file is finished, or gone. */
        void keep() {
            unfinished.remove(this);
        }

        @Override
        public void close() throws IOException {
            beforeExit(() -> unfinished.remove(this) && files.delete(path));
        }
    }

    @FunctionalInterface
    interface Writer {
        void write(FileOutput out) throws IOException;
    }

    /** Closes a file that was written whole, and gives up on one that was not. */
    static void fillAndClose(FileOutput out, Writer writer) throws IOException {
        try {
            writer.write(out);
            out.close();
        } catch (IOException | RuntimeException e) {
            out.abort();
            throw e;
        }
    }

    /** Whether it is something like {@code /dev/null} or a pipe, which must be written in place and never removed. */
    static boolean isDevice(FileSystem files, FsPath path) {
        Path local = Path.of(path.toString());
        return files.locate(path).isLocal() && Files.exists(local) && !Files.isRegularFile(local);
    }

    /** Has the filler write a draft, and puts that at the target. Only a target that was seen to exist is replaced. */
    void publish(Item target, boolean direct, Filler filler) throws IOException {
        FileSystem files = target.files();
        boolean inPlace = direct || (target.exists() && isDevice(files, target.path()));
        boolean mayBeLink = !inPlace && target.exists() && target.location().isLocal();
        FsPath path =
                mayBeLink ? Location.local(target.localPath().toRealPath()).path() : target.path();
        try (Draft draft = new Draft(files, inPlace ? path : hiddenBeside(path))) {
            filler.fill(draft);
            beforeExit(() -> {
                if (!inPlace && target.exists()) {
                    files.replace(draft.path, path);
                } else if (!inPlace) {
                    files.rename(draft.path, path);
                }
                return unfinished.remove(draft);
            });
        } catch (ClusterException e) {
            throw new ClusterException(e.code(), "`" + target.shown() + "': " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        hook.close();
    }

    private <T> T beforeExit(Futures.Work<T> work) throws IOException {
        exit.readLock().lock();
        try {
            return work.run();
        } finally {
            exit.readLock().unlock();
        }
    }

    private void discardAll() {
        try {
            // A call to a NameNode that has gone away holds the lock for long, and nothing could be removed anyway.
            if (exit.writeLock().tryLock(2, TimeUnit.SECONDS)) {
                for (Draft draft : unfinished) {
                    draft.files.delete(draft.path);
                }
            }
        } catch (IOException | InterruptedException e) {
            LoggerFactory.getLogger(Drafts.class).warn("A ._COPYING_ file is left behind: {}", e.getMessage());
        }
    }

    private static FsPath hiddenBeside(FsPath path) {
        String name = path.name();
        String stem = name.substring(
                0, name.offsetByCodePoints(0, Math.min(LONGEST_STEM, name.codePointCount(0, name.length()))));
        return path.parent()
                .child("." + stem + "."
                        + Long.toHexString(ThreadLocalRandom.current().nextLong()) + "._COPYING_");
    }
}
