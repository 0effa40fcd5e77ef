package org.minihadoop.yarn.shuffle;

import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataOutputStream;
import java.io.IOException;
import org.minihadoop.common.writable.Writables;

/** What precedes each map's {@code storedLength} bytes in a reply. */
public record SegmentHeader(String mapAttempt, long storedLength, long rawLength, int partition) {
    private static final int LONGEST_ID_BYTES = 1000;

    public static SegmentHeader readFrom(DataInput in) throws IOException {
        return new SegmentHeader(
                Writables.readText(in, LONGEST_ID_BYTES),
                Writables.readNumber(in),
                Writables.readNumber(in),
                Writables.readLength(in, Integer.MAX_VALUE));
    }

    public byte[] encode() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        Writables.writeText(out, mapAttempt);
        Writables.writeNumber(out, storedLength);
        Writables.writeNumber(out, rawLength);
        Writables.writeNumber(out, partition);
        return bytes.toByteArray();
    }
}
