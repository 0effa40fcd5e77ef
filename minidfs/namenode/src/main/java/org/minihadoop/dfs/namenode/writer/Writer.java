package org.minihadoop.dfs.namenode.writer;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.namenode.editlog.EditBatch;
import org.minihadoop.dfs.namenode.metadata.Metadata;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.operations.Decider;
import org.minihadoop.dfs.namenode.operations.Decision;
import org.minihadoop.dfs.namenode.state.ClusterState;

/**
 * Takes the calls that are waiting, decides each against the store plus the batch so far, syncs the edits once, writes
 * the batch to the store, and only then answers. A failure to apply or sync an edit is fatal.
 */
public final class Writer implements AutoCloseable {
    private static final int MAX_BATCH_CALLS = 2048;
    private static final int MAX_BATCH_BYTES = 1 << 20;

    @FunctionalInterface
    public interface Event {
        void happen() throws ClusterException;
    }

    private final ClusterState state;
    private final Metadata metadata;
    private final Duration tick;
    private final BlockingQueue<Call<?>> queue = new LinkedBlockingQueue<>();
    private final List<Call<?>> answered = new ArrayList<>();
    private final Deque<Call<?>> parked = new ArrayDeque<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private EditBatch.Builder batch;
    private long lastTickNanos;
    private volatile @Nullable ClusterException stopped;

    public Writer(ClusterState state, Metadata metadata, Duration tick) {
        this.state = state;
        this.metadata = metadata;
        this.tick = tick;
        this.batch = new EditBatch.Builder(metadata.log().lastTxid() + 1);
    }

    /** {@code afterBatch} runs on the writer's thread once a batch is durable, and at least once a tick. */
    public void start(Runnable afterBatch, Consumer<Throwable> onFatalError) {
        Threads.start("namenode-writer", () -> {
            try {
                record(List.of(state.firstEditOfRun()));
                for (boolean hasChores = true; stopped == null; afterBatch.run()) {
                    hasChores = runBatch(hasChores);
                }
            } catch (IOException | InterruptedException | RuntimeException | Error failure) {
                stopped = ClusterException.from(failure);
            } finally {
                failOutstanding();
                ended.countDown();
            }
            ClusterException cause = Objects.requireNonNull(stopped);
            if (!cause.is(ErrorCode.UNREACHABLE)) {
                onFatalError.accept(cause);
            }
        });
    }

    /** The decider must change nothing but through its edits. */
    public <T> CompletableFuture<T> submit(Decider<T> decider) {
        return enqueue(new Call<>(decider, false));
    }

    /** Reads or changes the soft state. */
    public <T> CompletableFuture<T> ask(Decision.Answer<T> question) {
        return enqueue(new Call<>(waited -> Decision.unchanged(question.get()), true));
    }

    /** Tells the soft state of something. */
    public CompletableFuture<Void> tell(Event event) {
        Decision.Answer<Boolean> delivery = () -> {
            event.happen();
            return true;
        };
        return ask(delivery).thenAccept(delivered -> {});
    }

    /** Waits for the batch in hand, however long it takes: the store is about to be freed. */
    @Override
    public void close() throws InterruptedException {
        if (stopped == null) {
            stopped = new ClusterException(ErrorCode.UNREACHABLE, "The NameNode is shutting down.");
            queue.add(new Call<>(waited -> Decision.unchanged(true), false));
        }
        ended.await();
    }

    private <T> CompletableFuture<T> enqueue(Call<T> call) {
        queue.add(call);
        ClusterException cause = stopped;
        if (cause != null && queue.remove(call)) {
            call.future().completeExceptionally(cause);
        }
        return call.future();
    }

    private boolean runBatch(boolean hasChores) throws IOException, InterruptedException {
        Call<?> call = hasChores ? queue.poll() : queue.poll(tick.toNanos(), TimeUnit.NANOSECONDS);
        long now = state.clock().nanos();
        for (int taken = 1; call != null; taken++) {
            run(call, now);
            call = taken < MAX_BATCH_CALLS && batch.sizeInBytes() < MAX_BATCH_BYTES ? queue.poll() : null;
        }
        if (now - lastTickNanos >= tick.toNanos()) {
            lastTickNanos = now;
            state.onTick(this::record);
        }
        boolean hasMoreChores = state.doChores(this::record);
        for (int left = parked.size(); left > 0; left--) {
            run(parked.removeFirst(), now);
        }
        commit();
        answered.forEach(Call::reply);
        answered.clear();
        return state.onCommitted() || hasMoreChores;
    }

    private void run(Call<?> call, long nowNanos) {
        // Listed first, so that it is failed with the others if it turns out fatal.
        answered.add(call);
        if (!call.run(nowNanos, this::record)) {
            parked.add(answered.remove(answered.size() - 1));
        }
    }

    /** An edit is applied before it is logged, so the log never holds one that cannot be replayed. */
    private void record(List<Edit> edits) {
        for (Edit edit : edits) {
            state.apply(edit);
            batch.add(edit);
        }
    }

    private void commit() throws IOException {
        if (batch.sizeInBytes() > 0) {
            EditBatch edits = batch.build();
            metadata.log().append(edits);
            metadata.store().commit(edits.lastTxid());
            batch = new EditBatch.Builder(edits.lastTxid() + 1);
        }
    }

    private void failOutstanding() {
        answered.addAll(parked);
        queue.drainTo(answered);
        answered.forEach(call -> call.future().completeExceptionally(Objects.requireNonNull(stopped)));
    }
}
