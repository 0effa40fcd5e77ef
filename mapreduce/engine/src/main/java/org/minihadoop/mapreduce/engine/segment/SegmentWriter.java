package org.minihadoop.mapreduce.engine.segment;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.minihadoop.dfs.compression.Codec;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.counters.Tally;
import org.minihadoop.mapreduce.engine.record.ByteSink;
import org.minihadoop.mapreduce.engine.record.RecordSink;
import org.minihadoop.mapreduce.engine.record.RecordView;
import org.minihadoop.yarn.shuffle.MapOutputIndex;

/** Writes segments, one after another, at the end of a file. */
public final class SegmentWriter implements RecordSink {
    private final SegmentFile file;
    private final Optional<Codec> codec;
    private final Tally records;
    private final byte[] header = new byte[Block.HEADER_BYTES];
    private final byte[] block = new byte[Block.USUAL_BYTES];
    private final ByteSink compressed = new ByteSink();
    private int used;
    private long largestBlock;
    private long storedLength;

    public SegmentWriter(SegmentFile file, Optional<Codec> codec, Tally records) {
        this.file = file;
        this.codec = codec;
        this.records = records;
    }

    @Override
    public void accept(Bytes key, Bytes value) throws IOException {
        records.increment();
        long size = RecordView.sizeBound(key, value);
        if (size > block.length - used) {
            endBlock();
            if (size > block.length) {
                writeBlock(startOfBlock(RecordView.writeHeader(key, value, block, 0)), key, value);
                return;
            }
        }
        used = RecordView.write(key, value, block, used);
    }

    /**
     * Ends the segment, and says where it lies. The next record begins another. As its raw length, which the shuffle service
     * only passes on, it gives that of its largest block: all the memory that reading it takes.
     */
    public MapOutputIndex.Segment endSegment() throws IOException {
        endBlock();
        MapOutputIndex.Segment segment =
                new MapOutputIndex.Segment(file.length() - storedLength, largestBlock, storedLength);
        largestBlock = 0;
        storedLength = 0;
        return segment;
    }

    private void endBlock() throws IOException {
        if (used > 0) {
            writeBlock(startOfBlock(used));
            used = 0;
        }
    }

    private Bytes startOfBlock(int length) {
        return Bytes.of(block).slice(0, length);
    }

    private void writeBlock(Bytes... parts) throws IOException {
        int length = 0;
        for (Bytes part : parts) {
            length = Math.addExact(length, part.length());
        }
        Bytes[] stored = codec.isPresent() ? new Bytes[] {compress(parts)} : parts;
        Block.seal(header, length, codec, stored);
        long start = file.length();
        file.append(Bytes.of(header));
        for (Bytes part : stored) {
            file.append(part);
        }
        largestBlock = Math.max(largestBlock, length);
        storedLength += file.length() - start;
    }

    private Bytes compress(Bytes[] parts) throws IOException {
        compressed.clear();
        try (OutputStream out = codec.orElseThrow().compress(compressed)) {
            for (Bytes part : parts) {
                out.write(part.array(), part.offset(), part.length());
            }
        }
        return compressed.bytes();
    }
}
