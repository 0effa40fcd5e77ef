package org.minihadoop.mapreduce.engine.keyfields;

import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.ByteSink;
import org.minihadoop.mapreduce.engine.record.Octets;

/**
 * Rewrites keys so that their plain byte order is the order that {@link KeyFields} ask for, and the radix sort needs no
 * comparator. A sort key is each field in an ordered form, then the key itself, then its length. Keys whose fields are
 * equal thus stay apart; Hadoop would hand the reducer the first of them for all.
 */
public final class SortKeys {
    private static final int MISSING = 0;
    private static final int NEGATIVE = 1;
    private static final int PRESENT = 2;
    private static final int INVERTED = 0xFF;

    private final KeyFields options;
    private final ByteSink out = new ByteSink();

    public SortKeys(KeyFields options) {
        this.options = options;
    }

    /** Valid until the next call. */
    public Bytes encode(Bytes key) {
        if (options.fields().isEmpty()) {
            return key;
        }
        out.clear();
        for (KeyField field : options.fields()) {
            writeField(field, field.in(key, options.separator()));
        }
        out.write(key);
        out.writeBigEndian(key.length(), Integer.BYTES);
        return out.bytes();
    }

    public Bytes decode(Bytes sortKey) {
        if (options.fields().isEmpty()) {
            return sortKey;
        }
        int end = sortKey.length() - Integer.BYTES;
        return sortKey.slice(end - Integer.reverseBytes(Octets.getInt(sortKey.array(), sortKey.offset() + end)), end);
    }

    private void writeField(KeyField field, @Nullable Bytes text) {
        int mask = field.isReversed() ? INVERTED : 0;
        if (text == null) {
            out.write(MISSING ^ mask);
        } else if (field.isNumeric()) {
            writeNumber(text, mask);
        } else {
            writeText(text, mask);
        }
    }

    /** Ends in two zeros, which sort before any continuation, as a zero inside is followed by a one. */
    private void writeText(Bytes text, int mask) {
        out.write(PRESENT ^ mask);
        for (int i = 0; i < text.length(); i++) {
            out.write(text.byteAt(i) ^ mask);
            if (text.byteAt(i) == 0) {
                out.write(1 ^ mask);
            }
        }
        out.write(mask);
        out.write(mask);
    }

    /** The number that the text starts with, of any length, or zero: its sign, its count of whole digits, its digits. */
    private void writeNumber(Bytes text, int mask) {
        int wholeStart = has(text, 0, '-') ? 1 : 0;
        while (has(text, wholeStart, '0')) {
            wholeStart++;
        }
        int wholeEnd = endOfDigits(text, wholeStart);
        int end = has(text, wholeEnd, '.') ? endOfDigits(text, wholeEnd + 1) : wholeEnd;
        while (end > wholeEnd && (has(text, end - 1, '0') || has(text, end - 1, '.'))) {
            end--;
        }
        boolean isNegative = has(text, 0, '-') && end > wholeStart;
        out.write((isNegative ? NEGATIVE : PRESENT) ^ mask);
        int digitMask = isNegative ? mask ^ INVERTED : mask;
        out.writeBigEndian(digitMask == 0 ? wholeEnd - wholeStart : ~(wholeEnd - wholeStart), Integer.BYTES);
        for (int i = wholeStart; i < end; i++) {
            out.write(text.byteAt(i) ^ digitMask);
        }
        out.write(digitMask);
    }

    private static int endOfDigits(Bytes text, int from) {
        int end = from;
        while (end < text.length() && text.byteAt(end) >= '0' && text.byteAt(end) <= '9') {
            end++;
        }
        return end;
    }

    private static boolean has(Bytes text, int index, char wanted) {
        return index < text.length() && text.byteAt(index) == wanted;
    }
}
