package org.minihadoop.dfs.namenode.blocks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.LongStream;
import org.minihadoop.dfs.namenode.nodes.DataNodes;
import org.minihadoop.dfs.namenode.nodes.Node;

/**
 * The nodes that hold a good replica of each block. A page of 64 consecutive ids is one array of pairs: a node's slot,
 * and a bit for each of those blocks that it holds. Pages are replaced, never changed, so any thread may read.
 */
public final class ReplicaMap {
    private static final long[] EMPTY_PAGE = {};

    private final DataNodes nodes;
    private final ConcurrentNavigableMap<Long, long[]> pages = new ConcurrentSkipListMap<>();
    private final Map<Node, Integer> counts = new HashMap<>();
    private long blockCount;

    ReplicaMap(DataNodes nodes) {
        this.nodes = nodes;
    }

    public List<Node> holders(long blockId) {
        long[] page = pageOf(blockId);
        List<Node> holders = new ArrayList<>(3);
        for (int i = 0; i < page.length; i += 2) {
            if ((page[i + 1] & BlockSet.bitOf(blockId)) != 0) {
                holders.add(nodes.inSlot((int) page[i]));
            }
        }
        return holders;
    }

    /** In order. The map may change while the stream is read. */
    public LongStream blocksOn(Node node, long firstId, long lastId) {
        return pages
                .subMap(firstId >> BlockSet.PAGE_SHIFT, true, lastId >> BlockSet.PAGE_SHIFT, true)
                .entrySet()
                .stream()
                .flatMapToLong(page -> BlockSet.idsIn(page.getKey(), bitsOf(node, page.getValue())))
                .filter(id -> id >= firstId && id <= lastId);
    }

    public LongStream blocksOn(Node node) {
        return blocksOn(node, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** How many blocks have a good replica. */
    public long blockCount() {
        return blockCount;
    }

    public int blockCount(Node node) {
        return counts.getOrDefault(node, 0);
    }

    /** Returns whether that changed anything. */
    boolean set(long blockId, Node node, boolean holds) {
        long[] before = pageOf(blockId);
        long bit = BlockSet.bitOf(blockId);
        long bits = bitsOf(node, before);
        if (((bits & bit) != 0) == holds) {
            return false;
        }
        long[] after = with(before, node, bits ^ bit);
        if (after.length == 0) {
            pages.remove(blockId >> BlockSet.PAGE_SHIFT);
        } else {
            pages.put(blockId >> BlockSet.PAGE_SHIFT, after);
        }
        counts.merge(node, holds ? 1 : -1, Integer::sum);
        blockCount += blocksIn(after) - blocksIn(before);
        return true;
    }

    private long[] pageOf(long blockId) {
        return pages.getOrDefault(blockId >> BlockSet.PAGE_SHIFT, EMPTY_PAGE);
    }

    private static long bitsOf(Node node, long[] page) {
        for (int i = 0; i < page.length; i += 2) {
            if (page[i] == node.slot()) {
                return page[i + 1];
            }
        }
        return 0;
    }

    private static int blocksIn(long[] page) {
        long held = 0;
        for (int i = 0; i < page.length; i += 2) {
            held |= page[i + 1];
        }
        return Long.bitCount(held);
    }

    private static long[] with(long[] page, Node node, long bits) {
        long[] changed = new long[page.length - (bitsOf(node, page) == 0 ? 0 : 2) + (bits == 0 ? 0 : 2)];
        int length = 0;
        for (int i = 0; i < page.length; i += 2) {
            if (page[i] != node.slot()) {
                changed[length++] = page[i];
                changed[length++] = page[i + 1];
            }
        }
        if (bits != 0) {
            changed[length] = node.slot();
            changed[length + 1] = bits;
        }
        return changed;
    }
}
