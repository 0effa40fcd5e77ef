package org.minihadoop.yarn.protocol;

import org.minihadoop.common.error.BadInputException;

/** An id as people type it: a word and some numbers, joined by underscores. */
final class IdText {
    private final String text;
    private final String example;
    private final String[] parts;

    IdText(String text, String example) {
        this.text = text;
        this.example = example;
        this.parts = text.split("_", -1);
    }

    static String pad(long number, int digits) {
        String plain = Long.toString(number);
        return "0".repeat(Math.max(0, digits - plain.length())) + plain;
    }

    IdText require(int partCount) {
        if (parts.length != partCount || !example.startsWith(parts[0] + "_")) {
            throw malformed();
        }
        return this;
    }

    ApplicationId application(int index) {
        return new ApplicationId(number(index), smallNumber(index + 1));
    }

    AttemptId attempt(int index) {
        return new AttemptId(application(index), smallNumber(index + 2));
    }

    long epoch(int index) {
        return parse(parts[index].substring(1), Integer.MAX_VALUE);
    }

    long number(int index) {
        return parse(parts[index], Long.MAX_VALUE);
    }

    private int smallNumber(int index) {
        return (int) parse(parts[index], Integer.MAX_VALUE);
    }

    private long parse(String digits, long maximum) {
        try {
            long value = Long.parseLong(digits);
            if (value < 0 || value > maximum) {
                throw malformed();
            }
            return value;
        } catch (NumberFormatException notANumber) {
            throw malformed();
        }
    }

    private BadInputException malformed() {
        return new BadInputException("'" + text + "' is not an id of the form " + example + ".");
    }
}
