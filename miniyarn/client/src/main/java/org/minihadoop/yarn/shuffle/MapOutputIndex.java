package org.minihadoop.yarn.shuffle;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/** Where each partition lies in a map's output file. On disk: three longs for each, then their CRC32 as a long. */
public record MapOutputIndex(List<Segment> segments) {
    private static final int SEGMENT_BYTES = 3 * Long.BYTES;

    /** One partition. It takes {@code storedLength} bytes in the file, and {@code rawLength} once decompressed. */
    public record Segment(long offset, long rawLength, long storedLength) {}

    public static MapOutputIndex read(Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
        int length = bytes.limit() - Long.BYTES;
        if (length < 0 || length % SEGMENT_BYTES != 0 || bytes.getLong(length) != checksum(bytes, length)) {
            throw new ClusterException(
                    ErrorCode.BAD_CHECKSUM, "The index of map output " + file + " is damaged. The map must run again.");
        }
        List<Segment> segments = new ArrayList<>(length / SEGMENT_BYTES);
        while (bytes.position() < length) {
            segments.add(new Segment(bytes.getLong(), bytes.getLong(), bytes.getLong()));
        }
        return new MapOutputIndex(segments);
    }

    public void write(Path file) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(segments.size() * SEGMENT_BYTES + Long.BYTES);
        for (Segment segment : segments) {
            bytes.putLong(segment.offset()).putLong(segment.rawLength()).putLong(segment.storedLength());
        }
        Files.write(file, bytes.putLong(checksum(bytes, bytes.position())).array());
    }

    private static long checksum(ByteBuffer bytes, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes.slice(0, length));
        return crc.getValue();
    }
}
