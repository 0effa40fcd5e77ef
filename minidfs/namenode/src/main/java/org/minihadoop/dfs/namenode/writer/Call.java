package org.minihadoop.dfs.namenode.writer;

import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.operations.Decider;
import org.minihadoop.dfs.namenode.operations.Decision;

/** A request to the writer, from its arrival to its answer. */
final class Call<T> {
    private final Decider<T> decider;
    private final CompletableFuture<T> future = new CompletableFuture<>();
    private OptionalLong firstTriedNanos = OptionalLong.empty();
    private @Nullable T answer;
    private @Nullable Exception refusal;

    Call(Decider<T> decider) {
        this.decider = decider;
    }

    CompletableFuture<T> future() {
        return future;
    }

    /** Decides, hands the edits to the journal and keeps the answer. Returns false if the call is parked. */
    boolean run(long nowNanos, Consumer<List<Edit>> journal) {
        Duration waited = Duration.ofNanos(nowNanos - firstTriedNanos.orElse(nowNanos));
        try {
            Decision<T> decision = decider.decide(waited);
            journal.accept(decision.edits());
            if (decision.answer().isEmpty()) {
                firstTriedNanos = OptionalLong.of(nowNanos - waited.toNanos());
                return false;
            }
            answer = decision.answer().get().get();
        } catch (ClusterException | BadInputException refused) {
            refusal = refused;
        }
        return true;
    }

    void reply() {
        if (refusal == null) {
            future.complete(answer);
        } else {
            future.completeExceptionally(refusal);
        }
    }
}
