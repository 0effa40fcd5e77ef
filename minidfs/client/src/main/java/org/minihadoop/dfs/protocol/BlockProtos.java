package org.minihadoop.dfs.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.security.Token;
import org.minihadoop.dfs.wire.BlockProto;
import org.minihadoop.dfs.wire.DataNodeInfoProto;
import org.minihadoop.dfs.wire.LocatedBlockProto;
import org.minihadoop.dfs.wire.LocatedBlocksProto;

/** Blocks and their locations, to and from protobuf. */
public final class BlockProtos {
    private BlockProtos() {}

    public static BlockProto toProto(Block block) {
        return BlockProto.newBuilder()
                .setPoolId(block.poolId())
                .setId(block.id())
                .setGenerationStamp(block.generationStamp())
                .setLength(block.length())
                .build();
    }

    public static Block fromProto(BlockProto proto) {
        return new Block(proto.getPoolId(), proto.getId(), proto.getGenerationStamp(), proto.getLength());
    }

    public static LocatedBlockProto toProto(LocatedBlock located) {
        LocatedBlockProto.Builder proto = LocatedBlockProto.newBuilder()
                .setBlock(toProto(located.block()))
                .setOffset(located.offset())
                .setCorrupt(located.corrupt())
                .setToken(located.token().toProto());
        for (ReplicaLocation replica : located.replicas()) {
            proto.addNodes(DataNodeProtos.toInfoProto(replica)).addStorageIds(replica.storageId());
        }
        return proto.build();
    }

    public static LocatedBlock fromProto(LocatedBlockProto proto) {
        List<ReplicaLocation> replicas = new ArrayList<>(proto.getNodesCount());
        for (int i = 0; i < proto.getNodesCount(); i++) {
            DataNodeInfoProto node = proto.getNodes(i);
            String storageId = i < proto.getStorageIdsCount() ? proto.getStorageIds(i) : "";
            replicas.add(new ReplicaLocation(DataNodeProtos.fromProto(node.getId()), node.getRack(), storageId));
        }
        return new LocatedBlock(
                fromProto(proto.getBlock()),
                proto.getOffset(),
                List.copyOf(replicas),
                proto.getCorrupt(),
                Token.fromProto(proto.getToken()));
    }

    public static LocatedBlocksProto toProto(LocatedBlocks located) {
        LocatedBlocksProto.Builder proto = LocatedBlocksProto.newBuilder()
                .setFileLength(located.fileLength())
                .setBeingWritten(located.beingWritten())
                .setLastBlockComplete(located.lastBlockComplete());
        for (LocatedBlock block : located.blocks()) {
            proto.addBlocks(toProto(block));
        }
        if (located.lastBlock().isPresent()) {
            proto.setLastBlock(toProto(located.lastBlock().get()));
        }
        return proto.build();
    }

    public static LocatedBlocks fromProto(LocatedBlocksProto proto) {
        List<LocatedBlock> blocks = new ArrayList<>(proto.getBlocksCount());
        for (LocatedBlockProto block : proto.getBlocksList()) {
            blocks.add(fromProto(block));
        }
        return new LocatedBlocks(
                proto.getFileLength(),
                List.copyOf(blocks),
                proto.getBeingWritten(),
                proto.hasLastBlock() ? Optional.of(fromProto(proto.getLastBlock())) : Optional.empty(),
                proto.getLastBlockComplete());
    }
}
