package org.minihadoop.dfs.sequencefile;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.minihadoop.common.writable.Writables;
import org.minihadoop.dfs.compression.Codec;

/** Writes a SequenceFile: plain, or with a codec compressed in blocks. */
public final class SequenceWriter {
    private static final int BYTES_BETWEEN_SYNCS = 100 * 1024;
    private static final int BLOCK_BYTES = 1_000_000;

    private final DataOutputStream out;
    private final SequenceHeader header;
    /** A block's key lengths, keys, value lengths and values. */
    private final List<ByteArrayOutputStream> columns =
            Stream.generate(ByteArrayOutputStream::new).limit(4).toList();

    private final DataOutputStream keyLengths = new DataOutputStream(columns.get(0));
    private final DataOutputStream valueLengths = new DataOutputStream(columns.get(2));
    private int recordsInBlock;
    private long bytesSinceSync;

    /** @param file buffered, and closed, by the caller */
    public SequenceWriter(OutputStream file, WritableType keys, WritableType values, Optional<Codec> codec)
            throws IOException {
        byte[] mark = new byte[SequenceHeader.MARK_BYTES];
        new SplittableRandom().nextBytes(mark);
        this.out = new DataOutputStream(file);
        this.header = new SequenceHeader(keys.className(), values.className(), codec, codec.isPresent(), mark);
        header.writeTo(out);
    }

    public void append(byte[] key, byte[] value) throws IOException {
        if (header.hasBlocks()) {
            Writables.writeNumber(keyLengths, key.length);
            columns.get(1).writeBytes(key);
            Writables.writeNumber(valueLengths, value.length);
            columns.get(3).writeBytes(value);
            recordsInBlock++;
        } else {
            out.writeInt(Math.addExact(key.length, value.length));
            out.writeInt(key.length);
            out.write(key);
            out.write(value);
        }
        bytesSinceSync += 2L * Integer.BYTES + key.length + value.length;
        if (bytesSinceSync >= (header.hasBlocks() ? BLOCK_BYTES : BYTES_BETWEEN_SYNCS)) {
            sync();
        }
    }

    public void finish() throws IOException {
        if (recordsInBlock > 0) {
            sync();
        }
    }

    private void sync() throws IOException {
        out.writeInt(SequenceHeader.SYNC);
        out.write(header.mark());
        bytesSinceSync = 0;
        if (recordsInBlock == 0) {
            return;
        }
        Writables.writeNumber(out, recordsInBlock);
        for (ByteArrayOutputStream column : columns) {
            ByteArrayOutputStream compressed = new ByteArrayOutputStream();
            try (OutputStream compressing = header.codec().orElseThrow().compress(compressed)) {
                column.writeTo(compressing);
            }
            Writables.writeBytes(out, compressed.toByteArray());
            column.reset();
        }
        recordsInBlock = 0;
    }
}
