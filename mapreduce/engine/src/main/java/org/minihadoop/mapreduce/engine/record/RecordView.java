package org.minihadoop.mapreduce.engine.record;

import org.minihadoop.mapreduce.api.Bytes;

/**
 * A record where it lies in an array: the lengths of its key and value, seven bits to a byte, then the key and the
 * value. Sort buffers and segments both hold records so.
 */
public final class RecordView {
    /** The most that the two lengths take. */
    public static final int LONGEST_HEADER = 10;

    private final Bytes key = new Bytes();
    private final Bytes value = new Bytes();
    private int position;

    /** Writes a record, and returns where it ends. */
    public static int write(Bytes key, Bytes value, byte[] array, int at) {
        int keyAt = writeHeader(key, value, array, at);
        System.arraycopy(key.array(), key.offset(), array, keyAt, key.length());
        System.arraycopy(value.array(), value.offset(), array, keyAt + key.length(), value.length());
        return keyAt + key.length() + value.length();
    }

    /** Writes a record's two lengths, and returns where they end. */
    public static int writeHeader(Bytes key, Bytes value, byte[] array, int at) {
        return writeLength(value.length(), array, writeLength(key.length(), array, at));
    }

    /** The most room that a record can take. */
    public static long sizeBound(Bytes key, Bytes value) {
        return (long) LONGEST_HEADER + key.length() + value.length();
    }

    /** Looks at the record that begins here, and returns where it ends. */
    public int moveTo(byte[] array, int at) {
        int keyLength = array[at];
        int valueLength = array[at + 1];
        int keyAt = at + 2;
        if ((keyLength | valueLength) < 0) {
            position = at;
            keyLength = readLength(array);
            valueLength = readLength(array);
            keyAt = position;
        }
        key.set(array, keyAt, keyLength);
        value.set(array, keyAt + keyLength, valueLength);
        return keyAt + keyLength + valueLength;
    }

    public Bytes key() {
        return key;
    }

    public Bytes value() {
        return value;
    }

    private static int writeLength(int length, byte[] array, int at) {
        for (; length > 0x7f; length >>>= 7) {
            array[at++] = (byte) (length | 0x80);
        }
        array[at] = (byte) length;
        return at + 1;
    }

    private int readLength(byte[] array) {
        int length = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = array[position++];
            length |= (next & 0x7f) << shift;
            if (next >= 0) {
                return length;
            }
        }
    }
}
