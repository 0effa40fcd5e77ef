package org.minihadoop.dfs.namenode.service;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.rpc.CallId;
import org.minihadoop.dfs.namenode.access.Requester;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.namenode.operations.Decider;
import org.minihadoop.dfs.namenode.operations.Decision;
import org.minihadoop.dfs.namenode.state.ClusterState;
import org.minihadoop.dfs.namenode.state.Operations;
import org.minihadoop.dfs.namenode.store.Snapshot;
import org.minihadoop.dfs.namenode.store.Store;
import org.minihadoop.dfs.namenode.writer.Writer;

/**
 * The ways in which a call reaches the namespace.
 *
 * @param walks runs the reads that visit a whole tree
 */
public record Core(ClusterState state, Writer writer, Store store, Executor walks) {
    Operations operations() {
        return state.operations();
    }

    /** Reads one snapshot, on the calling thread. */
    <T> T read(Decision.Step<Tree, T> reader) throws ClusterException {
        try (Snapshot snapshot = store.snapshot()) {
            return reader.apply(new Tree(snapshot));
        }
    }

    <T> CompletableFuture<T> walk(Decision.Step<Tree, T> reader) {
        return Futures.supply(walks, () -> read(reader));
    }

    /** Decides a change, once safe mode allows it. */
    <T> CompletableFuture<T> change(Decider<T> decider) {
        return writer.submit(
                waited -> state.safeMode().isOn() ? state.safeMode().holdOrRefuse() : decider.decide(waited));
    }

    /** For a change that must not be made twice. A retry is answered from the inode that the first try changed. */
    <T> CompletableFuture<T> changeOnce(Requester requester, Decider<Long> decider, Decision.Step<Long, T> answer) {
        CallId call = requester.callId();
        return change(waited -> (call.isNone() ? decider.decide(waited) : once(call, decider, waited)).map(answer));
    }

    /** Answers whether there was an inode to change. */
    CompletableFuture<Boolean> changeOnce(Requester requester, Decider<Long> decider) {
        return changeOnce(requester, decider, id -> id != Decision.NO_INODE);
    }

    private Decision<Long> once(CallId call, Decider<Long> decider, Duration waited) throws ClusterException {
        long now = state.clock().millis();
        Optional<Long> earlier = state.tree().recall(call, now);
        if (earlier.isPresent()) {
            return Decision.unchanged(earlier.get());
        }
        Decision<Long> decision = decider.decide(waited);
        if (decision.edits().isEmpty() || decision.answer().isEmpty()) {
            return decision;
        }
        long inodeId = decision.answer().get().get();
        List<Edit> edits = new ArrayList<>(decision.edits());
        edits.add(new Edit.Remember(call, now, inodeId));
        return Decision.of(inodeId, edits);
    }
}
