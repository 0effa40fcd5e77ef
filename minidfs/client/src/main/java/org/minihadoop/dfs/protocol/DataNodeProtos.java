package org.minihadoop.dfs.protocol;

import java.util.ArrayList;
import java.util.List;
import org.minihadoop.dfs.wire.DataNodeIdProto;
import org.minihadoop.dfs.wire.DataNodeInfoProto;

/** DataNodes, to and from protobuf. */
public final class DataNodeProtos {
    private DataNodeProtos() {}

    public static DataNodeIdProto toProto(DataNodeId node) {
        return DataNodeIdProto.newBuilder()
                .setUuid(node.uuid())
                .setIpAddress(node.ipAddress())
                .setHostName(node.hostName())
                .setTransferPort(node.transferPort())
                .setHttpPort(node.httpPort())
                .setRpcPort(node.rpcPort())
                .build();
    }

    public static DataNodeId fromProto(DataNodeIdProto proto) {
        return new DataNodeId(
                proto.getUuid(),
                proto.getIpAddress(),
                proto.getHostName(),
                proto.getTransferPort(),
                proto.getHttpPort(),
                proto.getRpcPort());
    }

    /** For the many messages that carry a whole report entry where only its id matters. */
    public static DataNodeInfoProto toInfoProto(DataNodeId node) {
        return DataNodeInfoProto.newBuilder().setId(toProto(node)).build();
    }

    public static DataNodeInfoProto toInfoProto(ReplicaLocation replica) {
        return DataNodeInfoProto.newBuilder()
                .setId(toProto(replica.node()))
                .setRack(replica.rack())
                .build();
    }

    public static List<DataNodeId> idsFromProto(List<DataNodeInfoProto> protos) {
        List<DataNodeId> nodes = new ArrayList<>(protos.size());
        for (DataNodeInfoProto proto : protos) {
            nodes.add(fromProto(proto.getId()));
        }
        return List.copyOf(nodes);
    }

    public static DataNodeInfoProto toProto(DataNodeInfo node) {
        return DataNodeInfoProto.newBuilder()
                .setId(toProto(node.id()))
                .setRack(node.rack())
                .setAdminState(
                        DataNodeInfoProto.AdminState.forNumber(node.adminState().ordinal()))
                .setCapacity(node.space().capacity())
                .setUsed(node.space().used())
                .setPoolUsed(node.space().used())
                .setRemaining(node.space().remaining())
                .setUsedByOthers(node.space().usedByOthers())
                .setBlockCount(node.blockCount())
                .setTransfers(node.transfers())
                .setLastContactMillis(node.lastContactMillis())
                .setLastReportMillis(node.lastReportMillis())
                .build();
    }

    public static DataNodeInfo fromProto(DataNodeInfoProto proto) {
        return new DataNodeInfo(
                fromProto(proto.getId()),
                proto.getRack(),
                DataNodeInfo.AdminState.values()[proto.getAdminState().getNumber()],
                new Space(proto.getCapacity(), proto.getUsed(), proto.getRemaining()),
                proto.getBlockCount(),
                proto.getTransfers(),
                proto.getLastContactMillis(),
                proto.getLastReportMillis());
    }
}
