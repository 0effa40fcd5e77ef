package org.minihadoop.dfs.namenode.writer;

import java.io.UncheckedIOException;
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
    private final boolean changesSoftState;
    private final CompletableFuture<T> future = new CompletableFuture<>();
    private OptionalLong firstTriedNanos = OptionalLong.empty();
    private @Nullable T answer;
    private @Nullable Exception refusal;

    Call(Decider<T> decider, boolean changesSoftState) {
        this.changesSoftState = changesSoftState;
        this.decider = decider;
    }

    CompletableFuture<T> future() {
        return future;
    }

    /** Decides, hands the edits to the journal and keeps the answer. Returns false if the call is parked. */
    boolean run(long nowNanos, Consumer<List<Edit>> journal) {
        Duration waited = Duration.ofNanos(nowNanos - firstTriedNanos.orElse(nowNanos));
        Decision<T> decision = unlessRefused(() -> decider.decide(waited));
        if (decision == null) {
            return true;
        }
        journal.accept(decision.edits());
        if (decision.answer().isEmpty()) {
            firstTriedNanos = OptionalLong.of(nowNanos - waited.toNanos());
            return false;
        }
        answer = unlessRefused(decision.answer().get());
        return true;
    }

    void reply() {
        if (refusal == null) {
            future.complete(answer);
        } else {
            future.completeExceptionally(refusal);
        }
    }

    /** Deciding changes nothing, so a bug in it fails one call. Anywhere else it leaves the state unknown. */
    private <V> @Nullable V unlessRefused(Decision.Answer<V> step) {
        try {
            return step.get();
        } catch (UncheckedIOException storeFailure) {
            throw storeFailure;
        } catch (ClusterException | BadInputException refused) {
            refusal = refused;
        } catch (RuntimeException bug) {
            if (changesSoftState) {
                throw bug;
            }
            refusal = bug;
        }
        return null;
    }
}
