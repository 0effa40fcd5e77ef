package org.minihadoop.mapreduce.engine.sort;

import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.Octets;

/**
 * Short records that wait to be looked up together. A lookup is two cache misses, one after the other, and only those of
 * different records can overlap. Keys and values are copied, hashed and compared sixteen bytes a step, padded with
 * zeros, so that most take one step and no branch depends on their length.
 */
final class Batch {
    private static final int CAPACITY = 128;
    private static final int STEP = 2 * Long.BYTES;
    /** Each record's place: its value, then its key. Both lengths fit the one-byte form of a record's header. */
    private static final int PLACE_BYTES = 128;

    private static final int LONGEST_VALUE = STEP;
    private static final int LONGEST_KEY = PLACE_BYTES - LONGEST_VALUE;
    private static final int HEADER_BYTES = 2;
    private static final long MULTIPLIER = 0x9e3779b97f4a7c15L;
    /** For a count of bytes up to a step, the masks that keep them in the step's first long, and in its second. */
    private static final long[] FIRST_MASKS = masks(0);

    private static final long[] SECOND_MASKS = masks(Long.BYTES);

    private final byte[] bytes = new byte[CAPACITY * PLACE_BYTES];
    private final int[] hashes = new int[CAPACITY];
    private final int[] headers = new int[CAPACITY];
    private final Bytes key = new Bytes();
    private final Bytes value = new Bytes();
    private int count;

    static boolean takes(Bytes key, Bytes value) {
        return key.length() <= LONGEST_KEY && value.length() <= LONGEST_VALUE;
    }

    /** Never zero, and the same as {@link #hash} gives for a record in a batch. */
    static int hashOf(Bytes key) {
        long hash = key.length();
        int done = 0;
        do {
            int at = key.offset() + done;
            int left = key.length() - done;
            hash = mix(hash, first(key.array(), at, left), second(key.array(), at, left));
            done += STEP;
        } while (done < key.length());
        return finish(hash);
    }

    boolean isFull() {
        return count == CAPACITY;
    }

    int count() {
        return count;
    }

    void add(Bytes newKey, Bytes newValue) {
        int place = count * PLACE_BYTES;
        Octets.putLong(bytes, place, first(newValue.array(), newValue.offset(), newValue.length()));
        if (newValue.length() > Long.BYTES) {
            Octets.putLong(bytes, place + Long.BYTES, second(newValue.array(), newValue.offset(), newValue.length()));
        }
        byte[] array = newKey.array();
        int length = newKey.length();
        long hash = copyStep(length, array, newKey.offset(), length, place + LONGEST_VALUE);
        if (length > STEP) {
            hash = copyRest(hash, newKey, place + LONGEST_VALUE);
        }
        hashes[count] = finish(hash);
        headers[count++] = length | newValue.length() << Byte.SIZE;
    }

    int hash(int record) {
        return hashes[record];
    }

    Bytes key(int record) {
        key.set(bytes, record * PLACE_BYTES + LONGEST_VALUE, headers[record] & 0xff);
        return key;
    }

    Bytes value(int record) {
        value.set(bytes, record * PLACE_BYTES, headers[record] >>> Byte.SIZE);
        return value;
    }

    /** Whether the stored record at this offset is surely the same. Longer records are left to the caller's own test. */
    boolean isSameAs(int record, byte[] stored, int offset) {
        int header = headers[record];
        int keyLength = header & 0xff;
        int valueLength = header >>> Byte.SIZE;
        if (keyLength > STEP || valueLength > Long.BYTES || offset > stored.length - 2 * STEP) {
            return false;
        }
        int place = record * PLACE_BYTES;
        int keyAt = offset + HEADER_BYTES;
        long difference = (Octets.getInt(stored, offset) & 0xffff) ^ header;
        difference |=
                (Octets.getLong(stored, keyAt) & FIRST_MASKS[keyLength]) ^ Octets.getLong(bytes, place + LONGEST_VALUE);
        difference |= (Octets.getLong(stored, keyAt + Long.BYTES) & SECOND_MASKS[keyLength])
                ^ Octets.getLong(bytes, place + LONGEST_VALUE + Long.BYTES);
        difference |=
                (Octets.getLong(stored, keyAt + keyLength) & FIRST_MASKS[valueLength]) ^ Octets.getLong(bytes, place);
        return difference == 0;
    }

    /** Forgets the last records, from this one on. */
    void truncate(int newCount) {
        count = newCount;
    }

    private long copyStep(long hash, byte[] array, int at, int left, int to) {
        long first = first(array, at, left);
        long second = second(array, at, left);
        Octets.putLong(bytes, to, first);
        Octets.putLong(bytes, to + Long.BYTES, second);
        return mix(hash, first, second);
    }

    private long copyRest(long hashSoFar, Bytes longKey, int to) {
        long hash = hashSoFar;
        for (int done = STEP; done < longKey.length(); done += STEP) {
            hash = copyStep(hash, longKey.array(), longKey.offset() + done, longKey.length() - done, to + done);
        }
        return hash;
    }

    private static long first(byte[] array, int at, int left) {
        return Octets.getLongOrLess(array, at) & FIRST_MASKS[Math.min(left, STEP)];
    }

    private static long second(byte[] array, int at, int left) {
        return Octets.getLongOrLess(array, at + Long.BYTES) & SECOND_MASKS[Math.min(left, STEP)];
    }

    private static long mix(long hash, long first, long second) {
        long product = (Long.rotateRight(hash, Byte.SIZE) ^ first) * MULTIPLIER;
        return ((product ^ (product >>> Integer.SIZE)) + second) * MULTIPLIER;
    }

    private static int finish(long hash) {
        return (int) (((hash ^ (hash >>> Integer.SIZE)) * MULTIPLIER) >>> Integer.SIZE) | Integer.MIN_VALUE;
    }

    private static long[] masks(int skipped) {
        long[] masks = new long[STEP + 1];
        for (int length = skipped + 1; length <= STEP; length++) {
            masks[length] = -1L >>> (Byte.SIZE * Math.max(0, Long.BYTES + skipped - length));
        }
        return masks;
    }
}
