package org.minihadoop.mapreduce.engine.record;

import java.io.OutputStream;
import java.util.Arrays;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.mapreduce.api.Bytes;

/** A growing array that is written at its end, and used again after {@link #clear}. */
public final class ByteSink extends OutputStream {
    private static final int LARGEST_ARRAY = Integer.MAX_VALUE - 16;

    private final Bytes view = new Bytes();
    private byte[] array = new byte[64];
    private int length;

    public void clear() {
        length = 0;
    }

    public int length() {
        return length;
    }

    /** What has been written, valid until the next change. */
    public Bytes bytes() {
        view.set(array, 0, length);
        return view;
    }

    /** Replaces the contents with a copy of these bytes, and returns the copy. */
    public Bytes copyOf(Bytes bytes) {
        length = 0;
        write(bytes);
        return bytes();
    }

    @Override
    public void write(int value) {
        makeRoom(1);
        array[length++] = (byte) value;
    }

    @Override
    public void write(byte[] source, int offset, int count) {
        makeRoom(count);
        System.arraycopy(source, offset, array, length, count);
        length += count;
    }

    public void write(Bytes bytes) {
        write(bytes.array(), bytes.offset(), bytes.length());
    }

    /** The lowest {@code count} bytes of a number, the most significant first. */
    public void writeBigEndian(long value, int count) {
        for (int shift = (count - 1) * Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
            write((int) (value >>> shift));
        }
    }

    private void makeRoom(int count) {
        if (count > array.length - length) {
            grow((long) length + count);
        }
    }

    private void grow(long needed) {
        if (needed > LARGEST_ARRAY) {
            throw new BadInputException("A key or value is longer than 2 GB. Emit it in pieces.");
        }
        // The spare bytes let Octets read eight at a time up to the last one written.
        array = Arrays.copyOf(array, (int) Math.min(LARGEST_ARRAY, Math.max(needed + 16, array.length * 3L / 2)));
    }
}
