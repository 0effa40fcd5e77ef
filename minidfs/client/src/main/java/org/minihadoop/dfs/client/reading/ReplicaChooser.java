package org.minihadoop.dfs.client.reading;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.client.connection.Backoff;
import org.minihadoop.dfs.client.connection.DataNodeConnection;
import org.minihadoop.dfs.client.connection.DataNodeConnections;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.protocol.ReplicaLocation;

/** Takes one reader's work on a block from replica to replica until one serves it. */
final class ReplicaChooser {
    /** Long enough for a DataNode to restart, and short enough for a user who waits to hear of a lost block. */
    private static final Duration PATIENCE = Duration.ofSeconds(3);

    @FunctionalInterface
    interface Attempt<T> {
        T run(DataNodeConnection connection, LocatedBlock block) throws IOException;
    }

    private final FileBlocks file;
    /** Nodes that have failed this reader, which it tries last. */
    private final Set<String> suspects = ConcurrentHashMap.newKeySet();

    ReplicaChooser(FileBlocks file) {
        this.file = file;
    }

    /** The attempt that succeeds owns its connection. */
    <T> T onAnyReplica(long position, Attempt<T> attempt) throws IOException {
        Map<String, ClusterException> failures = new TreeMap<>();
        Backoff backoff = new Backoff(PATIENCE);
        for (LocatedBlock block = file.blockAt(position); ; block = file.refresh(block)) {
            boolean isAllCorrupt = !block.replicas().isEmpty();
            for (ReplicaLocation replica : inOrder(block)) {
                String node = replica.node().name();
                try {
                    if (!isCorrupt(failures.get(node))) {
                        return run(attempt, block, replica.node());
                    }
                } catch (InterruptedIOException e) {
                    throw e;
                } catch (IOException e) {
                    failures.put(node, blame(block, replica, ClusterException.from(e)));
                }
                isAllCorrupt &= isCorrupt(failures.get(node));
            }
            if (isAllCorrupt || !backoff.pause()) {
                throw unreadable(block, failures, isAllCorrupt);
            }
        }
    }

    private <T> T run(Attempt<T> attempt, LocatedBlock block, DataNodeId node) throws IOException {
        DataNodeConnections dataNodes = file.link().dataNodes();
        for (DataNodeConnection connection = dataNodes.reuseOrConnect(node); ; connection = dataNodes.connect(node)) {
            try {
                return attempt.run(connection, block);
            } catch (IOException e) {
                connection.close();
                if (!connection.isReused() || e instanceof ClusterException) {
                    throw e;
                }
            }
        }
    }

    private List<ReplicaLocation> inOrder(LocatedBlock block) {
        List<ReplicaLocation> ordered = new ArrayList<>();
        int trusted = 0;
        for (ReplicaLocation replica : block.replicas()) {
            ordered.add(suspects.contains(replica.node().uuid()) ? ordered.size() : trusted++, replica);
        }
        return ordered;
    }

    private ClusterException blame(LocatedBlock block, ReplicaLocation replica, ClusterException failure) {
        suspects.add(replica.node().uuid());
        if (isCorrupt(failure)) {
            file.reportBad(block, replica);
        }
        return failure;
    }

    private static boolean isCorrupt(@Nullable ClusterException failure) {
        return failure != null && failure.is(ErrorCode.BAD_CHECKSUM);
    }

    private ClusterException unreadable(LocatedBlock block, Map<String, ClusterException> failures, boolean isCorrupt) {
        List<String> causes = new ArrayList<>();
        failures.forEach((node, failure) -> causes.add(node + ": " + failure.getMessage()));
        return new ClusterException(
                isCorrupt ? ErrorCode.BAD_CHECKSUM : ErrorCode.BLOCK_MISSING,
                "Could not obtain block " + block.block() + " of " + file.path() + " ("
                        + (causes.isEmpty() ? "no live DataNode holds it" : String.join("; ", causes))
                        + "). 'hdfs dfsadmin -report' shows which DataNodes are live.");
    }
}
