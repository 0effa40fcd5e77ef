package org.minihadoop.dfs.namenode.secondary;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadLocalRandom;
import org.minihadoop.common.rpc.Caller;
import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.dfs.namenode.editlog.EditBatch;
import org.minihadoop.dfs.namenode.image.Image;
import org.minihadoop.dfs.namenode.metadata.Checkpointer;
import org.minihadoop.dfs.namenode.metadata.Metadata;
import org.minihadoop.dfs.namenode.wire.EditsProto;
import org.minihadoop.dfs.namenode.wire.EditsRequestProto;
import org.minihadoop.dfs.namenode.wire.ImageBytesProto;
import org.minihadoop.dfs.namenode.wire.ImageOfferProto;
import org.minihadoop.dfs.namenode.wire.ImageReadProto;
import org.minihadoop.dfs.namenode.wire.ImageRequestProto;

/** The NameNode's side: hands its images and its log to holders of the cluster secret. */
public final class MetadataService {
    static final String PROTOCOL = "org.minihadoop.dfs.Metadata";

    private final Metadata metadata;
    private final Checkpointer checkpointer;
    private final long runId = ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);

    private MetadataService(Metadata metadata, Checkpointer checkpointer) {
        this.metadata = metadata;
        this.checkpointer = checkpointer;
    }

    /** {@code reads} is where the calls wait for the disk. */
    public static RpcService of(Metadata metadata, Checkpointer checkpointer, Executor reads) {
        MetadataService service = new MetadataService(metadata, checkpointer);
        return RpcService.forTokens(PROTOCOL, TokenKind.DAEMON)
                .onAsync("offerImage", ImageRequestProto.parser(), service::offerImage)
                .onBlocking("readImage", ImageReadProto.parser(), reads, service::readImage)
                .onBlocking("readEdits", EditsRequestProto.parser(), reads, service::readEdits);
    }

    private CompletableFuture<ImageOfferProto> offerImage(Caller caller, ImageRequestProto request) {
        Image newest = metadata.newestImage();
        CompletableFuture<Image> image =
                newest.txid() > request.getAfterTxid() ? completedFuture(newest) : checkpointer.checkpoint();
        return image.thenApply(saved -> ImageOfferProto.newBuilder()
                .setClusterId(metadata.identity().clusterId())
                .setBlockPoolId(metadata.identity().blockPoolId())
                .setRunId(runId)
                .setRunStartTxid(metadata.recoveredTxid())
                .setManifest(ByteString.copyFrom(saved.manifest().encode()))
                .build());
    }

    private ImageBytesProto readImage(Caller caller, ImageReadProto request) throws IOException {
        byte[] bytes = metadata.image(request.getTxid()).read(request.getFileName(), request.getOffset());
        return ImageBytesProto.newBuilder().setBytes(ByteString.copyFrom(bytes)).build();
    }

    private EditsProto readEdits(Caller caller, EditsRequestProto request) throws IOException {
        EditsProto.Builder reply =
                EditsProto.newBuilder().setLastTxid(metadata.log().lastTxid());
        Optional<List<EditBatch>> batches =
                request.getRunId() == runId ? metadata.log().readAfter(request.getAfterTxid()) : Optional.empty();
        for (EditBatch batch : batches.orElse(List.of())) {
            reply.addBatches(EditsProto.Batch.newBuilder()
                    .setFirstTxid(batch.firstTxid())
                    .setCount(batch.count())
                    .setEdits(ByteString.copyFrom(batch.bytes())));
        }
        return reply.setCanFollow(batches.isPresent()).build();
    }
}
