package org.minihadoop.mapreduce.examples;

import org.minihadoop.mapreduce.api.JobException;

/** Reads the numbers among an example's arguments. */
final class Arguments {
    private static final String SUFFIXES = "kmbt";

    private Arguments() {}

    /** A whole number, which may end in k, m, b or t for thousands, millions, billions or trillions. */
    static long number(String text, String what, long least, long most) {
        int thousands = text.isEmpty() ? 0 : SUFFIXES.indexOf(text.charAt(text.length() - 1)) + 1;
        try {
            long number =
                    Long.parseLong(text.substring(0, text.length() - Math.min(thousands, 1)) + "000".repeat(thousands));
            if (number >= least && number <= most) {
                return number;
            }
        } catch (NumberFormatException e) {
            // Refused below, in the same words as a number out of range.
        }
        throw new JobException(
                what + " is '" + text + "', but must be a whole number from " + least + " to " + most + ".");
    }
}
