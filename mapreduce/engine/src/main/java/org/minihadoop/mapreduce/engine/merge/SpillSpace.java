package org.minihadoop.mapreduce.engine.merge;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.engine.counters.Tally;
import org.minihadoop.mapreduce.engine.counters.TaskCounter;
import org.minihadoop.mapreduce.engine.counters.TaskMeter;
import org.minihadoop.mapreduce.engine.record.ArrayCursor;
import org.minihadoop.mapreduce.engine.record.KeyOrder;
import org.minihadoop.mapreduce.engine.record.RecordCursor;
import org.minihadoop.mapreduce.engine.segment.Run;
import org.minihadoop.mapreduce.engine.segment.SegmentFile;
import org.minihadoop.mapreduce.engine.segment.SegmentWriter;
import org.minihadoop.yarn.shuffle.MapOutputIndex;

/** A task's scratch file, made when first needed, and the merging of what is in it. */
public final class SpillSpace implements Closeable {
    private final Path directory;
    private final ByteBuffer buffer;
    private final SortConfig config;
    private final Tally spilledRecords;
    private @Nullable SegmentFile file;
    private @Nullable SegmentWriter writer;

    /** @param buffer from {@link SegmentFile#newBuffer} */
    public SpillSpace(Path directory, ByteBuffer buffer, SortConfig config, TaskMeter meter) {
        this.directory = directory;
        this.buffer = buffer;
        this.config = config;
        this.spilledRecords = meter.counter(TaskCounter.SPILLED_RECORDS);
    }

    /** A writer like the one for spills, to another file. */
    SegmentWriter writerTo(SegmentFile target) {
        return new SegmentWriter(target, config.codec(), spilledRecords);
    }

    SegmentFile file() throws IOException {
        if (file == null) {
            file = SegmentFile.scratch(directory, buffer);
        }
        return file;
    }

    SegmentWriter writer() throws IOException {
        if (writer == null) {
            writer = writerTo(file());
        }
        return writer;
    }

    boolean isCompressed() {
        return config.codec().isPresent();
    }

    /** Merges runs into one new run on disk. */
    Run spill(List<Run> runs, KeyOrder order) throws IOException {
        try (RecordCursor merged = open(runs, order)) {
            merged.drainTo(writer());
        }
        MapOutputIndex.Segment segment = writer().endSegment();
        return file().run(segment.offset(), segment.storedLength());
    }

    /** Merges as few of these runs on disk as it can, until no more are left than may be open at once. */
    List<Run> narrow(List<Run> runs, KeyOrder order) throws IOException {
        Deque<Run> queue = new ArrayDeque<>(runs);
        while (queue.size() > config.fanIn()) {
            List<Run> batch = new ArrayList<>();
            for (int left = Math.min(config.fanIn(), queue.size() - config.fanIn() + 1); left > 0; left--) {
                batch.add(queue.remove());
            }
            queue.add(spill(batch, order));
        }
        return new ArrayList<>(queue);
    }

    static RecordCursor open(List<Run> runs, KeyOrder order) throws IOException {
        List<RecordCursor> cursors = new ArrayList<>();
        try {
            for (Run run : runs) {
                cursors.add(run.open());
            }
        } catch (IOException e) {
            new MergingCursor(cursors, order).close();
            throw e;
        }
        return switch (cursors.size()) {
            case 0 -> new ArrayCursor();
            case 1 -> cursors.get(0);
            default -> new MergingCursor(cursors, order);
        };
    }

    @Override
    public void close() throws IOException {
        if (file != null) {
            file.close();
        }
    }
}
