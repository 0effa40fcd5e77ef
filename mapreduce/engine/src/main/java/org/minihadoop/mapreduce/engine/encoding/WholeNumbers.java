package org.minihadoop.mapreduce.engine.encoding;

import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.minihadoop.mapreduce.api.Bytes;
import org.minihadoop.mapreduce.engine.record.ByteSink;

/**
 * Whole numbers, and whatever maps onto them. One from -120 to 119 takes a byte. Any other is a byte that says how many
 * follow, lower for longer negative numbers and higher for longer positive ones, and then those bytes.
 */
abstract class WholeNumbers<T> extends Encoding<T> {
    private static final int ZERO = 0x80;
    private static final int SMALL = 120;

    private long last;
    private @Nullable Bytes lastEncoded;

    abstract long toLong(T value);

    abstract T fromLong(long number);

    /** Counting jobs emit the same number again and again. */
    @Override
    public final Bytes encode(T value) {
        long number = toLong(value);
        if (number != last || lastEncoded == null) {
            last = number;
            lastEncoded = super.encode(value);
        }
        return lastEncoded;
    }

    @Override
    public final void write(T value, ByteSink out) {
        long number = toLong(value);
        if (number >= -SMALL && number < SMALL) {
            out.write(ZERO + (int) number);
            return;
        }
        int count = Long.BYTES - Long.numberOfLeadingZeros(number < 0 ? ~number : number) / Byte.SIZE;
        out.write(number < 0 ? ZERO - SMALL - count : ZERO + SMALL - 1 + count);
        out.writeBigEndian(number, count);
    }

    @Override
    final T read(ByteSource in) {
        int first = in.read() - ZERO;
        if (first >= SMALL) {
            return fromLong(in.readBigEndian(0, first - SMALL + 1));
        }
        return fromLong(first >= -SMALL ? first : in.readBigEndian(-1, -SMALL - first));
    }

    static final class Longs extends WholeNumbers<Long> {
        @Override
        long toLong(Long value) {
            return value;
        }

        @Override
        Long fromLong(long number) {
            return number;
        }
    }

    /** Any other type, by a pair of conversions. */
    static final class Converted<T> extends WholeNumbers<T> {
        private final ToLongFunction<T> toLong;
        private final LongFunction<T> fromLong;

        Converted(ToLongFunction<T> toLong, LongFunction<T> fromLong) {
            this.toLong = toLong;
            this.fromLong = fromLong;
        }

        @Override
        long toLong(T value) {
            return toLong.applyAsLong(value);
        }

        @Override
        T fromLong(long number) {
            return fromLong.apply(number);
        }
    }
}
