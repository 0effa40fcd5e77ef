package org.minihadoop.mapreduce.engine.sort;

import java.io.IOException;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.CursorGroups;
import org.minihadoop.mapreduce.engine.record.Groups;
import org.minihadoop.mapreduce.engine.record.KeyOrder;
import org.minihadoop.mapreduce.engine.record.Octets;
import org.minihadoop.mapreduce.engine.record.RecordView;

/**
 * The values of each key in a combining buffer. A key's record holds its first value, and the eight bytes before it say
 * how often that value came and where the newest block of other values is. Blocks double in size, so that reading a
 * long list seldom misses the cache.
 */
final class ValueLists {
    private static final int REPEATS = -4;
    private static final int NEWEST_BLOCK = -8;
    private static final int GAP = 8;

    private static final int OLDER_BLOCK = 0;
    private static final int USED_END = 4;
    private static final int BLOCK_END = 8;
    private static final int BLOCK_HEADER = 12;
    private static final int LARGEST_BLOCK = 4096;
    private static final int NO_BLOCK = 0;

    private final Arena arena;
    private final Bytes noKey = new Bytes();

    ValueLists(Arena arena) {
        this.arena = arena;
    }

    /** Returns the offset of the key's record, or {@link Arena#FULL}. */
    int addKey(int partition, Bytes key, Bytes value) {
        int record = arena.add(partition, key, value, GAP);
        if (record != Arena.FULL) {
            put(record + REPEATS, 0);
            put(record + NEWEST_BLOCK, NO_BLOCK);
        }
        return record;
    }

    /** Counts the key's first value once more, unless the count is full. */
    boolean repeat(int record) {
        int repeats = get(record + REPEATS);
        if (repeats == Integer.MAX_VALUE) {
            return false;
        }
        put(record + REPEATS, repeats + 1);
        return true;
    }

    /** Adds another value to a key, unless there is no room. */
    boolean add(int record, Bytes value) {
        long needed = RecordView.sizeBound(noKey, value);
        int block = get(record + NEWEST_BLOCK);
        if (block == NO_BLOCK || needed > get(block + BLOCK_END) - get(block + USED_END)) {
            block = newBlock(block, needed);
            if (block == Arena.FULL) {
                return false;
            }
            put(record + NEWEST_BLOCK, block);
        }
        put(block + USED_END, RecordView.write(noKey, value, arena.bytes(), get(block + USED_END)));
        return true;
    }

    Groups groupsOf(IndexCursor sorted, KeyOrder order) throws IOException {
        return new ListGroups(sorted, new CursorGroups(sorted, order));
    }

    private int newBlock(int older, long needed) {
        int olderSize = older == NO_BLOCK ? 0 : get(older + BLOCK_END) - older;
        long size = Math.max(BLOCK_HEADER + needed, Math.min(2L * olderSize, LARGEST_BLOCK));
        int block = arena.allocate(size);
        if (block != Arena.FULL) {
            put(block + OLDER_BLOCK, older);
            put(block + USED_END, block + BLOCK_HEADER);
            put(block + BLOCK_END, block + (int) size);
        }
        return block;
    }

    private int get(int at) {
        return Octets.getInt(arena.bytes(), at);
    }

    private void put(int at, int value) {
        Octets.putInt(arena.bytes(), at, value);
    }

    /** The groups of the sorted records, with each record's list in place of its one value. */
    private final class ListGroups implements Groups {
        private final IndexCursor cursor;
        private final Groups records;
        private final RecordView listed = new RecordView();
        private Bytes value = noKey;
        private int repeatsLeft;
        private int nextBlock;
        private int position;
        private int end;

        ListGroups(IndexCursor cursor, Groups records) {
            this.cursor = cursor;
            this.records = records;
        }

        @Override
        public boolean nextGroup() throws IOException {
            repeatsLeft = 0;
            nextBlock = NO_BLOCK;
            position = end;
            return records.nextGroup();
        }

        @Override
        public Bytes key() {
            return records.key();
        }

        @Override
        public boolean nextValue() throws IOException {
            if (repeatsLeft > 0) {
                repeatsLeft--;
                return true;
            }
            if (position == end && nextBlock != NO_BLOCK) {
                position = nextBlock + BLOCK_HEADER;
                end = get(nextBlock + USED_END);
                nextBlock = get(nextBlock + OLDER_BLOCK);
            }
            if (position < end) {
                position = listed.moveTo(arena.bytes(), position);
                value = listed.value();
                return true;
            }
            return nextRecord();
        }

        private boolean nextRecord() throws IOException {
            if (!records.nextValue()) {
                return false;
            }
            value = records.value();
            repeatsLeft = get(cursor.offset() + REPEATS);
            nextBlock = get(cursor.offset() + NEWEST_BLOCK);
            return true;
        }

        @Override
        public Bytes value() {
            return value;
        }

        @Override
        public int skipRepeats() {
            int skipped = repeatsLeft;
            repeatsLeft = 0;
            return skipped;
        }
    }
}
