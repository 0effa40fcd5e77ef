package org.minihadoop.dfs.namenode.operations;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;
import org.minihadoop.dfs.namenode.access.Lookup;
import org.minihadoop.dfs.namenode.access.User;
import org.minihadoop.dfs.namenode.leases.Leases;
import org.minihadoop.dfs.namenode.leases.Recoveries;
import org.minihadoop.dfs.namenode.namespace.Inode;
import org.minihadoop.dfs.namenode.namespace.Lease;
import org.minihadoop.dfs.namenode.namespace.Tree;
import org.minihadoop.dfs.protocol.FsPath;
import org.minihadoop.dfs.protocol.Mode;

/** What happens when a client wants a file that is open. */
public final class Takeover {
    /** A recovery takes milliseconds unless its DataNodes are down. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(10);

    private final Tree tree;
    private final Leases leases;
    private final Recoveries recoveries;

    public Takeover(Tree tree, Leases leases, Recoveries recoveries) {
        this.tree = tree;
        this.leases = leases;
        this.recoveries = recoveries;
    }

    /** Takes the lease whatever its age, and answers with the file's id. */
    public Decision<Long> recoverLease(User user, FsPath path) throws ClusterException {
        Lookup lookup = Lookup.of(tree, user, path);
        Inode inode = lookup.file();
        Optional<Lease> lease = inode.file().lease();
        if (lease.isPresent()) {
            lookup.require(Mode.WRITE);
        }
        boolean isHeldByClient = lease.isPresent() && !lease.get().isInRecovery();
        return Decision.of(inode.id(), isHeldByClient ? recoveries.takeOver(inode) : List.of());
    }

    /** Answers true once the file's recovery is over, or false if that takes too long. */
    public Decision<Boolean> awaitRecovery(long fileId, Duration waited) {
        boolean isOver = tree.find(fileId)
                .flatMap(inode -> inode.file().lease())
                .filter(Lease::isInRecovery)
                .isEmpty();
        return isOver || waited.compareTo(LONGEST_WAIT) > 0 ? Decision.unchanged(isOver) : Decision.notYet();
    }

    /** Refuses a call on a file whose writer is alive. Otherwise has the file recovered, and parks the call. */
    <T> Decision<T> awaitClosed(Lookup open, String claimant, Duration waited) throws ClusterException {
        Lease lease = open.file().file().lease().orElseThrow();
        if (lease.isInRecovery()) {
            if (waited.compareTo(LONGEST_WAIT) > 0) {
                throw new ClusterException(
                        ErrorCode.RECOVERY_IN_PROGRESS,
                        open.path()
                                + " is being recovered, which needs a DataNode that holds its last block. See which "
                                + "are down with 'hdfs dfsadmin -report', and try again. If they are lost for good, truncate it to "
                                + lease.openBlock().orElseThrow().offset() + " bytes to keep the rest.");
            }
            return Decision.notYet();
        }
        if (lease.holder().equals(claimant) || !leases.isPastSoftLimit(lease.holder())) {
            throw new ClusterException(
                    ErrorCode.ALREADY_BEING_CREATED,
                    open.path() + " is being written by " + lease.holder()
                            + ". Try again once that client has closed it, or has been silent for a minute.");
        }
        return Decision.notYet(recoveries.takeOver(open.file()));
    }
}
