package org.minihadoop.dfs.datanode.format;

import org.minihadoop.dfs.transfer.ChecksumType;
import org.minihadoop.dfs.transfer.ChunkChecksum;

/** What a replica holds at one moment: all that it takes to read its file, or to go on writing it. */
public record Contents(ChunkChecksum checksum, Extent extent) {
    /** A new replica. If its writer sends no sums, the DataNode makes its own. */
    public static Contents empty(ChunkChecksum requested) {
        boolean isSummed = requested.type() != ChecksumType.NULL;
        return new Contents(isSummed ? requested : ChunkChecksum.DEFAULT, Extent.EMPTY);
    }

    public long length() {
        return extent.length();
    }
}
