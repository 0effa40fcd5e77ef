package org.minihadoop.dfs.namenode.secondary;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import org.minihadoop.common.rpc.RpcClient;
import org.minihadoop.common.rpc.RpcEndpoint;
import org.minihadoop.common.security.ClusterSecret;
import org.minihadoop.dfs.namenode.editlog.EditBatch;
import org.minihadoop.dfs.namenode.editlog.LogWriter;
import org.minihadoop.dfs.namenode.image.ImageManifest;
import org.minihadoop.dfs.namenode.image.ImageSource;
import org.minihadoop.dfs.namenode.metadata.ClusterIdentity;
import org.minihadoop.dfs.namenode.wire.EditsProto;
import org.minihadoop.dfs.namenode.wire.EditsRequestProto;
import org.minihadoop.dfs.namenode.wire.ImageBytesProto;
import org.minihadoop.dfs.namenode.wire.ImageOfferProto;
import org.minihadoop.dfs.namenode.wire.ImageReadProto;
import org.minihadoop.dfs.namenode.wire.ImageRequestProto;

/** The secondary's blocking calls to the NameNode. Closing it fails the call in progress. */
final class Primary implements AutoCloseable {
    /**
     * An image that can be fetched.
     *
     * @param runId differs at each start of the NameNode
     * @param runStartTxid the last edit that the NameNode had at that start
     */
    record Offer(ClusterIdentity identity, long runId, long runStartTxid, ImageSource image) {}

    private final RpcClient rpc;

    Primary(InetSocketAddress nameNode, ClusterSecret secret) {
        this.rpc = new RpcClient(RpcEndpoint.of("NameNode", nameNode, MetadataService.PROTOCOL), secret.daemonLogin());
    }

    /** Has the NameNode save an image, unless it has one later than the txid. */
    Offer imageAfter(long txid) throws IOException {
        ImageOfferProto offer = rpc.call(
                "offerImage", ImageRequestProto.newBuilder().setAfterTxid(txid).build(), ImageOfferProto.parser());
        ImageManifest manifest = ImageManifest.decode(offer.getManifest().toByteArray(), Path.of("CONTENTS"));
        return new Offer(
                new ClusterIdentity(offer.getClusterId(), offer.getBlockPoolId()),
                offer.getRunId(),
                offer.getRunStartTxid(),
                new RemoteImage(rpc, manifest));
    }

    /** Brings a log level with the NameNode's. Returns false if it cannot be, so that a new image is needed. */
    boolean follow(long runId, LogWriter log) throws IOException {
        for (long goal = Long.MAX_VALUE; log.lastTxid() < goal; ) {
            EditsRequestProto request = EditsRequestProto.newBuilder()
                    .setRunId(runId)
                    .setAfterTxid(log.lastTxid())
                    .build();
            EditsProto reply = rpc.call("readEdits", request, EditsProto.parser());
            if (!reply.getCanFollow()) {
                return false;
            }
            log.append(reply.getBatchesList().stream()
                    .map(batch -> new EditBatch(
                            batch.getFirstTxid(),
                            batch.getCount(),
                            batch.getEdits().toByteArray()))
                    .toList());
            goal = Math.min(goal, reply.getLastTxid());
        }
        return true;
    }

    @Override
    public void close() {
        rpc.close();
    }

    private record RemoteImage(RpcClient rpc, ImageManifest manifest) implements ImageSource {
        @Override
        public byte[] read(String fileName, long offset) throws IOException {
            ImageReadProto request = ImageReadProto.newBuilder()
                    .setTxid(manifest.txid())
                    .setFileName(fileName)
                    .setOffset(offset)
                    .build();
            return rpc.call("readImage", request, ImageBytesProto.parser())
                    .getBytes()
                    .toByteArray();
        }
    }
}
