package org.minihadoop.dfs.sequencefile;

import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import org.minihadoop.common.writable.Writables;
import org.minihadoop.dfs.compression.Codec;

/**
 * What a SequenceFile says of itself. Its records follow, and here and there a sync: -1, then the file's mark.
 *
 * @param codec of each value, or of each block
 */
public record SequenceHeader(
        String keyClass, String valueClass, Optional<Codec> codec, boolean hasBlocks, byte[] mark) {
    static final int SYNC = -1;
    static final int MARK_BYTES = 16;

    private static final byte[] MAGIC = {'S', 'E', 'Q'};
    private static final int VERSION = 6;
    private static final int LONGEST_TEXT = 1 << 20;

    /** Whether a file that begins with these bytes is a SequenceFile, and not text that begins with the same letters. */
    public static boolean isStartOf(byte[] head) {
        return head.length > MAGIC.length
                && Arrays.equals(head, 0, MAGIC.length, MAGIC, 0, MAGIC.length)
                && head[MAGIC.length] > 0
                && head[MAGIC.length] < '\t';
    }

    static SequenceHeader readFrom(DataInputStream in) throws IOException {
        byte[] head = in.readNBytes(MAGIC.length + 1);
        if (!isStartOf(head)) {
            throw new IOException("it is not a SequenceFile");
        }
        if (head[MAGIC.length] != VERSION) {
            throw new IOException("it is a SequenceFile of version " + head[MAGIC.length] + ", not " + VERSION);
        }
        String keyClass = Writables.readText(in, LONGEST_TEXT);
        String valueClass = Writables.readText(in, LONGEST_TEXT);
        boolean isCompressed = in.readBoolean();
        boolean hasBlocks = in.readBoolean();
        Optional<Codec> codec = Optional.empty();
        if (isCompressed) {
            String name = Writables.readText(in, LONGEST_TEXT);
            codec = Optional.of(
                    Codec.named(name).orElseThrow(() -> new IOException("its codec " + name + " is unknown")));
        }
        for (long metadata = 2L * in.readInt(); metadata > 0; metadata--) {
            Writables.readBytes(in, LONGEST_TEXT);
        }
        byte[] mark = new byte[MARK_BYTES];
        in.readFully(mark);
        return new SequenceHeader(keyClass, valueClass, codec, hasBlocks, mark);
    }

    void writeTo(DataOutput out) throws IOException {
        out.write(MAGIC);
        out.write(VERSION);
        Writables.writeText(out, keyClass);
        Writables.writeText(out, valueClass);
        out.writeBoolean(codec.isPresent());
        out.writeBoolean(hasBlocks);
        if (codec.isPresent()) {
            Writables.writeText(out, codec.get().hadoopClassName());
        }
        out.writeInt(0);
        out.write(mark);
    }
}
