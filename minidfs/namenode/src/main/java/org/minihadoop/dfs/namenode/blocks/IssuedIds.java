package org.minihadoop.dfs.namenode.blocks;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.minihadoop.dfs.namenode.namespace.Counter;
import org.minihadoop.dfs.namenode.namespace.Edit;
import org.minihadoop.dfs.namenode.namespace.IdRange;
import org.minihadoop.dfs.namenode.namespace.Tree;

/** Tells the id of a block that was deleted from one that this NameNode has no record of issuing. */
public final class IssuedIds {
    private static final long CLOCK_ORIGIN_MILLIS =
            Instant.parse("2024-01-01T00:00:00Z").toEpochMilli();
    /** A million ids a second, more than can be issued, and for centuries few enough digits for a JSON number. */
    private static final int IDS_PER_MILLISECOND = 1024;
    /** Beyond this an id is not one of ours, and skipping to it would leave no ids to issue. */
    private static final long HIGHEST_CREDIBLE_ID = 1L << 60;

    private final Tree tree;
    private final TreeMap<Long, IdRange> skipped = new TreeMap<>();
    private long highestUnknown;

    public IssuedIds(Tree tree) {
        this.tree = tree;
        tree.skippedBlockIds().forEach(this::onSkipped);
    }

    /**
     * The first edit of every run. The namespace may be an old copy, and cannot tell. Ids never outrun the clock, so
     * starting from the clock passes over every id that the lost part of history used.
     */
    public Edit skipToClock(long nowMillis) {
        long next = tree.counter(Counter.NEXT_BLOCK_ID);
        return new Edit.SkipIds(
                new IdRange(next, Math.max(next + 1, (nowMillis - CLOCK_ORIGIN_MILLIS) * IDS_PER_MILLISECOND)));
    }

    /** The second line of defence, for a clock that has been set back too: passes over the ids that nodes have shown. */
    public List<Edit> skipUnknown() {
        long next = tree.counter(Counter.NEXT_BLOCK_ID);
        long margin = Duration.ofHours(1).toMillis() * IDS_PER_MILLISECOND;
        return highestUnknown < next
                ? List.of()
                : List.of(new Edit.SkipIds(new IdRange(next, highestUnknown + margin)));
    }

    public void onSkipped(IdRange range) {
        skipped.put(range.first(), range);
    }

    boolean wasIssued(long blockId) {
        Map.Entry<Long, IdRange> below = skipped.floorEntry(blockId);
        return below != null && blockId >= below.getValue().end() && blockId < tree.counter(Counter.NEXT_BLOCK_ID);
    }

    void onUnknown(long blockId) {
        if (blockId < HIGHEST_CREDIBLE_ID) {
            highestUnknown = Math.max(highestUnknown, blockId);
        }
    }
}
