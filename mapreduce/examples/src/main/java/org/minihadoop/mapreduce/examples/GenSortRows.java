package org.minihadoop.mapreduce.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.minihadoop.mapreduce.api.Bytes;

/**
 * The rows of the sort benchmark, as its gensort program defines them: 100 bytes, made from the row's number and that
 * step of a 128-bit linear congruential generator.
 */
final class GenSortRows {
    static final int ROW_BYTES = 100;
    static final int KEY_BYTES = 10;

    private static final long MULTIPLIER_HIGH = 0x2360ed051fc65da4L;
    private static final long MULTIPLIER_LOW = 0x4385df649fccf645L;
    private static final long INCREMENT_HIGH = 0x4a696d4772617952L;
    private static final long INCREMENT_LOW = 0x4950202020202001L;
    private static final byte[] HEX = "0123456789ABCDEF".getBytes(UTF_8);
    private static final int NUMBER_END = 44;
    private static final int FILLER_START = 48;
    private static final int FILLER_END = 96;

    private final ByteBuffer row = ByteBuffer.allocate(ROW_BYTES);
    private final Bytes bytes = Bytes.of(row.array());
    private long number;
    private long high;
    private long low;

    GenSortRows(long firstRow) {
        number = firstRow;
        // From zero, n steps of x -> ax + c give c(a^n - 1)/(a - 1). The larger modulus keeps the division exact.
        BigInteger multiplier = wide(MULTIPLIER_HIGH, MULTIPLIER_LOW);
        BigInteger divisor = multiplier.subtract(BigInteger.ONE);
        BigInteger state = multiplier
                .modPow(BigInteger.valueOf(firstRow), divisor.shiftLeft(2 * Long.SIZE))
                .subtract(BigInteger.ONE)
                .divide(divisor)
                .multiply(wide(INCREMENT_HIGH, INCREMENT_LOW));
        high = state.shiftRight(Long.SIZE).longValue();
        low = state.longValue();
        Arrays.fill(row.array(), (byte) '0');
        row.putShort(KEY_BYTES, (short) 0x0011).putInt(NUMBER_END, 0x8899aabb).putInt(FILLER_END, 0xccddeeff);
    }

    /** Valid until the next. */
    Bytes next() {
        step();
        row.putLong(0, high).putShort(Long.BYTES, (short) (low >>> 48));
        for (long digits = number++, at = NUMBER_END - 1; digits != 0; digits >>>= 4) {
            row.put((int) at--, HEX[(int) digits & 0xf]);
        }
        for (int at = FILLER_START; at < FILLER_END; at += Integer.BYTES) {
            row.putInt(at, HEX[(int) (low >>> (FILLER_END - Integer.BYTES - at)) & 0xf] * 0x01010101);
        }
        return bytes;
    }

    /** The benchmark checks a sort by the sum of these over all rows. */
    static long checksum(Bytes row) {
        CRC32 crc = new CRC32();
        crc.update(row.array(), row.offset(), row.length());
        return crc.getValue();
    }

    private void step() {
        long product = low * MULTIPLIER_LOW;
        long overflow = Math.multiplyHigh(low, MULTIPLIER_LOW) + (low < 0 ? MULTIPLIER_LOW : 0);
        high = high * MULTIPLIER_LOW + low * MULTIPLIER_HIGH + overflow + INCREMENT_HIGH;
        low = product + INCREMENT_LOW;
        high += Long.compareUnsigned(low, product) < 0 ? 1 : 0;
    }

    private static BigInteger wide(long high, long low) {
        return BigInteger.valueOf(high).shiftLeft(Long.SIZE).add(BigInteger.valueOf(low));
    }
}
