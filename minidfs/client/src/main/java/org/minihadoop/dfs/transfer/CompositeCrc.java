package org.minihadoop.dfs.transfer;

/**
 * The CRC of a run of pieces, worked out from the CRC and length of each. CRCs are polynomials over GF(2), and n more
 * bytes multiply the CRC so far by x to the power 8n.
 */
public final class CompositeCrc {
    // Both CRCs are bit-reversed: the top bit is the coefficient of x to the power 0.
    private static final int ONE = 1 << 31;
    private static final int ONE_BYTE_SHIFT = ONE >>> Byte.SIZE;
    private static final int CRC32_POLYNOMIAL = 0xEDB88320;
    private static final int CRC32C_POLYNOMIAL = 0x82F63B78;

    private final int polynomial;
    private int value;
    private long lastLength;
    private int lastShift = ONE;

    public CompositeCrc(ChecksumType type) {
        this.polynomial = type == ChecksumType.CRC32 ? CRC32_POLYNOMIAL : CRC32C_POLYNOMIAL;
    }

    public CompositeCrc append(int crc, long length) {
        if (length != lastLength) {
            lastLength = length;
            lastShift = shiftFor(length);
        }
        value = multiply(value, lastShift) ^ crc;
        return this;
    }

    public int value() {
        return value;
    }

    private int shiftFor(long length) {
        int shift = ONE;
        int square = ONE_BYTE_SHIFT;
        for (long rest = length; rest != 0; rest >>>= 1) {
            if ((rest & 1) != 0) {
                shift = multiply(shift, square);
            }
            square = multiply(square, square);
        }
        return shift;
    }

    private int multiply(int left, int right) {
        int product = 0;
        int term = right;
        for (int bits = left; bits != 0; bits <<= 1) {
            product ^= term & (bits >> 31);
            term = (term >>> 1) ^ (polynomial & -(term & 1));
        }
        return product;
    }
}
