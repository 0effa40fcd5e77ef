package org.minihadoop.dfs.client;

import java.io.IOException;
import java.util.List;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.dfs.protocol.ClusterProtos;
import org.minihadoop.dfs.protocol.DataNodeFilter;
import org.minihadoop.dfs.protocol.DataNodeInfo;
import org.minihadoop.dfs.protocol.DataNodeProtos;
import org.minihadoop.dfs.protocol.FsStats;
import org.minihadoop.dfs.protocol.SafeModeAction;
import org.minihadoop.dfs.wire.BooleanReplyProto;
import org.minihadoop.dfs.wire.DataNodeReportReplyProto;
import org.minihadoop.dfs.wire.DataNodeReportRequestProto;
import org.minihadoop.dfs.wire.FsStatsReplyProto;
import org.minihadoop.dfs.wire.NothingProto;
import org.minihadoop.dfs.wire.NumberReplyProto;
import org.minihadoop.dfs.wire.SafeModeRequestProto;

/** The calls behind {@code hdfs dfsadmin}. */
public final class DfsAdmin {
    private static final NothingProto NOTHING = NothingProto.getDefaultInstance();

    private final RpcClient nameNode;

    DfsAdmin(RpcClient nameNode) {
        this.nameNode = nameNode;
    }

    public FsStats stats() throws IOException {
        return ClusterProtos.fromProto(nameNode.call("getFsStats", NOTHING, FsStatsReplyProto.parser()));
    }

    public List<DataNodeInfo> dataNodes(DataNodeFilter filter) throws IOException {
        DataNodeReportRequestProto request = DataNodeReportRequestProto.newBuilder()
                .setFilter(DataNodeReportRequestProto.Filter.valueOf(filter.name()))
                .build();
        DataNodeReportReplyProto reply = nameNode.call("getDatanodeReport", request, DataNodeReportReplyProto.parser());
        return reply.getNodesList().stream().map(DataNodeProtos::fromProto).toList();
    }

    /** Says whether the NameNode is in safe mode afterwards. */
    public boolean safeMode(SafeModeAction action) throws IOException {
        SafeModeRequestProto request = SafeModeRequestProto.newBuilder()
                .setAction(SafeModeRequestProto.Action.valueOf(action.name()))
                .build();
        return nameNode.call("setSafeMode", request, BooleanReplyProto.parser()).getValue();
    }

    public void saveNamespace() throws IOException {
        nameNode.call("saveNamespace", NOTHING, NothingProto.parser());
    }

    /** Starts a new segment of the edit log, and gives the id of its first transaction. */
    public long rollEdits() throws IOException {
        return nameNode.call("rollEdits", NOTHING, NumberReplyProto.parser()).getValue();
    }

    /** Has the NameNode read again its lists of the DataNodes that are allowed and that are to leave. */
    public void refreshNodes() throws IOException {
        nameNode.call("refreshNodes", NOTHING, NothingProto.parser());
    }
}
