package org.minihadoop.dfs.web;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.http.Response;
import org.minihadoop.dfs.client.Delegates;
import org.minihadoop.dfs.client.Delegates.Delegate;
import org.minihadoop.dfs.protocol.DataNodeFilter;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.protocol.DataNodeInfo;
import org.minihadoop.dfs.protocol.LocatedBlock;

/** Sends a transfer on to a DataNode: the nearest that holds the first block needed, or else any. */
record Redirects(Delegates delegates) {
    private static final Duration QUIET = Duration.ofSeconds(9);

    Response toDataNode(Call call) throws IOException {
        DataNodeId node = choose(call);
        // The path and parameters go on as they came, so the DataNode decodes them once, as we did.
        String location = "http://" + node.hostName() + ":" + node.httpPort()
                + call.request().target();
        return call.query().bool("noredirect", false)
                ? Replies.json("Location", location)
                : Replies.empty(Replies.TEMPORARY_REDIRECT, Map.of("Location", location));
    }

    private DataNodeId choose(Call call) throws IOException {
        List<String> excluded = call.query().list("excludedatanodes");
        for (DataNodeId holder : holders(call)) {
            if (isUsable(holder, excluded)) {
                return holder;
            }
        }
        List<DataNodeId> nodes =
                liveNodes().stream().filter(node -> isUsable(node, excluded)).toList();
        if (nodes.isEmpty()) {
            throw new ClusterException(
                    ErrorCode.FAILED, "No DataNode is live. 'hdfs dfsadmin -report' shows the state of each.");
        }
        return nodes.get(ThreadLocalRandom.current().nextInt(nodes.size()));
    }

    private static List<DataNodeId> holders(Call call) throws IOException {
        if (call.operation() == Operation.CREATE) {
            return List.of();
        }
        long offset = call.query().bytes("offset").orElse(0);
        return Questions.blocksOf(call).blocks().stream()
                .filter(block -> block.end() > offset)
                .findFirst()
                .map(LocatedBlock::nodes)
                .orElse(List.of());
    }

    /** Those that have gone quiet come into it only when there is no other. */
    private List<DataNodeId> liveNodes() throws IOException {
        try (Delegate owner = delegates.ofClusterOwner()) {
            List<DataNodeInfo> live = owner.files().admin().dataNodes(DataNodeFilter.LIVE);
            long latest = live.stream()
                    .mapToLong(DataNodeInfo::lastContactMillis)
                    .max()
                    .orElse(0);
            return live.stream()
                    .filter(node -> latest - node.lastContactMillis() < QUIET.toMillis())
                    .map(DataNodeInfo::id)
                    .toList();
        }
    }

    private static boolean isUsable(DataNodeId node, List<String> excluded) {
        return !excluded.contains(node.hostName()) && !excluded.contains(node.hostName() + ":" + node.httpPort());
    }
}
