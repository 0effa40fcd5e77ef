package org.minihadoop.dfs.namenode.editlog;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.minihadoop.common.error.ClusterException;
import org.minihadoop.common.error.ErrorCode;

/**
 * The edits that one directory's log holds after some txid, and the place where that log goes on.
 *
 * @param end the offset in the last segment after its last whole record
 */
public record LogTail(List<EditBatch> batches, long lastTxid, Segment lastSegment, int end) {
    /** Drops a torn last record, and refuses any other damage. */
    public static LogTail read(Path directory, long afterTxid) throws IOException {
        List<EditBatch> batches = new ArrayList<>();
        LogTail tail = null;
        boolean expectsMore = true;
        for (Segment segment : Segment.from(directory, afterTxid + 1)) {
            if (tail != null && segment.firstTxid() != tail.lastTxid + 1) {
                throw expectsMore ? missing(directory, tail.lastTxid + 1) : damaged(tail.lastSegment, tail.end);
            }
            Segment.Scan scan = segment.scan();
            if (scan.end() < Segment.HEADER_BYTES || !scan.beyondDamage().isEmpty()) {
                throw damaged(segment, scan.end());
            }
            scan.batches().stream()
                    .filter(batch -> batch.firstTxid() > afterTxid)
                    .forEach(batches::add);
            tail = new LogTail(batches, lastTxid(segment, scan.batches()), segment, scan.end());
            expectsMore = scan.hasSuccessor();
        }
        if (tail == null || expectsMore) {
            throw missing(directory, (tail == null ? afterTxid : tail.lastTxid) + 1);
        }
        if (tail.lastTxid < afterTxid) {
            throw damaged(tail.lastSegment, tail.end);
        }
        return tail;
    }

    /** How far a log once reached, as far as can be told through any damage. */
    public static long highestTxid(Path directory) throws IOException {
        long highest = 0;
        for (Segment last : Segment.from(directory, Long.MAX_VALUE)) {
            Segment.Scan scan = last.scan();
            highest = Math.max(lastTxid(last, scan.batches()), lastTxid(last, scan.beyondDamage()));
        }
        return highest;
    }

    private static long lastTxid(Segment segment, List<EditBatch> batches) {
        return batches.isEmpty()
                ? segment.firstTxid() - 1
                : batches.get(batches.size() - 1).lastTxid();
    }

    private static ClusterException damaged(Segment segment, int offset) {
        return new ClusterException(
                ErrorCode.BAD_STORAGE, "The edit log " + segment.file() + " is damaged at offset " + offset + ".");
    }

    private static ClusterException missing(Path directory, long txid) {
        return new ClusterException(
                ErrorCode.BAD_STORAGE, "The edit log in " + directory + " lacks the segment with edit " + txid + ".");
    }
}
