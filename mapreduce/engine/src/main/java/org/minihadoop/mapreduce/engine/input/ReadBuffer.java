package org.minihadoop.mapreduce.engine.input;

import java.io.IOException;
import java.util.Arrays;
import org.minihadoop.common.error.BadInputException;

/** The bytes of a part that have been read and not yet used. It grows to hold the longest record. */
final class ReadBuffer {
    /** Bytes after the limit, so that a reader can put a sentinel there and look at several bytes at once. */
    static final int SPARE_BYTES = 32;

    private static final int USUAL_BYTES = 128 * 1024;
    private static final int SMALLEST_BYTES = 256;
    private static final byte[] BYTE_ORDER_MARK = {(byte) 0xef, (byte) 0xbb, (byte) 0xbf};

    private final PartStream in;
    byte[] array;
    int position;
    int limit;
    /** The stream's offset of the array's first byte. */
    private long base;

    private long end;

    ReadBuffer(PartStream in) {
        this.in = in;
        this.base = in.start();
        this.end = in.end();
        long expected = in.part().codec().isPresent() ? USUAL_BYTES : in.part().length() + SMALLEST_BYTES;
        this.array = new byte[(int) Math.min(expected, USUAL_BYTES) + SPARE_BYTES];
    }

    boolean isAtStartOfFile() {
        return in.part().start() == 0;
    }

    long offsetOf(int index) {
        return base + index;
    }

    /** The offset at which the part ends, as far as is known from what has been read. */
    long end() {
        return end;
    }

    /**
     * Reads more, and returns false if the file has no more. It may move what it holds, and drops all that is more than
     * {@code history} bytes before the position.
     */
    boolean fill(int history) throws IOException {
        if (limit == array.length - SPARE_BYTES) {
            makeRoom(Math.max(0, position - history));
        }
        int count = in.read(array, limit, Math.min(array.length - SPARE_BYTES - limit, USUAL_BYTES));
        end = in.end();
        limit += Math.max(count, 0);
        return count > 0;
    }

    /** Reads until this many bytes follow the position, and returns false if the file ends first. */
    boolean require(int count) throws IOException {
        while (limit - position < count) {
            if (!fill(0)) {
                return false;
            }
        }
        return true;
    }

    void skipByteOrderMark() throws IOException {
        int length = BYTE_ORDER_MARK.length;
        if (require(length) && Arrays.equals(array, position, position + length, BYTE_ORDER_MARK, 0, length)) {
            position += length;
        }
    }

    private void makeRoom(int keepFrom) {
        int kept = limit - keepFrom;
        int capacity = array.length - SPARE_BYTES;
        if (kept > in.longestRecord()) {
            throw new BadInputException("The record at byte " + offsetOf(position) + " of "
                    + in.part().file()
                    + " is longer than the " + (in.longestRecord() >> 20) + " MB that this task has room for."
                    + " Check the file's format, or raise mapreduce.map.memory.mb.");
        }
        if (kept > capacity / 2) {
            capacity = (int) Math.min(2L * capacity, in.longestRecord() + (long) USUAL_BYTES);
        } else if (kept < USUAL_BYTES / 2) {
            capacity = Math.min(capacity, USUAL_BYTES);
        }
        byte[] target = capacity + SPARE_BYTES == array.length ? array : new byte[capacity + SPARE_BYTES];
        System.arraycopy(array, keepFrom, target, 0, kept);
        array = target;
        base += keepFrom;
        position -= keepFrom;
        limit = kept;
    }
}
