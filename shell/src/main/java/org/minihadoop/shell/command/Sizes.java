package org.minihadoop.shell.command;

/** Numbers as Hadoop's commands print them. */
public final class Sizes {
    private static final String PREFIXES = " KMGTPE";
    private static final int BITS_PER_PREFIX = 10;

    private Sizes() {}

    /** {@code 1536} or {@code 1.5 K}. */
    public static String format(long size, boolean forPeople) {
        return forPeople ? scaled(size, 1).strip() : Long.toString(size);
    }

    /** {@code 1.50 KB}. */
    public static String bytes(long size) {
        return scaled(size, 2) + "B";
    }

    public static String percent(long part, long whole, int decimals) {
        return decimal(whole == 0 ? 0 : 100.0 * part / whole, decimals) + "%";
    }

    private static String scaled(long size, int decimals) {
        if (size < 0) {
            return "-" + scaled(-Math.max(size, -Long.MAX_VALUE), decimals);
        }
        int power = (Long.SIZE - 1 - Long.numberOfLeadingZeros(size | 1)) / BITS_PER_PREFIX;
        long unit = 1L << (power * BITS_PER_PREFIX);
        String number = size % unit == 0 ? Long.toString(size / unit) : decimal((double) size / unit, decimals);
        if (number.startsWith("1024")) {
            return decimal(1, decimals) + " " + PREFIXES.charAt(power + 1);
        }
        return power == 0 ? number + " " : number + " " + PREFIXES.charAt(power);
    }

    private static String decimal(double value, int decimals) {
        return java.math.BigDecimal.valueOf(value)
                .setScale(decimals, java.math.RoundingMode.HALF_UP)
                .toPlainString();
    }
}
