package org.minihadoop.mapreduce.engine.record;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes arrays several bytes at a time, the first byte in the lowest bits. */
public final class Octets {
    /** Times a byte, it gives that byte in all eight places. */
    public static final long EACH_BYTE = 0x0101010101010101L;

    public static final long HIGH_BITS = EACH_BYTE << 7;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private Octets() {}

    public static long getLong(byte[] array, int at) {
        return (long) LONGS.get(array, at);
    }

    public static int getInt(byte[] array, int at) {
        return (int) INTS.get(array, at);
    }

    public static void putInt(byte[] array, int at, int value) {
        INTS.set(array, at, value);
    }

    public static void putLong(byte[] array, int at, long value) {
        LONGS.set(array, at, value);
    }

    /** Eight bytes, with zeros for any that lie past the array's end. */
    public static long getLongOrLess(byte[] array, int at) {
        return at <= array.length - Long.BYTES ? getLong(array, at) : nearEnd(array, at);
    }

    /** The first eight of {@code count} bytes, with zeros for any that are missing. */
    public static long upToEight(byte[] array, int at, int count) {
        // Two shifts, since one of 64 bits would be one of none. No branch: lengths are unpredictable.
        int halfOfBits = Math.min(count, Long.BYTES) * 4;
        return getLongOrLess(array, at) & ~(-1L << halfOfBits << halfOfBits);
    }

    private static long nearEnd(byte[] array, int at) {
        long bytes = 0;
        for (int i = 0; i < array.length - at; i++) {
            bytes |= (array[at + i] & 0xffL) << (i * Byte.SIZE);
        }
        return bytes;
    }
}
