package org.minihadoop.dfs.datanode.format;

import java.nio.ByteBuffer;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.dfs.transfer.ChunkChecksum;

/** Bytes of a block with their sums, which count chunks from {@code offset} even if that is in mid-chunk. */
public record Chunks(long offset, ByteBuffer data, ByteBuffer sums, ChunkChecksum checksum) {
    public long end() {
        return offset + data.remaining();
    }

    public void verify() throws ClusterException {
        checksum.verify(data, sums, offset);
    }

    ByteBuffer dataBetween(long from, long to) {
        return data.slice(data.position() + (int) (from - offset), (int) (to - from));
    }

    /** Puts the sums of whole chunks as {@code wanted} counts them: those that came if they fit, and new ones if not. */
    void putSums(long from, long to, ChunkChecksum wanted, ByteBuffer into) {
        if (checksum.equals(wanted) && offset == checksum.chunkStart(offset)) {
            int first = sums.position() + checksum.sumBytes((int) (from - offset));
            into.put(sums.slice(first, checksum.sumBytes((int) (to - from))));
        } else {
            wanted.compute(dataBetween(from, to), into);
        }
    }
}
