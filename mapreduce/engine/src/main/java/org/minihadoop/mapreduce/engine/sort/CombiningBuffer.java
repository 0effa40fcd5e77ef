package org.minihadoop.mapreduce.engine.sort;

import java.io.IOException;
import java.util.Arrays;
import org.minihadoop.mapreduce.api.Bytes;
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
    /** The table grows fourfold up to this size, and then doubles. */
    private static final int MANY_SLOTS = 1 << 20;
    /** With fewer keys than this the table is in the processor's cache, and costs little even if it finds nothing. */
    private static final int KEYS_BEFORE_JUDGING = 1 << 17;

    private final RecordView stored = new RecordView();
    private final ValueLists values = new ValueLists(arena);
    private final Batch batch = new Batch();
    /** Open addressing: each is zero, or a key's hash and its record's offset as an index entry. */
    private long[] slots = new long[0];

    private int mask;
    private long lookups;
    private boolean isHashing;

    @SuppressWarnings("UnusedVariable") // Storing the sum keeps the compiler from dropping the reads.
    private long touched;

    CombiningBuffer(SortMemory memory, ShuffleRules rules, int partitions) {
        super(memory, rules, partitions);
        restart();
    }

    @Override
    public boolean add(Bytes key, Bytes value) {
        if (!Batch.takes(key, value)) {
            lookups++;
            return addNow(Batch.hashOf(key), key, value);
        }
        if (batch.isFull() && !settle()) {
            return false;
        }
        batch.add(key, value);
        return true;
    }

    /** Works from the batch's end, so that what does not fit is simply left in it. */
    @Override
    public boolean settle() {
        touchAll();
        lookups += batch.count();
        int left = batch.count();
        while (left > 0 && addFromBatch(left - 1)) {
            left--;
        }
        batch.truncate(left);
        return left == 0;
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

    /** Reads each record's slot, and then what that points to, in loops with no branch to stop the misses overlapping. */
    private void touchAll() {
        if (!isHashing || arena.count() == 0) {
            return;
        }
        long sum = 0;
        for (int i = 0; i < batch.count(); i++) {
            sum += slots[batch.hash(i) & mask];
        }
        byte[] bytes = arena.bytes();
        for (int i = 0; i < batch.count(); i++) {
            sum += bytes[(int) slots[batch.hash(i) & mask]];
        }
        touched = sum;
    }

    private boolean addFromBatch(int record) {
        int hash = batch.hash(record);
        long entry = slots[hash & mask];
        if (Arena.rankOf(entry) == hash && batch.isSameAs(record, arena.bytes(), (int) entry)) {
            return values.repeat((int) entry);
        }
        return addNow(hash, batch.key(record), batch.value(record));
    }

    private boolean addNow(int hash, Bytes key, Bytes value) {
        if (!isHashing) {
            return values.addKey(partitionOf(key), key, value) != Arena.FULL;
        }
        for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
            long entry = slots[slot];
            if (entry == 0) {
                return insert(slot, hash, key, value);
            }
            if (Arena.rankOf(entry) == hash) {
                stored.moveTo(arena.bytes(), (int) entry);
                if (stored.key().equals(key)) {
                    return stored.value().equals(value) ? values.repeat((int) entry) : values.add((int) entry, value);
                }
            }
        }
    }

    private boolean insert(int slot, int hash, Bytes key, Bytes value) {
        int offset = values.addKey(partitionOf(key), key, value);
        if (offset == Arena.FULL) {
            return false;
        }
        slots[slot] = Arena.entry(hash, offset);
        int size = mask + 1;
        int keys = arena.count();
        if (keys > size / 3 * 2 && size < memory.mostScratch()) {
            isHashing = keys < KEYS_BEFORE_JUDGING || lookups > keys + keys / 8;
            if (isHashing) {
                rebuild(Math.min(size * (size < MANY_SLOTS ? 4 : 2), memory.mostScratch()));
            }
        }
        return true;
    }

    private void restart() {
        lookups = 0;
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
            reinsert((int) index[i]);
        }
    }

    private void reinsert(int offset) {
        stored.moveTo(arena.bytes(), offset);
        int hash = Batch.hashOf(stored.key());
        int slot = hash & mask;
        while (slots[slot] != 0) {
            slot = (slot + 1) & mask;
        }
        slots[slot] = Arena.entry(hash, offset);
    }
}
