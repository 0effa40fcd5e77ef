package org.minihadoop.common.daemon;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Consumer;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/**
 * The one thread that owns a piece of state, and takes events for it in order. An event that throws has left the state
 * unknown, so that is fatal. Events that come after {@link #close} are dropped.
 */
public final class EventThread implements Executor, AutoCloseable {
    /** A question to the state. It refuses by throwing an {@code IOException} or a {@link BadInputException}. */
    @FunctionalInterface
    public interface Request<T> {
        T answer() throws IOException;
    }

    private final ScheduledThreadPoolExecutor executor;
    private final Consumer<Throwable> onFatalError;

    public EventThread(String name, Consumer<Throwable> onFatalError) {
        this.executor = new ScheduledThreadPoolExecutor(1, Threads.named(name), new ThreadPoolExecutor.DiscardPolicy());
        this.executor.setRemoveOnCancelPolicy(true);
        this.executor.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
        this.onFatalError = onFatalError;
    }

    @Override
    public void execute(Runnable event) {
        executor.execute(guarded(event));
    }

    public <T> CompletableFuture<T> submit(Request<T> request) {
        CompletableFuture<T> answer = new CompletableFuture<>();
        execute(() -> {
            try {
                answer.complete(request.answer());
            } catch (IOException | BadInputException refusal) {
                answer.completeExceptionally(refusal);
            } catch (RuntimeException bug) {
                answer.completeExceptionally(bug);
                throw bug;
            }
        });
        if (executor.isShutdown()) {
            answer.completeExceptionally(new ClusterException(ErrorCode.UNREACHABLE, "The daemon is shutting down."));
        }
        return answer;
    }

    public Future<?> schedule(Duration delay, Runnable event) {
        return executor.schedule(guarded(event), delay.toNanos(), NANOSECONDS);
    }

    public Future<?> every(Duration period, Runnable event) {
        return executor.scheduleWithFixedDelay(guarded(event), period.toNanos(), period.toNanos(), NANOSECONDS);
    }

    /** Waits for the events already due; not to be called from the thread itself. */
    @Override
    public void close() {
        Threads.stop(executor);
    }

    private Runnable guarded(Runnable event) {
        return () -> {
            try {
                event.run();
            } catch (RuntimeException | Error failure) {
                onFatalError.accept(failure);
            }
        };
    }
}
