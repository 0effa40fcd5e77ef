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

    /** Merges some of these runs on disk, until those left are few enough, and their records small enough, to open. */
    List<Run> narrow(List<Run> runs, KeyOrder order) throws IOException {
        if (runs.size() <= 2) {
            return runs;
        }
        Deque<Waiting> queue = new ArrayDeque<>();
        long bytes = 0;
        for (Run run : runs) {
            queue.add(new Waiting(run, run.bufferBytes()));
            bytes += queue.getLast().bytes();
        }
        while (queue.size() > config.fanIn() || (queue.size() > 2 && bytes > config.budgetBytes())) {
            int excess = bytes > config.budgetBytes() ? queue.size() - 2 : queue.size() - config.fanIn();
            List<Run> batch = new ArrayList<>();
            long batchBytes = 0;

            while (batch.size() < Math.min(config.fanIn(), excess + 1)
                    && (batch.size() < 2 || batchBytes + queue.element().bytes() <= config.budgetBytes())) {
                Waiting next = queue.remove();
                batch.add(next.run());
                batchBytes += next.bytes();
            }
            Run merged = spill(batch, order);
            queue.add(new Waiting(merged, merged.bufferBytes()));
            bytes += queue.getLast().bytes() - batchBytes;
        }
        return queue.stream().map(Waiting::run).toList();
    }

    private record Waiting(Run run, long bytes) {}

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
