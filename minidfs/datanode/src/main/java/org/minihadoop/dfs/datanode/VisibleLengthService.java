package org.minihadoop.dfs.datanode;

import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.dfs.datanode.replica.ReplicaReads;
import org.minihadoop.dfs.datanode.volume.Volumes;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.BlockProtos;
import org.minihadoop.dfs.protocol.DfsProtocols;
import org.minihadoop.dfs.transfer.BlockTokens;
import org.minihadoop.dfs.wire.VisibleLengthRequestProto;
import org.minihadoop.dfs.wire.VisibleLengthResponseProto;

/** The call by which a reader learns how long a block that is being written has become. */
final class VisibleLengthService {
    private VisibleLengthService() {}

    static RpcService of(ReplicaReads reads, Volumes volumes) {
        return RpcService.forTokens(DfsProtocols.CLIENT_DATANODE, TokenKind.BLOCK)
                .on("getReplicaVisibleLength", VisibleLengthRequestProto.parser(), (caller, request) -> {
                    Block block = BlockProtos.fromProto(request.getBlock());
                    BlockTokens.require(caller.claims(), block.id(), BlockTokens.Right.READ);
                    volumes.requirePool(block.poolId());
                    return VisibleLengthResponseProto.newBuilder()
                            .setLength(reads.visibleLength(block))
                            .build();
                });
    }
}
