package org.minihadoop.mapreduce.engine.merge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.counters.Tally;
import org.minihadoop.mapreduce.engine.counters.TaskCounter;
import org.minihadoop.mapreduce.engine.counters.TaskMeter;
import org.minihadoop.mapreduce.engine.record.CursorGroups;
import org.minihadoop.mapreduce.engine.record.RecordCursor;
import org.minihadoop.mapreduce.engine.record.RecordSink;
import org.minihadoop.mapreduce.engine.record.ShuffleRules;
import org.minihadoop.mapreduce.engine.segment.Run;
import org.minihadoop.mapreduce.engine.segment.SegmentFile;
import org.minihadoop.mapreduce.engine.segment.SegmentWriter;
import org.minihadoop.mapreduce.engine.sort.SortBuffer;
import org.minihadoop.mapreduce.engine.sort.SortMemory;
import org.minihadoop.yarn.shuffle.MapOutputIndex;

/** Collects a map's records, spills them whenever memory is full, and leaves them as one sorted segment a partition. */
public final class MapOutput implements RecordSink {
    private final SortBuffer buffer;
    private final SpillSpace space;
    private final ShuffleRules rules;
    private final Tally records;
    private final Tally bytes;
    /** The spilled runs of each partition. */
    private final List<List<Run>> spills = new ArrayList<>();

    private boolean hasSpilled;

    public MapOutput(SortMemory memory, SpillSpace space, ShuffleRules rules, int partitions, TaskMeter meter) {
        this.buffer = SortBuffer.create(memory, rules, partitions);
        this.space = space;
        this.rules = rules;
        this.records = meter.counter(TaskCounter.MAP_OUTPUT_RECORDS);
        this.bytes = meter.counter(TaskCounter.MAP_OUTPUT_BYTES);
        for (int i = 0; i < partitions; i++) {
            spills.add(new ArrayList<>());
        }
    }

    @Override
    public void accept(Bytes key, Bytes value) throws IOException {
        records.increment();
        bytes.add((long) key.length() + value.length());
        if (!buffer.add(key, value)) {
            spillAndAdd(key, value);
        }
    }

    /** Writes every partition to the file, and says where each lies. */
    public MapOutputIndex writeTo(SegmentFile file) throws IOException {
        while (!buffer.settle()) {
            spill();
        }
        Segments output = new Segments(space.writerTo(file));
        if (hasSpilled) {
            spill();
            for (List<Run> runs : spills) {
                merge(runs, output);
                output.endPartition();
            }
        } else {
            buffer.drainTo(output);
        }
        file.flush();
        return new MapOutputIndex(output.segments);
    }

    private void spillAndAdd(Bytes key, Bytes value) throws IOException {
        spill();
        if (!buffer.add(key, value)) {
            // It is larger than all of the memory, and so is a run by itself.
            space.writer().accept(key, value);
            keep(buffer.partitionOf(key), space.writer().endSegment());
        }
    }

    private void spill() throws IOException {
        hasSpilled = true;
        if (buffer.isEmpty()) {
            return;
        }
        Segments spill = new Segments(space.writer());
        buffer.drainTo(spill);
        for (int partition = 0; partition < spills.size(); partition++) {
            keep(partition, spill.segments.get(partition));
        }
    }

    private void keep(int partition, MapOutputIndex.Segment segment) throws IOException {
        if (segment.storedLength() > 0) {
            spills.get(partition).add(space.file().run(segment.offset(), segment.storedLength()));
        }
    }

    private void merge(List<Run> runs, RecordSink out) throws IOException {
        try (RecordCursor merged = SpillSpace.open(space.narrow(runs, rules.order()), rules.order())) {
            if (rules.combiner().isPresent() && runs.size() > 1) {
                rules.combiner().get().combine(new CursorGroups(merged, rules.order()), out);
            } else {
                merged.drainTo(out);
            }
        }
    }

    private static final class Segments implements SortBuffer.Drain {
        private final SegmentWriter writer;
        private final List<MapOutputIndex.Segment> segments = new ArrayList<>();

        Segments(SegmentWriter writer) {
            this.writer = writer;
        }

        @Override
        public void accept(Bytes key, Bytes value) throws IOException {
            writer.accept(key, value);
        }

        @Override
        public void endPartition() throws IOException {
            segments.add(writer.endSegment());
        }
    }
}
