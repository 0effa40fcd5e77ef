package org.minihadoop.dfs.client.reading;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.security.Login;
import org.minihadoop.dfs.client.connection.ClusterLink;
import org.minihadoop.dfs.fs.FileSystem;
import org.minihadoop.dfs.protocol.BlockProtos;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.protocol.DfsProtocols;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.protocol.LocatedBlocks;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.wire.BadBlocksRequestProto;
import org.minihadoop.dfs.wire.BlockLocationsReplyProto;
import org.minihadoop.dfs.wire.BlockLocationsRequestProto;
import org.minihadoop.dfs.wire.NothingProto;
import org.minihadoop.dfs.wire.VisibleLengthRequestProto;
import org.minihadoop.dfs.wire.VisibleLengthResponseProto;

/** The blocks of a file as they were when it was opened, and the calls that a reader makes about them. */
public final class FileBlocks {
    private final ClusterLink link;
    private final FsPath path;
    private final boolean beingWritten;
    private final List<LocatedBlock> blocks;

    private FileBlocks(ClusterLink link, FsPath path, LocatedBlocks located) {
        this.link = link;
        this.path = path;
        beingWritten = located.beingWritten();
        blocks = new ArrayList<>(located.blocks());
    }

    /** Takes every location at once, so that a reader can never stray into a file that has replaced this one. */
    public static FileBlocks fetch(ClusterLink link, FsPath path) throws IOException {
        LocatedBlocks located = locate(link, path, 0, Long.MAX_VALUE);
        FileBlocks file = new FileBlocks(link, path, located);
        if (!located.lastBlockComplete() && located.lastBlock().isPresent()) {
            file.measure(located.lastBlock().get());
        }
        return file;
    }

    public static LocatedBlocks locate(ClusterLink link, FsPath path, long offset, long length) throws IOException {
        BlockLocationsRequestProto request = BlockLocationsRequestProto.newBuilder()
                .setPath(path.toString())
                .setOffset(offset)
                .setLength(length)
                .build();
        BlockLocationsReplyProto reply =
                link.nameNode().call("getBlockLocations", request, BlockLocationsReplyProto.parser());
        if (!reply.hasBlocks()) {
            throw FileSystem.notFound(path);
        }
        if (reply.getBlocks().hasEncryption() || reply.getBlocks().hasErasureCoding()) {
            throw new ClusterException(
                    ErrorCode.UNSUPPORTED,
                    path + " is encrypted or erasure-coded. Read it with Apache Hadoop's client.");
        }
        return BlockProtos.fromProto(reply.getBlocks());
    }

    ClusterLink link() {
        return link;
    }

    FsPath path() {
        return path;
    }

    boolean isBeingWritten() {
        return beingWritten;
    }

    synchronized long length() {
        return blocks.isEmpty() ? 0 : blocks.get(blocks.size() - 1).end();
    }

    synchronized LocatedBlock blockAt(long position) {
        return blocks.get(indexOf(position));
    }

    /** Asks again where a block lies, which also renews its token. Its length stays as this reader first saw it. */
    LocatedBlock refresh(LocatedBlock old) throws IOException {
        LocatedBlocks now = locate(link, path, old.offset(), 1);
        List<LocatedBlock> candidates = new ArrayList<>(now.blocks());
        now.lastBlock().ifPresent(candidates::add);
        for (LocatedBlock candidate : candidates) {
            if (candidate.block().id() == old.block().id()) {
                LocatedBlock fresh = candidate.withBlock(
                        candidate.block().withLength(old.block().length()));
                synchronized (this) {
                    blocks.set(indexOf(old.offset()), fresh);
                }
                return fresh;
            }
        }
        throw new ClusterException(
                ErrorCode.BLOCK_MISSING, path + " was replaced or cut short while it was being read. Open it again.");
    }

    void reportBad(LocatedBlock block, ReplicaLocation replica) {
        BadBlocksRequestProto report = BadBlocksRequestProto.newBuilder()
                .addBlocks(BlockProtos.toProto(block.withReplicas(List.of(replica))))
                .build();
        try {
            link.nameNode().call("reportBadBlocks", report, NothingProto.parser());
        } catch (IOException e) {
            // The read can go on, and the next reader or the DataNode's scanner will report the replica.
        }
    }

    private int indexOf(long position) {
        int low = 0;
        for (int high = blocks.size() - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (blocks.get(middle).end() <= position) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Only its DataNodes know how much of a block that is being written may be read. */
    private synchronized void measure(LocatedBlock last) throws IOException {
        blocks.removeIf(block -> block.block().id() == last.block().id());
        blocks.add(last.withBlock(last.block().withLength(visibleLength(last))));
    }

    /** The longest that any node has, since one that has restarted may have lost bytes that the others still hold. */
    private long visibleLength(LocatedBlock last) throws IOException {
        boolean isUnstarted = last.block().length() == 0;
        String cause = "no DataNode has reported it";
        long longest = -1;
        for (DataNodeId node : last.nodes()) {
            try {
                longest = Math.max(longest, askLength(node, last));
            } catch (ClusterException e) {
                // A node that cannot answer may hold bytes that were acknowledged.
                isUnstarted &= e.is(ErrorCode.REPLICA_NOT_FOUND);
                cause = e.getMessage();
            }
        }
        if (longest >= 0 || isUnstarted) {
            return Math.max(longest, 0);
        }
        throw new ClusterException(
                ErrorCode.BLOCK_MISSING,
                "Cannot learn the length of " + last.block() + " of " + path + ", which is being written: " + cause);
    }

    private long askLength(DataNodeId node, LocatedBlock last) throws IOException {
        RpcEndpoint endpoint = RpcEndpoint.of("DataNode", node.rpcAddress(), DfsProtocols.CLIENT_DATANODE)
                .withTimeout(link.config().socketTimeout());
        Login login = last.token().identifier().length == 0 ? link.login() : Login.withToken(last.token());
        VisibleLengthRequestProto request = VisibleLengthRequestProto.newBuilder()
                .setBlock(BlockProtos.toProto(last.block()))
                .build();
        try (RpcClient dataNode = new RpcClient(endpoint, login)) {
            return dataNode.call("getReplicaVisibleLength", request, VisibleLengthResponseProto.parser())
                    .getLength();
        }
    }
}
