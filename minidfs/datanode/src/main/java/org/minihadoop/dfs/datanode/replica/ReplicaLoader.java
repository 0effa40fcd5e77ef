package org.minihadoop.dfs.datanode.replica;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.datanode.format.Contents;
import org.minihadoop.dfs.datanode.format.ReplicaName;
import org.minihadoop.dfs.datanode.format.TornTail;
import org.minihadoop.dfs.datanode.volume.Volume;
import org.minihadoop.dfs.datanode.volume.Volumes;

/** Fills the table from the volumes when the node starts. */
final class ReplicaLoader {
    private static final Comparator<Replica> BY_WORTH = Comparator.comparingLong(Replica::stamp)
            .thenComparingLong(Replica::length)
            .thenComparing(replica -> replica instanceof FinalizedReplica);

    private final ReplicaTable table;

    ReplicaLoader(ReplicaTable table) {
        this.table = table;
    }

    void load(Volumes volumes) throws ClusterException {
        for (Volume volume : volumes.working()) {
            try {
                for (ReplicaName name : volume.list()) {
                    load(volume, name);
                }
            } catch (ClusterException refusal) {
                throw refusal;
            } catch (IOException | UncheckedIOException broken) {
                volumes.fail(volume, ClusterException.from(broken).getMessage());
            }
        }
    }

    private void load(Volume volume, ReplicaName name) throws IOException {
        Optional<Replica> replica = switch (name.kind()) {
            case FINALIZED -> Optional.of(new FinalizedReplica(volume, name));
            case OPEN ->
                TornTail.survivingContents(volume.pathOf(name)).map(contents -> interrupted(volume, name, contents));
            case COPY -> Optional.empty();
        };
        if (replica.isPresent()) {
            keepBetter(replica.get());
        } else {
            volume.delete(name);
        }
    }

    /** A crash while one replica took another's place leaves both. */
    private void keepBetter(Replica replica) throws IOException {
        Optional<Replica> rival = table.find(replica.blockId());
        if (rival.isEmpty() || BY_WORTH.compare(replica, rival.get()) > 0) {
            table.put(replica);
            if (rival.isPresent()) {
                rival.get().volume().delete(rival.get().name());
            }
        } else {
            replica.volume().delete(replica.name());
        }
    }

    private static Replica interrupted(Volume volume, ReplicaName name, Contents contents) {
        OpenReplica replica = new OpenReplica(volume, name, contents);
        replica.markInterrupted();
        return replica;
    }
}
