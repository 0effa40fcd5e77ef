package org.minihadoop.dfs.datanode.replica;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.datanode.format.Contents;
import org.minihadoop.dfs.datanode.format.Digests;
import org.minihadoop.dfs.datanode.format.ReplicaReader;
import org.minihadoop.dfs.protocol.Block;
import org.minihadoop.dfs.transfer.BlockDigest;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens replicas for readers. All but {@link #visibleLength} wait for the disk. */
public final class ReplicaReads {
    private static final Logger LOG = LoggerFactory.getLogger(ReplicaReads.class);

    private final ReplicaTable table;

    public ReplicaReads(ReplicaTable table) {
        this.table = table;
    }

    public long visibleLength(Block block) throws ClusterException {
        return table.require(block).visibleLength();
    }

    public ReplicaSnapshot open(Block block) throws IOException {
        return table.locked(block.id(), () -> open(table.require(block)));
    }

    public BlockDigest digest(Block block, BlockDigest.Kind kind) throws IOException {
        try (ReplicaSnapshot snapshot = open(block)) {
            return snapshot.read(reader -> Digests.of(reader, block.length(), kind));
        }
    }

    /** Checks every chunk of whichever version of the block is here. Damage is logged, and the NameNode told. */
    public void scan(long blockId) {
        try (ReplicaSnapshot snapshot = open(new Block("", blockId, 0, 0))) {
            snapshot.read(reader -> {
                reader.verify();
                return reader;
            });
        } catch (IOException failure) {
            if (!ClusterException.from(failure).is(ErrorCode.REPLICA_NOT_FOUND)) {
                LOG.warn("The check of blk_{} failed: {}", blockId, failure.getMessage());
            }
        }
    }

    /** Under the block's lock, since an append would change the sum of the last chunk. */
    ReplicaSnapshot open(Replica replica) throws IOException {
        return Resources.open(resources -> {
            FileChannel channel = resources.add(openFile(replica));
            Contents contents = replica instanceof OpenReplica open
                    ? open.contents()
                    : ReplicaSnapshot.blaming(
                            table,
                            replica,
                            () -> ReplicaReader.contentsOfFinalized(
                                    replica.volume().pathOf(replica.name()), channel, replica.length()));
            return new ReplicaSnapshot(table, replica, new ReplicaReader(channel, contents));
        });
    }

    private FileChannel openFile(Replica replica) throws IOException {
        return table.onDisk(replica.volume(), () -> {
            try {
                return replica.volume().openToRead(replica.name());
            } catch (NoSuchFileException gone) {
                table.forget(replica);
                throw gone;
            }
        });
    }
}
