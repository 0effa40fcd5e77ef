package org.minihadoop.mapreduce.engine.sort;

import java.io.IOException;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.RecordSink;
import org.minihadoop.mapreduce.engine.record.ShuffleRules;

/** Holds map output until memory is full, then gives it back sorted, partition by partition. */
public class SortBuffer {
    final Arena arena;
    final SortMemory memory;
    final ShuffleRules rules;
    private final int partitions;

    SortBuffer(SortMemory memory, ShuffleRules rules, int partitions) {
        this.arena = new Arena(memory);
        this.memory = memory;
        this.rules = rules;
        this.partitions = partitions;
    }

    public static SortBuffer create(SortMemory memory, ShuffleRules rules, int partitions) {
        return rules.combiner().isPresent()
                ? new CombiningBuffer(memory, rules, partitions)
                : new SortBuffer(memory, rules, partitions);
    }

    /** Takes the records of one partition after another. */
    public interface Drain extends RecordSink {
        void endPartition() throws IOException;
    }

    /** Returns false, having added nothing, if there is no room. */
    public boolean add(Bytes key, Bytes value) {
        return arena.add(partitionOf(key), key, value, 0) != Arena.FULL;
    }

    /** Takes in any records that {@link #add} held back. Returns false if it must first be drained to make room. */
    public boolean settle() {
        return true;
    }

    public final boolean isEmpty() {
        return arena.count() == 0;
    }

    public final int partitionOf(Bytes key) {
        return partitions == 1 ? 0 : rules.partitioning().partitionOf(key);
    }

    /** Sorts, combines and hands over every record that is not held back. */
    public void drainTo(Drain drain) throws IOException {
        KeySort sort = new KeySort(arena, memory.scratch(arena.count()), rules.order());
        int[] starts = sort.byPartition(partitions);
        for (int partition = 0; partition < partitions; partition++) {
            if (starts[partition] < starts[partition + 1]) {
                sort.byKey(starts[partition], starts[partition + 1]);
                write(new IndexCursor(arena, starts[partition], starts[partition + 1]), drain);
            }
            drain.endPartition();
        }
        arena.clear();
    }

    void write(IndexCursor sorted, RecordSink out) throws IOException {
        sorted.drainTo(out);
    }
}
