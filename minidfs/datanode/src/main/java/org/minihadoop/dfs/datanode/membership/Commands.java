package org.minihadoop.dfs.datanode.membership;

import java.io.IOException;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.datanode.replica.ReplicaUpkeep;
import org.minihadoop.dfs.datanode.transfer.TransferServer;
import org.minihadoop.dfs.heartbeat.DataNodeCommand;
import org.minihadoop.dfs.heartbeat.ReplicaEvent;
import org.minihadoop.dfs.protocol.Block;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries out the NameNode's commands. The answers go through the {@link Outbox}. */
public final class Commands {
    private static final Logger LOG = LoggerFactory.getLogger(Commands.class);

    private final ReplicaUpkeep upkeep;
    private final TransferServer transfers;
    private final Outbox outbox;

    public Commands(ReplicaUpkeep upkeep, TransferServer transfers, Outbox outbox) {
        this.upkeep = upkeep;
        this.transfers = transfers;
        this.outbox = outbox;
    }

    /** Whether nobody waits for the command, and it may come in thousands. */
    static boolean isRemoval(DataNodeCommand command) {
        return command instanceof DataNodeCommand.Delete || command instanceof DataNodeCommand.Quarantine;
    }

    /** A copy is only started. The rest wait for the disk. */
    void obey(DataNodeCommand command, String blockPoolId) {
        long blockId = command.blockId();
        try {
            if (command instanceof DataNodeCommand.Delete delete) {
                upkeep.delete(blockId, delete.newestStamp());
            } else if (command instanceof DataNodeCommand.Quarantine) {
                upkeep.quarantine(blockId);
            } else if (command instanceof DataNodeCommand.Freeze freeze) {
                upkeep.freeze(blockId, freeze.recoveryStamp());
            } else if (command instanceof DataNodeCommand.Finalize cut) {
                upkeep.finalizeAt(blockId, cut.recoveryStamp(), cut.length());
            } else if (command instanceof DataNodeCommand.Copy copy) {
                upkeep.announceIfMissing(blockId);
                startCopy(new Block(blockPoolId, blockId, copy.stamp(), 0), copy);
            }
        } catch (IOException e) {
            LOG.warn("Could not carry out {}: {}", command, e.getMessage());
        }
    }

    private void startCopy(Block block, DataNodeCommand.Copy copy) {
        transfers.replicate(block, copy.targets()).whenComplete((done, failure) -> {
            if (failure != null) {
                LOG.warn(
                        "Could not copy {} to {}: {}",
                        block,
                        copy.targets(),
                        ClusterException.from(failure).getMessage());
                outbox.accept(new ReplicaEvent.CopyFailed(block.id()));
            }
        });
    }
}
