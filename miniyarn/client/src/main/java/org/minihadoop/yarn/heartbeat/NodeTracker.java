package org.minihadoop.yarn.heartbeat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.common.error.ErrorCode;

/**
 * The ResourceManager's side of the protocol. Its methods are called on a network thread and must not wait. A session
 * that is not the node's current one is refused with {@link ErrorCode#NODE_NOT_REGISTERED}, and the node registers again.
 */
public interface NodeTracker {
    /** {@link #awaitOrders} answers within this time, with no orders if there are none. */
    Duration LONGEST_WAIT = Duration.ofSeconds(20);

    /** Refusing with {@link ErrorCode#ACCESS_DENIED}, as for an excluded host, stops the NodeManager. */
    CompletableFuture<NodeSession> register(NodeRegistration registration);

    CompletableFuture<Void> update(NodeSession session, NodeUpdate update);

    /** The session's orders that follow its first {@code ordersReceived}, which may now be forgotten. */
    CompletableFuture<List<NodeOrder>> awaitOrders(NodeSession session, long ordersReceived);

    /** The node is stopping, and its containers have ended. */
    CompletableFuture<Void> unregister(NodeSession session);
}
