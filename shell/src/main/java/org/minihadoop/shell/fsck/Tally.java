package org.minihadoop.shell.fsck;

import java.util.EnumMap;
import java.util.Map;
import org.minihadoop.shell.fsck.FileHealth.BlockHealth;
import org.minihadoop.shell.fsck.FileHealth.State;

/** The totals of a check. */
final class Tally {
    enum Count {
        DATA_NODES,
        RACKS,
        DEFAULT_REPLICATION,
        DIRECTORIES,
        FILES,
        BYTES,
        SKIPPED_OPEN_FILES,
        SKIPPED_OPEN_BYTES,
        DAMAGED_FILES,
        BLOCKS,
        UNDER_REPLICATED_BLOCKS,
        OVER_REPLICATED_BLOCKS,
        MISPLACED_BLOCKS,
        MISSING_BLOCKS,
        MISSING_BYTES,
        CORRUPT_BLOCKS,
        CORRUPT_BYTES,
        LIVE_REPLICAS,
        MISSING_REPLICAS
    }

    private final Map<Count, Long> counts = new EnumMap<>(Count.class);

    long get(Count count) {
        return counts.getOrDefault(count, 0L);
    }

    void add(Count count, long amount) {
        counts.merge(count, amount, Long::sum);
    }

    void add(FileHealth file) {
        add(Count.FILES, 1);
        add(Count.BYTES, file.status().length());
        add(Count.DAMAGED_FILES, file.hasLostBlocks() ? 1 : 0);
        file.blocks().forEach(this::add);
    }

    boolean isHealthy() {
        return get(Count.DAMAGED_FILES) == 0;
    }

    String verdict() {
        return isHealthy() ? "HEALTHY" : "CORRUPT";
    }

    private void add(BlockHealth block) {
        State state = block.state();
        add(Count.BLOCKS, 1);
        add(Count.LIVE_REPLICAS, block.liveReplicas());
        add(Count.MISPLACED_BLOCKS, block.isMisplaced(get(Count.RACKS)) ? 1 : 0);
        switch (state) {
            case HEALTHY -> {}
            case OVER_REPLICATED -> add(Count.OVER_REPLICATED_BLOCKS, 1);
            case UNDER_REPLICATED -> {
                add(Count.UNDER_REPLICATED_BLOCKS, 1);
                add(Count.MISSING_REPLICAS, block.wanted() - (long) block.liveReplicas());
            }
            case CORRUPT -> {
                add(Count.CORRUPT_BLOCKS, 1);
                add(Count.CORRUPT_BYTES, block.length());
            }
            case MISSING -> {
                add(Count.MISSING_BLOCKS, 1);
                add(Count.MISSING_BYTES, block.length());
            }
        }
    }
}
