package org.minihadoop.dfs.client.writing;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.client.connection.ClientConfig;
import org.minihadoop.dfs.client.connection.ClusterLink;
import org.minihadoop.dfs.client.connection.DataNodeConnection;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.protocol.DataNodeId;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.protocol.ReplicaLocation;
import org.minihadoop.dfs.transfer.TransferRequest;
import org.minihadoop.dfs.transfer.TransferRequest.Progress;
import org.minihadoop.dfs.transfer.TransferRequest.WriteBlock;
import org.minihadoop.dfs.transfer.WriteStage;

/** Sets up the pipelines of one file: for a new block, and for one that is opened again after a failure or to append. */
final class PipelineBuilder {
    /** By then the NameNode knows for itself whether the node is dead. */
    private static final long EXCLUSION_NANOS = TimeUnit.MINUTES.toNanos(1);

    /** A pipeline that is ready for packets, and the block as its nodes know it. */
    record Reopened(LocatedBlock block, Pipeline pipeline) {}

    private final OpenFile file;
    private final ClusterLink link;
    /** With their racks, without which an Apache NameNode refuses to exclude them. */
    private final Map<ReplicaLocation, Long> failedAtNanos = new HashMap<>();

    PipelineBuilder(OpenFile file) {
        this.file = file;
        link = file.link();
    }

    LocatedBlock allocate(@Nullable Block previous) throws IOException {
        return file.addBlock(previous, excluded());
    }

    Pipeline create(LocatedBlock block, boolean mayReuse) throws IOException {
        return Pipeline.open(link, block.nodes(), request(block, WriteStage.CREATE, Progress.NEW_BLOCK), mayReuse);
    }

    void exclude(LocatedBlock block, DataNodeId node) {
        failedAtNanos.put(block.replicas().get(block.nodes().indexOf(node)), System.nanoTime());
    }

    /** The block without the node that failed, which must not have been its last. */
    LocatedBlock drop(LocatedBlock block, NodeFailure failure) throws ClusterException {
        exclude(block, failure.node());
        List<ReplicaLocation> survivors = new ArrayList<>(block.replicas());
        survivors.removeIf(replica -> replica.node().equals(failure.node()));
        if (survivors.isEmpty()) {
            throw cannotWrite("every DataNode that held " + block.block() + " has failed", failure);
        }
        return block.withReplicas(survivors);
    }

    /**
     * Gives a block a new generation stamp on those of its nodes that work, so that the others' replicas are stale.
     *
     * @param block with the length that has been acknowledged
     * @param isRelied whether readers may have seen bytes of it
     */
    Reopened reopen(LocatedBlock block, WriteStage stage, long sentBytes, boolean isRelied) throws IOException {
        LocatedBlock nodes = block;
        for (WriteStage next = stage; ; next = next == WriteStage.APPEND ? WriteStage.RESUME_APPEND : next) {
            // A block that only remains to be closed is copied by the NameNode afterwards.
            if (next != WriteStage.RESUME_CLOSE) {
                nodes = reinforce(nodes, isRelied);
            }
            try {
                return restamp(nodes, next, sentBytes);
            } catch (NodeFailure failure) {
                nodes = drop(nodes, failure);
            }
        }
    }

    ClusterException cannotWrite(String why, NodeFailure last) {
        return new ClusterException(
                ErrorCode.FAILED,
                "Cannot write " + file.status().path() + ": " + why + " (the last was " + last.getMessage()
                        + "). 'hdfs dfsadmin -report' shows the state of each.",
                last);
    }

    private Reopened restamp(LocatedBlock old, WriteStage stage, long sentBytes) throws IOException {
        LocatedBlock issued = file.newStamp(old.block());
        long stamp = issued.block().generationStamp();
        LocatedBlock permitted = new LocatedBlock(old.block(), old.offset(), old.replicas(), false, issued.token());
        WriteBlock request = request(permitted, stage, new Progress(old.block().length(), sentBytes, stamp));
        return Resources.open(resources -> {
            Pipeline pipeline = resources.add(Pipeline.open(link, old.nodes(), request, false));
            pipeline.await(0);
            LocatedBlock updated = permitted.withBlock(old.block().withGenerationStamp(stamp));
            file.updatePipeline(old.block(), updated);
            return new Reopened(updated, pipeline);
        });
    }

    private LocatedBlock reinforce(LocatedBlock block, boolean isRelied) throws IOException {
        ClientConfig.Replacement replacement = link.config().replacement();
        if (!replacement.isWanted(file.status().replication(), block.replicas().size(), isRelied)) {
            return block;
        }
        try {
            return withAnotherNode(block);
        } catch (IOException e) {
            if (replacement.bestEffort() && !(e instanceof InterruptedIOException)) {
                return block;
            }
            throw e;
        }
    }

    private LocatedBlock withAnotherNode(LocatedBlock block) throws IOException {
        LocatedBlock offered = file.withAdditionalNode(block, excluded());
        List<ReplicaLocation> added = new ArrayList<>(offered.replicas());
        added.removeIf(replica -> block.nodes().stream()
                .anyMatch(node -> node.uuid().equals(replica.node().uuid())));
        if (added.isEmpty()) {
            throw new ClusterException(
                    ErrorCode.NOT_ENOUGH_SPACE,
                    "Cannot write " + file.status().path()
                            + ": no DataNode can take the place of one that is lost. Add one, "
                            + "or set dfs.client.block.write.replace-datanode-on-failure.best-effort to true.");
        }
        try (DataNodeConnection source = link.dataNodes().connect(block.nodes().get(0))) {
            source.ask(new TransferRequest.TransferBlock(link.accessTo(offered.withBlock(block.block())), added))
                    .requireSuccess();
        }
        added.addAll(0, block.replicas());
        return block.withReplicas(added);
    }

    private WriteBlock request(LocatedBlock block, WriteStage stage, Progress progress) {
        // Here the block's length tells the nodes how much room to keep for it.
        LocatedBlock whole =
                block.withBlock(block.block().withLength(file.status().blockSize()));
        return new WriteBlock(
                link.accessTo(whole),
                stage,
                TransferRequest.Pipeline.of(block.replicas()),
                progress,
                link.config().checksum());
    }

    private Set<ReplicaLocation> excluded() {
        if (!failedAtNanos.isEmpty()) {
            failedAtNanos.values().removeIf(since -> System.nanoTime() - since > EXCLUSION_NANOS);
        }
        return failedAtNanos.keySet();
    }
}
