package org.minihadoop.mapreduce.engine.split;

import java.util.List;
import org.minihadoop.dfs.fs.BlockLocation;
import org.minihadoop.dfs.fs.Location;

/** A file that a job reads, and where its blocks lie. */
public record InputFile(Location location, long length, long blockSize, List<BlockLocation> blocks) {
    public FilePart whole() {
        return part(0, length);
    }

    /** The part's hosts are those of the block that it begins in. */
    public FilePart part(long start, long end) {
        int low = 0;
        for (int high = blocks.size() - 1; low < high; ) {
            int middle = (low + high + 1) >>> 1;
            if (blocks.get(middle).offset() <= start) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return new FilePart(
                location,
                start,
                end,
                length,
                blocks.isEmpty() ? List.of() : blocks.get(low).hosts());
    }
}
