package org.minihadoop.dfs.client.connection;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.minihadoop.dfs.protocol.DataNodeId;

/** Opens connections to DataNodes, and keeps those whose exchange ended cleanly for the next one. */
public final class DataNodeConnections implements AutoCloseable {
    /** Apache's DataNodes hang up after four seconds. */
    private static final long IDLE_NANOS = TimeUnit.SECONDS.toNanos(3);

    private static final int MOST_IDLE = 128;

    private record Idle(DataNodeConnection connection, long sinceNanos) {}

    private final Duration timeout;
    /** The newest first. */
    private final Deque<Idle> idle = new ArrayDeque<>();

    private boolean closed;

    DataNodeConnections(Duration timeout) {
        this.timeout = timeout;
    }

    public DataNodeConnection connect(DataNodeId node) throws IOException {
        return DataNodeConnection.open(node, timeout);
    }

    /** The node may close a connection that {@link DataNodeConnection#isReused} at any moment, and be healthy. */
    public DataNodeConnection reuseOrConnect(DataNodeId node) throws IOException {
        for (DataNodeConnection kept = takeIdle(node); kept != null; kept = takeIdle(node)) {
            if (kept.tryReuse()) {
                return kept;
            }
            kept.close();
        }
        return connect(node);
    }

    public synchronized void giveBack(DataNodeConnection connection) {
        idle.addFirst(new Idle(connection, System.nanoTime()));
        closeSurplus();
    }

    @Override
    public synchronized void close() {
        closed = true;
        closeSurplus();
    }

    private synchronized @Nullable DataNodeConnection takeIdle(DataNodeId node) {
        closeSurplus();
        for (Iterator<Idle> all = idle.iterator(); all.hasNext(); ) {
            DataNodeConnection connection = all.next().connection();
            if (connection.leadsTo(node)) {
                all.remove();
                return connection;
            }
        }
        return null;
    }

    private void closeSurplus() {
        long now = System.nanoTime();
        while (!idle.isEmpty()
                && (closed || idle.size() > MOST_IDLE || now - idle.getLast().sinceNanos() > IDLE_NANOS)) {
            idle.removeLast().connection().close();
        }
    }
}
