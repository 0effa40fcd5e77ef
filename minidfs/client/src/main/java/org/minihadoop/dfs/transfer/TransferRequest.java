package org.minihadoop.dfs.transfer;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.security.Token;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.ReplicaLocation;

/** What a DataNode's transfer port is asked. Each is answered by a {@link TransferReply}. */
public sealed interface TransferRequest {
    /** Which block, and the proof that the caller may touch it. */
    record Access(Block block, Token token, String clientName) {}

    /** Packets follow the reply, and then an empty last one. */
    record ReadBlock(Access access, long offset, long length, boolean withChecksums) implements TransferRequest {}

    /**
     * Packets follow, and each is answered by a {@link PipelineAck}. The length of a new block is a hint of how much
     * room it will need.
     *
     */
    record WriteBlock(Access access, WriteStage stage, Pipeline pipeline, Progress progress, ChunkChecksum checksum)
            implements TransferRequest {
        /** The request for the next node of the pipeline. */
        public WriteBlock forwarded() {
            return new WriteBlock(access, stage, Pipeline.of(pipeline.downstream()), progress, checksum);
        }

        /** The stamp that the replica has once the pipeline is set up. */
        public long stamp() {
            return Math.max(access.block().generationStamp(), progress.newStamp());
        }
    }

    /** Asks a node to copy its replica, finished or not, to a node that is about to join the pipeline. */
    record TransferBlock(Access access, List<ReplicaLocation> targets) implements TransferRequest {}

    /** Asks for a {@link BlockDigest} of as much of the replica as the block's length says. */
    record ChecksumBlock(Access access, BlockDigest.Kind kind) implements TransferRequest {}

    /** A pipeline as its first node sees it: where that node is to put the block, and the nodes after it. */
    record Pipeline(String storageId, List<ReplicaLocation> downstream) {
        public static Pipeline of(List<ReplicaLocation> nodes) {
            return new Pipeline(nodes.get(0).storageId(), List.copyOf(nodes.subList(1, nodes.size())));
        }
    }

    /** How far the writer had come with a block that it opens again, and the stamp that the block is to get. */
    record Progress(long acknowledgedBytes, long sentBytes, long newStamp) {
        public static final Progress NEW_BLOCK = new Progress(0, 0, 0);
    }

    /** The size of the request that starts at the buffer's position, or {@link Delimited#UNKNOWN} so far. */
    static int frameBytes(ByteBuffer buffer) throws ClusterException {
        return RequestCodec.frameBytes(buffer);
    }

    /** Consumes a request that is wholly in the buffer. */
    static TransferRequest decode(ByteBuffer frame) throws IOException {
        return RequestCodec.decode(frame);
    }

    Access access();

    default byte[] encode() {
        return RequestCodec.encode(this);
    }
}
