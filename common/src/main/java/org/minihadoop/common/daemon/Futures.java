package org.minihadoop.common.daemon;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Collection;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.minihadoop.common.error.ClusterException;

/** Carries an {@code IOException} into a future and out again. */
public final class Futures {
    @FunctionalInterface
    public interface Work<T> {
        T run() throws IOException;
    }

    private Futures() {}

    public static <T> CompletableFuture<T> supply(Executor executor, Work<T> work) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        return work.run();
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                },
                executor);
    }

    /** Completes once all have, and fails if any did. */
    public static CompletableFuture<Void> all(Collection<? extends CompletableFuture<?>> futures) {
        return CompletableFuture.allOf(futures.toArray(new CompletableFuture<?>[0]));
    }

    public static <T> T await(Future<T> future) throws IOException {
        try {
            return future.get();
        } catch (ExecutionException e) {
            throw ClusterException.from(e);
        } catch (InterruptedException e) {
            throw interrupted();
        }
    }

    /** As {@link #await}, but empty if the time runs out first. */
    public static <T> Optional<T> awaitUpTo(Future<T> future, Duration limit) throws IOException {
        try {
            return Optional.of(future.get(limit.toNanos(), TimeUnit.NANOSECONDS));
        } catch (TimeoutException e) {
            return Optional.empty();
        } catch (ExecutionException e) {
            throw ClusterException.from(e);
        } catch (InterruptedException e) {
            throw interrupted();
        }
    }

    private static InterruptedIOException interrupted() {
        Thread.currentThread().interrupt();
        return new InterruptedIOException("Interrupted while waiting");
    }
}
