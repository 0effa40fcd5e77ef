package org.minihadoop.mapreduce.engine.sort;

import java.io.IOException;
import java.util.Arrays;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.Octets;
import org.minihadoop.mapreduce.engine.record.RecordSink;
import org.minihadoop.mapreduce.engine.record.RecordView;
import org.minihadoop.mapreduce.engine.record.ShuffleRules;

/**
 * A sort buffer for a job with a combiner. A hash table gathers the values of each key as they arrive, so each key is
 * stored and sorted once. Where keys hardly repeat it stops looking them up until the next spill, and the sort brings
 * together the few that do.
 */
final class CombiningBuffer extends SortBuffer {
    private static final int FIRST_SLOTS = 1 << 10;
    /** With fewer keys than this the table is in the processor's cache, and costs little even if it finds nothing. */
    private static final int KEYS_BEFORE_JUDGING = 1 << 17;

    private static final long MULTIPLIER = 0x9e3779b97f4a7c15L;
    private static final long SECOND_MULTIPLIER = 0xc2b2ae3d27d4eb4fL;

    private final RecordView stored = new RecordView();
    private final ValueLists values = new ValueLists(arena);
    /** Open addressing: each is zero, or a key's hash and its record's offset as an index entry. */
    private long[] slots = new long[0];

    private int mask;
    private long hits;
    private boolean isHashing;

    CombiningBuffer(SortMemory memory, ShuffleRules rules, int partitions) {
        super(memory, rules, partitions);
        restart();
    }

    @Override
    public boolean add(Bytes key, Bytes value) {
        if (!isHashing) {
            return values.addKey(partitionOf(key), key, value) != Arena.FULL;
        }
        int hash = hashOf(key);
        for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
            long entry = slots[slot];
            if (Arena.rankOf(entry) == hash) {
                stored.moveTo(arena.bytes(), (int) entry);
                if (areEqual(stored.key(), key)) {
                    hits++;
                    return areEqual(stored.value(), value)
                            ? values.repeat((int) entry)
                            : values.add((int) entry, value);
                }
            } else if (entry == 0) {
                return insert(slot, hash, key, value);
            }
        }
    }

    @Override
    public void drainTo(Drain drain) throws IOException {
        super.drainTo(drain);
        restart();
    }

    @Override
    void write(IndexCursor sorted, RecordSink out) throws IOException {
        rules.combiner().orElseThrow().combine(values.groupsOf(sorted, rules.order()), out);
    }

    private boolean insert(int slot, int hash, Bytes key, Bytes value) {
        int offset = values.addKey(partitionOf(key), key, value);
        if (offset == Arena.FULL) {
            return false;
        }
        slots[slot] = Arena.entry(hash, offset);
        int keys = arena.count();
        if (keys > mask / 2 && mask + 1 < memory.mostScratch()) {
            isHashing = keys < KEYS_BEFORE_JUDGING || hits > keys / 8;
            if (isHashing) {
                rebuild(Math.min((mask + 1) * 4, memory.mostScratch()));
            }
        }
        return true;
    }

    private void restart() {
        hits = 0;
        isHashing = true;
        rebuild(Math.min(FIRST_SLOTS, memory.mostScratch()));
    }

    /** Hashes the keys again, in the arena's order, so that no second table is needed. */
    private void rebuild(int size) {
        slots = memory.scratch(size);
        mask = size - 1;
        Arrays.fill(slots, 0, size, 0);
        long[] index = arena.index();
        for (int i = 0; i < arena.count(); i++) {
            stored.moveTo(arena.bytes(), (int) index[i]);
            int hash = hashOf(stored.key());
            int slot = hash & mask;
            while (slots[slot] != 0) {
                slot = (slot + 1) & mask;
            }
            slots[slot] = Arena.entry(hash, (int) index[i]);
        }
    }

    /** Never zero. Sixteen bytes a step, so that most keys take one step whatever their length. */
    private static int hashOf(Bytes key) {
        byte[] array = key.array();
        int at = key.offset();
        int remaining = key.length();
        long hash = remaining;
        do {
            hash = mix((hash * MULTIPLIER) ^ Octets.upToEight(array, at, remaining))
                    + Octets.upToEight(array, at + Long.BYTES, remaining - Long.BYTES);
            at += 2 * Long.BYTES;
            remaining -= 2 * Long.BYTES;
        } while (remaining > 0);
        return (int) ((mix(hash) * MULTIPLIER) >>> Integer.SIZE) | Integer.MIN_VALUE;
    }

    private static long mix(long bits) {
        long product = bits * SECOND_MULTIPLIER;
        return product ^ (product >>> Integer.SIZE);
    }

    private static boolean areEqual(Bytes left, Bytes right) {
        int length = left.length();
        if (length > 2 * Long.BYTES) {
            return left.equals(right);
        }
        return length == right.length() && (difference(left, right, 0) | difference(left, right, Long.BYTES)) == 0;
    }

    private static long difference(Bytes left, Bytes right, int at) {
        return Octets.upToEight(left.array(), left.offset() + at, left.length() - at)
                ^ Octets.upToEight(right.array(), right.offset() + at, left.length() - at);
    }
}
