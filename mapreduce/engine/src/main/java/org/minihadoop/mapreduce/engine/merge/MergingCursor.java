package org.minihadoop.mapreduce.engine.merge;

import java.io.IOException;
import java.util.List;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.KeyOrder;
import org.minihadoop.mapreduce.engine.record.RecordCursor;

/**
 * Merges sorted cursors in a tournament tree, which compares key prefixes and looks at keys only where those tie. Equal
 * keys come in the order of their cursors.
 */
final class MergingCursor implements RecordCursor {
    /** Above every prefix, which loses its two lowest bits to make room. */
    private static final long EXHAUSTED = Long.MAX_VALUE;

    private final RecordCursor[] cursors;
    private final KeyOrder order;
    private final long[] prefixes;
    /** The cursor that lost at each inner node. Node 1 is the root, and cursor i is the leaf at length + i. */
    private final int[] losers;

    private int winner = -1;

    MergingCursor(List<RecordCursor> cursors, KeyOrder order) {
        this.cursors = cursors.toArray(new RecordCursor[0]);
        this.order = order;
        this.prefixes = new long[cursors.size()];
        this.losers = new int[cursors.size()];
    }

    @Override
    public boolean next() throws IOException {
        if (winner < 0) {
            winner = playFirstRound(1);
        } else if (prefixes[winner] != EXHAUSTED) {
            advance(winner);
            replay();
        }
        return prefixes[winner] != EXHAUSTED;
    }

    @Override
    public Bytes key() {
        return cursors[winner].key();
    }

    @Override
    public Bytes value() {
        return cursors[winner].value();
    }

    @Override
    public void close() throws IOException {
        for (RecordCursor cursor : cursors) {
            cursor.close();
        }
    }

    private int playFirstRound(int node) throws IOException {
        if (node >= cursors.length) {
            advance(node - cursors.length);
            return node - cursors.length;
        }
        int left = playFirstRound(2 * node);
        int right = playFirstRound(2 * node + 1);
        boolean leftWins = compare(left, right) < 0;
        losers[node] = leftWins ? right : left;
        return leftWins ? left : right;
    }

    private void advance(int cursor) throws IOException {
        prefixes[cursor] = cursors[cursor].next() ? order.prefix(cursors[cursor].key()) >>> 2 : EXHAUSTED;
    }

    /** Swaps by masks, since who wins each match cannot be predicted. */
    private void replay() {
        int best = winner;
        for (int node = (cursors.length + best) >>> 1; node > 0; node >>>= 1) {
            int rival = losers[node];
            int swap = (best ^ rival) & (int) (compare(rival, best) >> (Long.SIZE - 1));
            losers[node] = rival ^ swap;
            best ^= swap;
        }
        winner = best;
    }

    private long compare(int left, int right) {
        long difference = prefixes[left] - prefixes[right];
        if (difference == 0 && prefixes[left] != EXHAUSTED) {
            difference = order.compare(cursors[left].key(), cursors[right].key());
        }
        return difference == 0 ? left - right : difference;
    }
}
