package org.minihadoop.dfs.namenode.rpc;

import com.google.protobuf.MessageLite;
import com.google.protobuf.Parser;
import java.util.concurrent.CompletableFuture;
import org.minihadoop.dfs.namenode.access.Requester;
import org.minihadoop.dfs.namenode.service.Administration;
import org.minihadoop.dfs.protocol.ClusterProtos;
import org.minihadoop.dfs.protocol.DataNodeFilter;
import org.minihadoop.dfs.protocol.DataNodeProtos;
import org.minihadoop.dfs.protocol.FsStats;
import org.minihadoop.dfs.protocol.SafeModeAction;
import org.minihadoop.dfs.wire.DataNodeReportReplyProto;
import org.minihadoop.dfs.wire.DataNodeReportRequestProto;
import org.minihadoop.dfs.wire.NothingProto;
import org.minihadoop.dfs.wire.ReplicatedBlockStatsReplyProto;
import org.minihadoop.dfs.wire.SafeModeRequestProto;
import org.minihadoop.dfs.wire.ServiceStateReplyProto;
import org.minihadoop.dfs.wire.StripedBlockStatsReplyProto;

/** Adapts {@link Administration}. */
final class ClusterCalls {
    private static final int ACTIVE = 1;

    private final Administration administration;

    ClusterCalls(Administration administration) {
        this.administration = administration;
    }

    void addTo(Calls calls) {
        Parser<NothingProto> nothing = NothingProto.parser();
        calls.now(
                        "getServerDefaults",
                        nothing,
                        (who, request) -> ClusterProtos.toProto(administration.serverDefaults()))
                .later(
                        "getFsStats",
                        nothing,
                        (who, request) -> administration.stats().thenApply(ClusterProtos::toProto))
                .later(
                        "getFsReplicatedBlockStats",
                        nothing,
                        (who, request) -> administration.stats().thenApply(ClusterCalls::replicatedStats))
                .now("getFsECBlockGroupStats", nothing, (who, request) -> noStripedBlocks())
                .later("getDatanodeReport", DataNodeReportRequestProto.parser(), this::dataNodes)
                // No node is ever classed as slow, as on a Hadoop cluster with its default settings.
                .now("getSlowDatanodeReport", nothing, (who, request) -> DataNodeReportReplyProto.getDefaultInstance())
                .yesOrNo(
                        "setSafeMode",
                        SafeModeRequestProto.parser(),
                        (who, request) -> administration.safeMode(
                                who, SafeModeAction.valueOf(request.getAction().name())))
                .yesOrNo(
                        "saveNamespace",
                        nothing,
                        (who, request) -> administration.saveNamespace(who).thenApply(image -> true))
                .later(
                        "rollEdits",
                        nothing,
                        (who, request) -> administration.rollEdits(who).thenApply(Calls::number))
                .done("refreshNodes", nothing, (who, request) -> administration.refreshNodes(who))
                // There is one NameNode, and each read already sees every change that has been acknowledged.
                .now("msync", nothing, (who, request) -> Calls.NOTHING)
                .now(
                        "getHAServiceState",
                        nothing,
                        (who, request) -> ServiceStateReplyProto.newBuilder()
                                .setState(ACTIVE)
                                .build());
    }

    private CompletableFuture<MessageLite> dataNodes(Requester who, DataNodeReportRequestProto request) {
        return administration
                .dataNodes(DataNodeFilter.valueOf(request.getFilter().name()))
                .thenApply(nodes -> DataNodeReportReplyProto.newBuilder()
                        .addAllNodes(nodes.stream().map(DataNodeProtos::toProto).toList())
                        .build());
    }

    private static MessageLite replicatedStats(FsStats stats) {
        return ReplicatedBlockStatsReplyProto.newBuilder()
                .setUnderReplicated(stats.underReplicated())
                .setCorrupt(stats.corrupt())
                .setMissing(stats.missing())
                .setMissingSoleReplica(stats.missingSoleReplica())
                .setFromTheFuture(0)
                .setPendingDeletion(stats.pendingDeletion())
                .build();
    }

    private static MessageLite noStripedBlocks() {
        return StripedBlockStatsReplyProto.newBuilder()
                .setUnderReplicated(0)
                .setCorrupt(0)
                .setMissing(0)
                .setFromTheFuture(0)
                .setPendingDeletion(0)
                .build();
    }
}
