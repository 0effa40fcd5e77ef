package org.minihadoop.shell.command;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A parsed command line: the values given for each option, and the operands. */
public record Arguments(Map<String, List<String>> options, List<String> operands) {
    public boolean has(String option) {
        return options.containsKey(option);
    }

    public List<String> values(String option) {
        return options.getOrDefault(option, List.of());
    }

    /** The last value given for the option. */
    public Optional<String> value(String option) {
        List<String> values = values(option);
        return values.isEmpty() ? Optional.empty() : Optional.of(values.get(values.size() - 1));
    }

    public int positiveInteger(String option, int fallback, int most) {
        Optional<String> value = value(option);
        return value.isEmpty() ? fallback : (int) number(option, value.get(), 1, most);
    }

    public String operand(int index) {
        return operands.get(index);
    }

    public List<String> operandsFrom(int index) {
        return operands.subList(index, operands.size());
    }

    public String lastOperand() {
        return operand(operands.size() - 1);
    }

    public List<String> operandsButLast() {
        return operands.subList(0, operands.size() - 1);
    }

    public List<String> operandsOr(String fallback) {
        return operands.isEmpty() ? List.of(fallback) : operands;
    }

    /** Reads a whole number; {@code what} names it in the refusal. */
    public static long number(String what, String text, long least, long most) {
        try {
            long value = Long.parseLong(text);
            if (value >= least && value <= most) {
                return value;
            }
        } catch (NumberFormatException e) {
            // Refused below, in the same words as a number out of range.
        }
        String range = most == Long.MAX_VALUE ? least + " or more" : "from " + least + " to " + most;
        throw new UsageException(what + " must be a whole number, " + range + ", but is '" + text + "'");
    }
}
