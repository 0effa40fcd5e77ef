package org.minihadoop.yarn.resourcemanager.nodes;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.yarn.heartbeat.NodeOrder;
import org.minihadoop.yarn.heartbeat.NodeTracker;

/** The orders of one session of a node, each kept until the node says that it has it. */
final class OrderQueue {
    private final Deque<NodeOrder> unconfirmed = new ArrayDeque<>();
    private final HeldCall<List<NodeOrder>> call = new HeldCall<>();
    private long confirmedCount;

    void add(NodeOrder order) {
        unconfirmed.add(order);
    }

    CompletableFuture<List<NodeOrder>> await(long ordersReceived, long nowNanos) {
        while (confirmedCount < ordersReceived && !unconfirmed.isEmpty()) {
            unconfirmed.remove();
            confirmedCount++;
        }
        return call.hold(nowNanos + NodeTracker.LONGEST_WAIT.toNanos());
    }

    void deliver(long nowNanos) {
        if (call.isDue(!unconfirmed.isEmpty(), nowNanos)) {
            call.answer(List.copyOf(unconfirmed));
        }
    }

    void close(ClusterException reason) {
        unconfirmed.clear();
        call.refuse(reason);
    }
}
