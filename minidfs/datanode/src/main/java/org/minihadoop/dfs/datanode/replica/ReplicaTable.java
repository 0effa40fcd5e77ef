package org.minihadoop.dfs.datanode.replica;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.Futures;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.datanode.volume.Volume;
import org.minihadoop.dfs.datanode.volume.Volumes;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.minihadoop.dfs.heartbeat.ReplicaReport;
import org.minihadoop.dfs.protocol.Block;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The replicas that this node has, one at most of each block. A replica's file is opened, renamed or removed only
 * under its block's lock, and the change is announced under it too, so events come in the order of the changes.
 */
public final class ReplicaTable {
    private static final Logger LOG = LoggerFactory.getLogger(ReplicaTable.class);
    private static final int LOCKS = 1024;

    /** Work under a block's lock that has no result. */
    @FunctionalInterface
    interface Change {
        void make() throws IOException;
    }

    private final Volumes volumes;
    private final Consumer<ReplicaEvent> events;
    private final Map<Long, Replica> replicas = new ConcurrentHashMap<>();
    private final Map<Long, Replica> corrupt = new ConcurrentHashMap<>();
    private final Object[] locks = new Object[LOCKS];

    private ReplicaTable(Volumes volumes, Consumer<ReplicaEvent> events) {
        this.volumes = volumes;
        this.events = events;
        Arrays.setAll(locks, i -> new Object());
    }

    /** Reads the volumes, tidying what a crash left. */
    public static ReplicaTable load(Volumes volumes, Consumer<ReplicaEvent> events) throws IOException {
        ReplicaTable table = new ReplicaTable(volumes, events);
        volumes.onFailure(table::forgetAllOn);
        new ReplicaLoader(table).load(volumes);
        return table;
    }

    public List<ReplicaReport> inventory() {
        return replicas.values().stream().map(Replica::report).toList();
    }

    /** An inventory does not tell which replicas are damaged, so a NameNode that has restarted is told again. */
    public void announceCorruptAgain() {
        corrupt.values().forEach(this::markCorrupt);
    }

    Volumes volumes() {
        return volumes;
    }

    Collection<Replica> all() {
        return replicas.values();
    }

    Optional<Replica> find(long blockId) {
        return Optional.ofNullable(replicas.get(blockId));
    }

    /** The replica of this version of the block, or of a later one. */
    Replica require(Block block) throws ClusterException {
        Replica replica = replicas.get(block.id());
        if (replica == null || replica.stamp() < block.generationStamp()) {
            throw new ClusterException(
                    ErrorCode.REPLICA_NOT_FOUND,
                    "This DataNode has no replica of " + block
                            + (replica == null ? "." : ", only the older " + replica.name() + "."));
        }
        return replica;
    }

    <T> T locked(long blockId, Futures.Work<T> work) throws IOException {
        synchronized (lockOf(blockId)) {
            return work.run();
        }
    }

    void change(long blockId, Change change) throws IOException {
        synchronized (lockOf(blockId)) {
            change.make();
        }
    }

    /** Runs work on a volume's files. If it fails, the volume is checked. */
    <T> T onDisk(Volume volume, Futures.Work<T> work) throws IOException {
        try {
            return work.run();
        } catch (ClusterException refusal) {
            throw refusal;
        } catch (IOException failure) {
            volumes.check(volume);
            throw new ClusterException(
                    ErrorCode.BAD_STORAGE,
                    "In the data directory " + volume + ": "
                            + ClusterException.from(failure).getMessage(),
                    failure);
        }
    }

    void changeOnDisk(Volume volume, Change change) throws IOException {
        onDisk(volume, () -> {
            change.make();
            return volume;
        });
    }

    /** Renames a file durably and makes it the block's replica. Only then does any other file of the block go. */
    void move(Replica from, Replica to) throws IOException {
        Volume volume = to.volume();
        Replica replaced = replicas.getOrDefault(to.blockId(), from);
        changeOnDisk(volume, () -> {
            volume.rename(from.name(), to.name());
            try {
                volume.syncName(to.name());
            } finally {
                put(to);
            }
        });
        if (to instanceof FinalizedReplica) {
            announce(new ReplicaEvent.Stored(to.report()));
        }
        boolean wasOverwritten =
                replaced.volume().equals(volume) && replaced.name().equals(to.name());
        if (!replaced.equals(from) && !wasOverwritten) {
            deleteFile(replaced);
        }
    }

    void delete(Replica replica) throws IOException {
        deleteFile(replica);
        forget(replica);
    }

    void put(Replica replica) throws ClusterException {
        replica.volume().space().addUsed(replica.name().length());
        uncount(replicas.put(replica.blockId(), replica));
        // The volume's failure takes no block's lock, so it may have come at any point of this change.
        if (!volumes.works(replica.volume())) {
            forget(replica);
            throw new ClusterException(
                    ErrorCode.BAD_STORAGE, "The data directory " + replica.volume() + " has failed.");
        }
    }

    void forget(Replica replica) {
        if (replicas.remove(replica.blockId(), replica)) {
            uncount(replica);
            announce(new ReplicaEvent.Removed(replica.blockId()));
        }
    }

    /** Does nothing if the replica has changed since it was read, which explains any mismatch. */
    void markCorrupt(Replica replica) {
        synchronized (lockOf(replica.blockId())) {
            if (replica.equals(replicas.get(replica.blockId()))) {
                if (corrupt.put(replica.blockId(), replica) == null) {
                    LOG.warn(
                            "{} is damaged. The NameNode will have it replaced.",
                            replica.volume().pathOf(replica.name()));
                }
                announce(new ReplicaEvent.Corrupt(replica.blockId(), replica.stamp()));
            }
        }
    }

    void announce(ReplicaEvent event) {
        events.accept(event);
    }

    private void deleteFile(Replica replica) throws IOException {
        changeOnDisk(replica.volume(), () -> replica.volume().delete(replica.name()));
    }

    private void uncount(@Nullable Replica gone) {
        if (gone != null) {
            gone.volume().space().addUsed(-gone.name().length());
            corrupt.remove(gone.blockId());
        }
    }

    private void forgetAllOn(Volume failed) {
        replicas.values().stream()
                .filter(replica -> replica.volume().equals(failed))
                .forEach(this::forget);
    }

    private Object lockOf(long blockId) {
        return locks[Math.floorMod(blockId, LOCKS)];
    }
}
