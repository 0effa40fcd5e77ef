package org.minihadoop.dfs.datanode.volume;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.minihadoop.common.daemon.DaemonContext;
import org.minihadoop.common.daemon.Resources;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.common.storage.DirectoryLock;
import org.minihadoop.dfs.heartbeat.NodeUsage;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A DataNode's data directories. One that fails is left out until the next start, and the node lives while one works. */
public final class Volumes {
    private static final Logger LOG = LoggerFactory.getLogger(Volumes.class);

    private final DaemonContext context;
    private final int configured;
    private final List<Volume> working = new CopyOnWriteArrayList<>();
    private final List<Volume> unmarked = new ArrayList<>();
    private final List<Consumer<Volume>> failureListeners = new CopyOnWriteArrayList<>();
    private final AtomicInteger turn = new AtomicInteger();
    private volatile @Nullable NodeIdentity identity;

    private Volumes(DaemonContext context, int configured) {
        this.context = context;
        this.configured = configured;
    }

    /** A directory that is locked, another node's or of a newer format is refused; one that is broken is left out. */
    public static Volumes open(List<Path> roots, long reservedBytes, DaemonContext context, Resources resources)
            throws IOException {
        Volumes volumes = new Volumes(context, roots.size());
        String lastFailure = "";
        for (Path root : roots) {
            try {
                context.storage().createDirectories(root);
                resources.add(DirectoryLock.acquire(root));
                Optional<NodeIdentity> owner = NodeIdentity.readFrom(root);
                volumes.add(resources.add(new Volume(context.storage(), root, reservedBytes)), owner);
            } catch (ClusterException refusal) {
                throw refusal;
            } catch (IOException broken) {
                lastFailure = ClusterException.from(broken).getMessage();
                LOG.error("The data directory {} is unusable and is left out: {}", root, lastFailure);
            }
        }
        if (volumes.working.isEmpty()) {
            throw noneLeft(lastFailure);
        }
        return volumes;
    }

    public List<Volume> working() {
        return List.copyOf(working);
    }

    public boolean works(Volume volume) {
        return working.contains(volume);
    }

    /** Empty until the node has joined a cluster. */
    public Optional<NodeIdentity> identity() {
        return Optional.ofNullable(identity);
    }

    /** Block ids start again in a new file system, so the id alone could name another one's data. */
    public void requirePool(String blockPoolId) throws ClusterException {
        NodeIdentity owner = identity;
        if (owner == null || !owner.blockPoolId().equals(blockPoolId)) {
            throw new ClusterException(
                    ErrorCode.FAILED, "This DataNode does not belong to the file system that the block is from.");
        }
    }

    /** Marks the directories that are new as this node's. */
    public synchronized void claim(NodeIdentity owner) {
        for (Volume volume : unmarked) {
            try {
                owner.writeTo(context.storage(), volume.root());
            } catch (IOException e) {
                fail(volume, ClusterException.from(e).getMessage());
            }
        }
        unmarked.clear();
        identity = owner;
    }

    /** Room for a new replica, on each volume in turn. */
    public Reservation reserve(long bytes) throws ClusterException {
        List<Volume> volumes = working();
        int first = turn.getAndIncrement();
        long mostFree = 0;
        for (int i = 0; i < volumes.size(); i++) {
            Reservation room = new Reservation(volumes.get(Math.floorMod(first + i, volumes.size())));
            if (room.tryEnsure(Math.max(1, bytes))) {
                return room;
            }
            mostFree = Math.max(mostFree, room.volume().space().remainingBytes());
        }
        throw Reservation.noRoom(volumes.toString(), bytes, mostFree);
    }

    public NodeUsage usage(int activeTransfers) {
        return new NodeUsage(
                total(VolumeSpace::capacityBytes),
                total(VolumeSpace::usedBytes),
                total(VolumeSpace::remainingBytes),
                activeTransfers,
                configured - working.size());
    }

    public void onFailure(Consumer<Volume> listener) {
        failureListeners.add(listener);
    }

    /** Notices a directory that has gone, or has become read-only, while nobody was using it. */
    public void checkReachable() {
        for (Volume volume : working) {
            if (!volume.isReachable()) {
                check(volume);
            }
        }
    }

    /** After an I/O error: finds out whether the disk is to blame, and if so leaves it out. */
    public void check(Volume volume) {
        try {
            if (!volume.isReachable()) {
                fail(volume, "it is gone or cannot be written");
            } else if (works(volume)) {
                volume.probe();
            }
        } catch (IOException e) {
            fail(volume, ClusterException.from(e).getMessage());
        }
    }

    public void fail(Volume volume, String cause) {
        if (working.remove(volume)) {
            LOG.error("The data directory {} has failed: {}. Mend it, then restart this DataNode.", volume, cause);
            failureListeners.forEach(listener -> listener.accept(volume));
            if (working.isEmpty()) {
                context.onFatalError().accept(noneLeft(volume + ": " + cause));
            }
        }
    }

    private void add(Volume volume, Optional<NodeIdentity> owner) throws IOException {
        NodeIdentity known = identity;
        if (owner.isEmpty()) {
            if (!volume.list().isEmpty()) {
                throw refusal(volume
                        + " holds replicas, but no VERSION file says of which cluster."
                        + " Restore the file, or use an empty directory.");
            }
            unmarked.add(volume);
        } else if (known == null) {
            identity = owner.get();
        } else if (!known.equals(owner.get())) {
            throw refusal(volume + " belongs to " + owner.get() + ", but the directories before it to " + known
                    + ". Take one or the other out of dfs.datanode.data.dir.");
        }
        working.add(volume);
    }

    private long total(ToLongFunction<VolumeSpace> figure) {
        long total = 0;
        for (Volume volume : working) {
            total += figure.applyAsLong(volume.space());
        }
        return total;
    }

    private static ClusterException noneLeft(String lastFailure) {
        return refusal(
                "No data directory works (" + lastFailure + "). Mend one, or name another in dfs.datanode.data.dir.");
    }

    private static ClusterException refusal(String message) {
        return new ClusterException(ErrorCode.BAD_STORAGE, message);
    }
}
