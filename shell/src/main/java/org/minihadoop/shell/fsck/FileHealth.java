package org.minihadoop.shell.fsck;

import java.util.List;
import org.minihadoop.dfs.protocol.FileStatus;
import org.minihadoop.dfs.protocol.LocatedBlock;
import org.minihadoop.dfs.protocol.LocatedBlocks;
import org.minihadoop.dfs.protocol.ReplicaLocation;

/** A file's finished blocks, each judged by the replicas that the NameNode knows of. */
record FileHealth(FileStatus status, boolean isOpen, List<BlockHealth> blocks) {
    enum State {
        HEALTHY,
        UNDER_REPLICATED,
        OVER_REPLICATED,
        /** Every replica is known to be bad. */
        CORRUPT,
        MISSING;

        boolean isLost() {
            return this == CORRUPT || this == MISSING;
        }
    }

    record BlockHealth(LocatedBlock located, int wanted) {
        int liveReplicas() {
            return located.corrupt() ? 0 : located.replicas().size();
        }

        long length() {
            return located.block().length();
        }

        State state() {
            if (liveReplicas() == 0) {
                return located.replicas().isEmpty() ? State.MISSING : State.CORRUPT;
            }
            return liveReplicas() == wanted
                    ? State.HEALTHY
                    : liveReplicas() < wanted ? State.UNDER_REPLICATED : State.OVER_REPLICATED;
        }

        /** Whether one rack holds every replica, although the cluster has more. */
        boolean isMisplaced(long racksInCluster) {
            return racksInCluster > 1
                    && liveReplicas() > 1
                    && located.replicas().stream()
                                    .map(ReplicaLocation::rack)
                                    .distinct()
                                    .count()
                            == 1;
        }

        String name() {
            return located.block().poolId() + ":" + located.block();
        }
    }

    static FileHealth of(FileStatus status, LocatedBlocks blocks) {
        long unfinished = blocks.lastBlockComplete()
                ? -1
                : blocks.lastBlock().map(last -> last.block().id()).orElse(-1L);
        return new FileHealth(
                status,
                blocks.beingWritten(),
                blocks.blocks().stream()
                        .filter(block -> block.block().id() != unfinished)
                        .map(block -> new BlockHealth(block, status.replication()))
                        .toList());
    }

    List<BlockHealth> blocksThatAre(State state) {
        return blocks.stream().filter(block -> block.state() == state).toList();
    }

    boolean hasLostBlocks() {
        return blocks.stream().anyMatch(block -> block.state().isLost());
    }
}
