package org.minihadoop.mapreduce.engine.merge;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.minihadoop.mapreduce.engine.segment.Run;

/** Takes the segments that a reduce will merge. */
public interface SegmentSink {
    /**
     * Reads exactly {@code storedLength} bytes, checks them, and keeps them in memory or on disk.
     *
     * @throws BadSegmentException if the stream broke or the bytes are damaged; nothing is kept, so it may be sent again
     */
    void accept(int map, InputStream in, long storedLength) throws IOException;

    /**
     * Takes a segment that lies in a local file which outlasts the task. It is read where it is, during the merge, so
     * damage to it is thrown later, from the reduce.
     */
    void acceptInPlace(int map, Path file, long offset, long storedLength) throws IOException;

    /** Whether a segment on another node is better read from there during the merge than copied first. */
    boolean prefersToStream(long storedLength);

    /** Takes such a segment. As with one in a local file, a failure to read it is thrown from the reduce. */
    void acceptStream(int map, Run segment, long storedLength);
}
