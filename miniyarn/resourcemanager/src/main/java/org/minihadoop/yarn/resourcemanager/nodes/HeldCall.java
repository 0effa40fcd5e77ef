package org.minihadoop.yarn.resourcemanager.nodes;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;

/** A long poll: the place for one call whose answer is held back until there is news or its time is up. */
public final class HeldCall<T> {
    private @Nullable CompletableFuture<T> answer;
    private long deadlineNanos;

    /** A call that is sent again, after its connection broke, shares the answer of the first. */
    public CompletableFuture<T> hold(long newDeadlineNanos) {
        deadlineNanos = newDeadlineNanos;
        if (answer == null) {
            answer = new CompletableFuture<>();
        }
        return answer;
    }

    public boolean isHeld() {
        return answer != null;
    }

    public boolean isDue(boolean hasNews, long nowNanos) {
        return answer != null && (hasNews || nowNanos - deadlineNanos >= 0);
    }

    public void answer(T value) {
        CompletableFuture<T> held = requireNonNull(answer);
        answer = null;
        held.complete(value);
    }

    public void refuse(ClusterException reason) {
        CompletableFuture<T> held = answer;
        answer = null;
        if (held != null) {
            held.completeExceptionally(reason);
        }
    }
}
