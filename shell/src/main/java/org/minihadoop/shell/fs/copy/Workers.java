package org.minihadoop.shell.fs.copy;

import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.shell.fs.operand.FileRun;

/** Threads that copy files while the command's own thread walks the tree, which may get only so far ahead. */
final class Workers implements Closeable {
    private final ExecutorService pool;
    private final Semaphore room;
    private final int capacity;
    private final AtomicReference<@Nullable Throwable> fatal = new AtomicReference<>();

    Workers(int threads, int queueLength) {
        pool = Threads.pool("copy", threads);
        capacity = threads + queueLength;
        room = new Semaphore(capacity);
    }

    /** A step that throws ends the whole copy: the steps that wait are dropped, and the next call here throws. */
    void submit(FileRun.Step step) throws IOException {
        throwIfFailed();
        room.acquireUninterruptibly();
        pool.execute(() -> {
            try {
                if (fatal.get() == null) {
                    step.run();
                }
            } catch (IOException | RuntimeException | Error e) {
                fatal.compareAndSet(null, e);
            } finally {
                room.release();
            }
        });
    }

    void awaitAll() throws IOException {
        awaitIdle();
        throwIfFailed();
    }

    @Override
    public void close() {
        awaitIdle();
        pool.shutdown();
    }

    private void awaitIdle() {
        room.acquireUninterruptibly(capacity);
        room.release(capacity);
    }

    private void throwIfFailed() throws IOException {
        Throwable failure = fatal.get();
        if (failure != null) {
            throw ClusterException.from(failure);
        }
    }
}
