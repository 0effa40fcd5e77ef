package org.minihadoop.mapreduce.api;

import java.io.Serializable;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A view of a run of bytes, ordered as unsigned values. The engine hands the same object to a mapper or reducer again
 * and again with new contents, so {@link #copy} whatever you keep past the current record.
 */
public sealed class Bytes implements Comparable<Bytes>, Serializable permits Text {
    private static final long serialVersionUID = 1;
    private static final byte[] EMPTY = new byte[0];

    byte[] array = EMPTY;
    int offset;
    int length;

    /** An empty view, to be pointed somewhere with {@link #set}. */
    public Bytes() {}

    /** A view of the whole array, which is not copied. */
    public static Bytes of(byte[] array) {
        Bytes bytes = new Bytes();
        bytes.set(array, 0, array.length);
        return bytes;
    }

    /** Points this view at part of an array, which is not copied. */
    public final void set(byte[] newArray, int newOffset, int newLength) {
        if ((newOffset | newLength) < 0 || newLength > newArray.length - newOffset) {
            throw new IndexOutOfBoundsException("The view does not lie within the array.");
        }
        // Storing a reference costs a collector barrier, and the array is nearly always the same.
        if (array != newArray) {
            array = newArray;
        }
        offset = newOffset;
        length = newLength;
    }

    public final byte[] array() {
        return array;
    }

    public final int offset() {
        return offset;
    }

    public final int length() {
        return length;
    }

    public final boolean isEmpty() {
        return length == 0;
    }

    public final byte byteAt(int index) {
        return array[offset + Objects.checkIndex(index, length)];
    }

    /** The first place at or after {@code from} that holds these bytes, or -1. */
    public final int indexOf(Bytes wanted, int from) {
        if (wanted.length == 0) {
            return from <= length ? from : -1;
        }
        byte first = wanted.array[wanted.offset];
        int wantedEnd = wanted.offset + wanted.length;
        for (int at = offset + Math.max(from, 0); at <= offset + length - wanted.length; at++) {
            if (array[at] == first
                    && Arrays.equals(array, at, at + wanted.length, wanted.array, wanted.offset, wantedEnd)) {
                return at - offset;
            }
        }
        return -1;
    }

    /** A view of the bytes from {@code from} up to {@code to}, valid for as long as this one is. */
    public Bytes slice(int from, int to) {
        Objects.checkFromToIndex(from, to, length);
        Bytes slice = new Bytes();
        slice.set(array, offset + from, to - from);
        return slice;
    }

    /** A copy that is safe to keep. */
    public Bytes copy() {
        return of(toByteArray());
    }

    public final byte[] toByteArray() {
        return Arrays.copyOfRange(array, offset, offset + length);
    }

    @Override
    public final int compareTo(Bytes other) {
        return Arrays.compareUnsigned(
                array, offset, offset + length, other.array, other.offset, other.offset + other.length);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Bytes that
                && length == that.length
                && Arrays.equals(array, offset, offset + length, that.array, that.offset, that.offset + that.length);
    }

    @Override
    public final int hashCode() {
        int hash = 1;
        for (int at = offset; at < offset + length; at++) {
            hash = 31 * hash + array[at];
        }
        return hash;
    }

    /** The bytes in hexadecimal, with spaces between them. */
    @Override
    public String toString() {
        return HexFormat.ofDelimiter(" ").formatHex(array, offset, offset + length);
    }
}
