package org.minihadoop.mapreduce.engine.merge;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.counters.TaskCounter;
import org.minihadoop.mapreduce.engine.counters.TaskMeter;
import org.minihadoop.mapreduce.engine.record.KeyOrder;
import org.minihadoop.mapreduce.engine.record.RecordCursor;
import org.minihadoop.mapreduce.engine.segment.BadSegmentException;
import org.minihadoop.mapreduce.engine.segment.BlockReader;
import org.minihadoop.mapreduce.engine.segment.Run;
import org.minihadoop.mapreduce.engine.segment.SegmentFile;
import org.minihadoop.mapreduce.engine.sort.SortMemory;

/**
 * Gathers a reduce's segments and merges them. The first few large ones stay on their nodes until the merge. Any other
 * is kept in memory if it fits. When one does not, a large one goes to disk as it is, and a small one has all that are
 * in memory merged to disk to make room.
 */
public final class ReduceInput implements SegmentSink {
    /** A segment is large if it would fill this share of the memory. */
    private static final int LARGE_SHARE = 16;
    /** Below this, a segment is not worth an open file and a place among the runs on disk. */
    private static final int SMALLEST_IN_PLACE = 256 * 1024;

    /** Each holds a connection and a thread on its node for the whole merge. */
    private static final int MOST_STREAMS = 16;

    private final SortMemory memory;
    private final SpillSpace space;
    private final KeyOrder order;
    private final TaskMeter meter;
    /** By map, so that the order of equal keys does not depend on the order of fetching. */
    private final SortedMap<Integer, Run> inMemory = new TreeMap<>();

    private final SortedMap<Integer, Run> onDisk = new TreeMap<>();
    private int used;
    private int streams;

    public ReduceInput(SortMemory memory, SpillSpace space, KeyOrder order, TaskMeter meter) {
        this.memory = memory;
        this.space = space;
        this.order = order;
        this.meter = meter;
    }

    @Override
    public void accept(int map, InputStream in, long storedLength) throws IOException {
        if (storedLength > 0) {
            BlockReader blocks = new BlockReader(in, storedLength, map);
            if (makeRoomFor(storedLength)) {
                inMemory.put(map, readIntoMemory(blocks, (int) storedLength));
            } else {
                onDisk.put(map, copyToDisk(blocks, storedLength));
            }
        }
        count(storedLength);
    }

    @Override
    public void acceptInPlace(int map, Path file, long offset, long storedLength) throws IOException {
        if (storedLength >= SMALLEST_IN_PLACE) {
            onDisk.put(map, Run.inMapOutput(map, file, offset, storedLength));
            count(storedLength);
            return;
        }
        byte[] segment = new byte[(int) storedLength];
        try (FileChannel channel = FileChannel.open(file)) {
            new DataInputStream(Channels.newInputStream(channel.position(offset))).readFully(segment);
        } catch (IOException e) {
            throw new BadSegmentException(map, e);
        }
        accept(map, new ByteArrayInputStream(segment), storedLength);
    }

    @Override
    public boolean prefersToStream(long storedLength) {
        return storedLength >= memory.mostBytes() / LARGE_SHARE && streams < MOST_STREAMS;
    }

    @Override
    public void acceptStream(int map, Run segment, long storedLength) {
        streams++;
        onDisk.put(map, segment);
        count(storedLength);
    }

    /** Every record that has been accepted, in order. */
    public RecordCursor merge() throws IOException {
        List<Run> runs = new ArrayList<>(inMemory.values());
        runs.addAll(space.narrow(new ArrayList<>(onDisk.values()), order));
        return SpillSpace.open(runs, order);
    }

    private void count(long storedLength) {
        meter.counter(TaskCounter.SHUFFLED_MAPS).increment();
        meter.counter(TaskCounter.REDUCE_SHUFFLE_BYTES).add(storedLength);
    }

    /** Memory holds records raw, and how long a compressed segment's are is not known until it has been read. */
    private boolean makeRoomFor(long length) throws IOException {
        if (space.isCompressed()) {
            return false;
        }
        if (length > memory.mostBytes() - used && length < memory.mostBytes() / LARGE_SHARE) {
            onDisk.put(inMemory.firstKey(), space.spill(new ArrayList<>(inMemory.values()), order));
            inMemory.clear();
            used = 0;
        }
        return length <= memory.mostBytes() - used;
    }

    private Run readIntoMemory(BlockReader blocks, int storedLength) throws IOException {
        byte[] arena = memory.arena(used + storedLength);
        int start = used;
        int end = start;
        while (blocks.next()) {
            Bytes records = blocks.records();
            System.arraycopy(records.array(), records.offset(), arena, end, records.length());
            end += records.length();
            meter.showLife();
        }
        used = end;
        // The arena may be replaced by a larger one before the run is opened.
        return Run.inMemory(() -> memory.arena(0), start, end - start);
    }

    private Run copyToDisk(BlockReader blocks, long storedLength) throws IOException {
        SegmentFile file = space.file();
        long start = file.length();
        while (blocks.next()) {
            blocks.copyTo(file);
            meter.showLife();
        }
        return file.run(start, storedLength);
    }
}
