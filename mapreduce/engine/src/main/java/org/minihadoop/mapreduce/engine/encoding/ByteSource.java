package org.minihadoop.mapreduce.engine.encoding;

import java.util.Arrays;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.api.JobException;

/** A position in encoded bytes. */
final class ByteSource {
    private byte[] array = new byte[0];
    private int position;
    private int end;

    void reset(Bytes bytes) {
        array = bytes.array();
        position = bytes.offset();
        end = position + bytes.length();
    }

    byte[] array() {
        return array;
    }

    int position() {
        return position;
    }

    int end() {
        return end;
    }

    /** A copy of the bytes from here to that place in the array. */
    byte[] readUpTo(int stop) {
        byte[] bytes = Arrays.copyOfRange(array, position, stop);
        position = stop;
        return bytes;
    }

    /** Unsigned. */
    int read() {
        if (position == end) {
            throw new JobException("A stored value does not fit the type that the job reads it as.");
        }
        return array[position++] & 0xff;
    }

    /** Shifts {@code count} bytes into the low end of a number. */
    long readBigEndian(long high, int count) {
        long value = high;
        for (int i = 0; i < count; i++) {
            value = value << Byte.SIZE | read();
        }
        return value;
    }
}
