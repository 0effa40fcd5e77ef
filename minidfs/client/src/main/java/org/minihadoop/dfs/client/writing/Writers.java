package org.minihadoop.dfs.client.writing;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.minihadoop.common.daemon.Threads;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.dfs.client.connection.ClientConfig;
import org.minihadoop.dfs.client.connection.ClusterLink;
import org.minihadoop.dfs.fs.CreateOptions;
import org.minihadoop.dfs.fs.FileOutput;
import org.minihadoop.dfs.protocol.BlockProtos;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.StatusProtos;
import org.minihadoop.dfs.protocol.WriteFlags;
import org.minihadoop.dfs.wire.AppendReplyProto;
import org.minihadoop.dfs.wire.AppendRequestProto;
import org.minihadoop.dfs.wire.CreateRequestProto;
import org.minihadoop.dfs.wire.FileStatusProto;
import org.minihadoop.dfs.wire.NothingProto;
import org.minihadoop.dfs.wire.RenewLeaseRequestProto;
import org.minihadoop.dfs.wire.StatusReplyProto;

/**
 * Opens a client's files for writing. One thread, started with the first file, renews the lease on them all and keeps
 * their idle pipelines alive.
 */
public final class Writers implements AutoCloseable {
    private final ClusterLink link;
    private final Set<DfsOutput> open = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean started = new AtomicBoolean();
    private final CountDownLatch closed = new CountDownLatch(1);

    public Writers(ClusterLink link) {
        this.link = link;
    }

    public FileOutput create(FsPath path, CreateOptions options) throws IOException {
        ClientConfig config = link.config();
        long blockSize = options.blockSize().orElse(config.blockSize());
        requireWholeChunks(path, blockSize);
        CreateRequestProto request = CreateRequestProto.newBuilder()
                .setPath(path.toString())
                .setMode(StatusProtos.toProto(options.mode().without(config.umask())))
                .setClientName(link.clientName())
                .setFlags(WriteFlags.CREATE | WriteFlags.REPLICATED | (options.overwrite() ? WriteFlags.OVERWRITE : 0))
                .setCreateParents(options.createParents())
                .setReplication(options.replication().orElse(config.replication()))
                .setBlockSize(blockSize)
                .build();
        return track(outputFor(
                path,
                link.nameNode()
                        .call("create", request, StatusReplyProto.parser())
                        .getStatus()));
    }

    public FileOutput append(FsPath path, boolean inNewBlock) throws IOException {
        AppendRequestProto request = AppendRequestProto.newBuilder()
                .setPath(path.toString())
                .setClientName(link.clientName())
                .setFlags(WriteFlags.APPEND | (inNewBlock ? WriteFlags.NEW_BLOCK : 0))
                .build();
        AppendReplyProto reply = link.nameNode().call("append", request, AppendReplyProto.parser());
        DfsOutput output = outputFor(path, reply.getStatus());
        if (reply.hasLastBlock() && inNewBlock) {
            output.startAfter(BlockProtos.fromProto(reply.getLastBlock().getBlock()));
        } else if (reply.hasLastBlock()) {
            output.resume(BlockProtos.fromProto(reply.getLastBlock()));
        }
        return track(output);
    }

    /** Files that are still open stay so until their lease runs out. */
    @Override
    public void close() {
        closed.countDown();
        for (DfsOutput output : open) {
            output.disconnect();
        }
    }

    void forget(DfsOutput output) {
        open.remove(output);
    }

    private DfsOutput outputFor(FsPath path, FileStatusProto status) throws ClusterException {
        if (status.hasEncryption() || status.hasErasureCoding()) {
            throw new ClusterException(
                    ErrorCode.UNSUPPORTED,
                    path + " is encrypted or erasure-coded. Write it with Apache Hadoop's client.");
        }
        // An Apache NameNode names the file in this status, which elsewhere means an entry of the path.
        FileStatusProto nameless = status.toBuilder().setName(ByteString.EMPTY).build();
        return new DfsOutput(
                new OpenFile(link, StatusProtos.fromProto(path, nameless).status()), this);
    }

    private void requireWholeChunks(FsPath path, long blockSize) throws ClusterException {
        int chunkBytes = link.config().checksum().chunkBytes();
        if (blockSize <= 0 || blockSize % chunkBytes != 0) {
            throw new ClusterException(
                    ErrorCode.INVALID_ARGUMENT,
                    "Cannot create " + path + " with blocks of " + blockSize + " bytes: dfs.blocksize must be a "
                            + "multiple of dfs.bytes-per-checksum, which is " + chunkBytes + ".");
        }
    }

    private FileOutput track(DfsOutput output) {
        open.add(output);
        if (started.compareAndSet(false, true)) {
            Threads.start("lease-renewer", this::keepAliveUntilClosed);
        }
        return output;
    }

    private void keepAliveUntilClosed() {
        Duration interval = link.config().renewInterval();
        // A client of its own, with no patience: waiting for the NameNode must not starve the pipelines.
        RpcEndpoint endpoint =
                link.nameNode().endpoint().withPatience(Duration.ZERO).withTimeout(interval);
        try {
            while (!closed.await(interval.toMillis(), TimeUnit.MILLISECONDS)) {
                if (!open.isEmpty()) {
                    renewLease(endpoint);
                    open.forEach(DfsOutput::keepAlive);
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void renewLease(RpcEndpoint endpoint) {
        RenewLeaseRequestProto request = RenewLeaseRequestProto.newBuilder()
                .setClientName(link.clientName())
                .build();
        try (RpcClient nameNode = new RpcClient(endpoint, link.login())) {
            nameNode.call("renewLease", request, NothingProto.parser());
        } catch (IOException e) {
            // It is tried again at the next round, and a writer that loses its lease is told so at its next call.
        }
    }
}
