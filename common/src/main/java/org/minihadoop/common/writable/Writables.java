package org.minihadoop.common.writable;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/**
 * Hadoop's variable-length numbers, which are not protobuf's. A number from -112 to 127 is one byte. Any other is a
 * marker for its sign and length, then its magnitude, big-endian.
 */
public final class Writables {
    private static final int SMALLEST_SINGLE_BYTE = -112;
    private static final int NEGATIVE_MARKER_BASE = -120;

    private Writables() {}

    public static void writeNumber(DataOutput out, long value) throws IOException {
        if (value >= SMALLEST_SINGLE_BYTE && value <= Byte.MAX_VALUE) {
            out.writeByte((int) value);
            return;
        }
        long magnitude = value < 0 ? ~value : value;
        int length = Long.BYTES - Long.numberOfLeadingZeros(magnitude) / Byte.SIZE;
        out.writeByte((value < 0 ? NEGATIVE_MARKER_BASE : SMALLEST_SINGLE_BYTE) - length);
        for (int shift = (length - 1) * Byte.SIZE; shift >= 0; shift -= Byte.SIZE) {
            out.writeByte((int) (magnitude >>> shift));
        }
    }

    public static long readNumber(DataInput in) throws IOException {
        byte marker = in.readByte();
        if (marker >= SMALLEST_SINGLE_BYTE) {
            return marker;
        }
        boolean negative = marker < NEGATIVE_MARKER_BASE;
        long magnitude = 0;
        for (int left = (negative ? NEGATIVE_MARKER_BASE : SMALLEST_SINGLE_BYTE) - marker; left > 0; left--) {
            magnitude = magnitude << Byte.SIZE | in.readUnsignedByte();
        }
        return negative ? ~magnitude : magnitude;
    }

    /** A length or count, refused if it is negative or over the limit, before anything is allocated for it. */
    public static int readLength(DataInput in, int limit) throws IOException {
        long length = readNumber(in);
        if (length < 0 || length > limit) {
            throw new IOException("Found a length of " + length + " where at most " + limit + " is possible");
        }
        return (int) length;
    }

    public static void writeBytes(DataOutput out, byte[] bytes) throws IOException {
        writeNumber(out, bytes.length);
        out.write(bytes);
    }

    public static byte[] readBytes(DataInput in, int limit) throws IOException {
        byte[] bytes = new byte[readLength(in, limit)];
        in.readFully(bytes);
        return bytes;
    }

    public static void writeText(DataOutput out, String text) throws IOException {
        writeBytes(out, text.getBytes(UTF_8));
    }

    public static String readText(DataInput in, int limitBytes) throws IOException {
        return new String(readBytes(in, limitBytes), UTF_8);
    }
}
