package org.minihadoop.mapreduce.api;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * Walks over the words of a text. It marks where words begin and end in 64 bytes at a time, eight bytes a step, since
 * a loop over single bytes mispredicts a branch at every edge.
 */
final class Words implements Iterator<Text> {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long LOW_BITS = 0x7f * EACH_BYTE;
    private static final long GATHER_HIGH_BITS = 0x0002040810204081L;
    private static final int VERTICAL_TAB = 11;

    private final Text text;
    private final Text word = new Text();
    private int window;
    private int end;
    /** A bit for each byte of the window at which a word that has not been taken begins or ends. */
    private long edges;
    /** 1 if the window's last byte is inside a word. */
    private long carry;

    Words(Text text) {
        this.text = text;
    }

    void restart() {
        word.set(text.array, text.offset, 0);
        window = text.offset;
        end = text.offset + text.length;
        carry = 0;
        markEdges();
    }

    @Override
    public boolean hasNext() {
        while (edges == 0) {
            if (end - window < Long.SIZE) {
                text.idleWords = this;
                return false;
            }
            window += Long.SIZE;
            markEdges();
        }
        return true;
    }

    @Override
    public Text next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        int start = takeEdge();
        while (edges == 0) {
            window += Long.SIZE;
            markEdges();
        }
        word.offset = start;
        word.length = takeEdge() - start;
        return word;
    }

    private int takeEdge() {
        int position = window + Long.numberOfTrailingZeros(edges);
        edges &= edges - 1;
        return position;
    }

    private void markEdges() {
        byte[] array = text.array;
        int count = Math.min(end - window, Long.SIZE);
        long spaces = 0;
        for (int i = 0; i < count; i += Long.BYTES) {
            spaces |= spacesIn(eightBytes(array, window + i)) << i;
        }
        long inWord = count == Long.SIZE ? ~spaces : ~spaces & ((1L << count) - 1);
        edges = inWord ^ (inWord << 1 | carry);
        carry = inWord >>> (Long.SIZE - 1);
    }

    private static long eightBytes(byte[] array, int at) {
        if (at <= array.length - Long.BYTES) {
            return (long) LONGS.get(array, at);
        }
        return (long) LONGS.get(Arrays.copyOfRange(array, at, at + Long.BYTES), 0);
    }

    /** A bit for each of the eight bytes that is white space. Each sum carries its answer into a byte's high bit. */
    private static long spacesIn(long bytes) {
        long low = bytes & LOW_BITS;
        long fromTab = low + (0x80 - '\t') * EACH_BYTE;
        long pastReturn = low + (0x7f - '\r') * EACH_BYTE;
        long notVerticalTab = (low ^ (VERTICAL_TAB * EACH_BYTE)) + LOW_BITS;
        long notSpace = (low ^ (' ' * EACH_BYTE)) + LOW_BITS;
        long found = ((fromTab & ~pastReturn & notVerticalTab) | ~notSpace) & ~bytes & ~LOW_BITS;
        return (found * GATHER_HIGH_BITS) >>> (Long.SIZE - Long.BYTES);
    }
}
