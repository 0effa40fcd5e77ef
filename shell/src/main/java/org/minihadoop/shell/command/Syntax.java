package org.minihadoop.shell.command;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** A command's name, options and operands, from which come its parser, its help and its completion. */
public final class Syntax {
    public static final int MANY = Integer.MAX_VALUE;

    /** Where options may stand. */
    public enum Style {
        /** Before the first operand, as in Hadoop's file commands. */
        OPTIONS_FIRST,
        ANY_ORDER,
        /** Before the first operand, which may itself start with a dash, as a mode does. */
        DASHED_OPERAND,
        /** There are none: every word is an operand, for another command or program to read. */
        VERBATIM
    }

    /** {@code valueLabel} is empty for a flag. */
    record Option(String name, String valueLabel, String description) {
        String synopsis() {
            return valueLabel.isEmpty() ? name : name + " " + valueLabel;
        }
    }

    private final String name;
    private final String summary;
    private final List<Option> options = new ArrayList<>();
    private Style style = Style.OPTIONS_FIRST;
    private String operandsLabel = "";
    private @Nullable UnaryOperator<String> respelling;
    private int leastOperands;
    private int mostOperands;

    private Syntax(String name, String summary) {
        this.name = name;
        this.summary = summary;
    }

    /** The summary's first line goes into its group's list of commands; all of it goes into its own help. */
    public static Syntax of(String name, String summary) {
        return new Syntax(name, summary);
    }

    public Syntax flag(String flag, String description) {
        return option(flag, "", description);
    }

    public Syntax option(String option, String valueLabel, String description) {
        options.add(new Option(option, valueLabel, description));
        return this;
    }

    public Syntax operands(String label, int least, int most) {
        operandsLabel = label;
        leastOperands = least;
        mostOperands = most;
        return this;
    }

    /** Lets a flag be followed, with no space, by the value of an option: {@code -pt} for {@code --preserve t}. */
    public Syntax attachedValue(String flag, String option) {
        respelling = word ->
                word.startsWith(flag) && !word.equals(flag) ? option + "=" + word.substring(flag.length()) : word;
        return this;
    }

    public Syntax style(Style newStyle) {
        style = newStyle;
        return this;
    }

    public String name() {
        return name;
    }

    String headline() {
        return summary.lines().findFirst().orElse("");
    }

    boolean declares(String option) {
        for (Option declared : options) {
            if (declared.name().equals(option)) {
                return true;
            }
        }
        return false;
    }

    String synopsis() {
        StringBuilder synopsis = new StringBuilder();
        for (Option option : options) {
            synopsis.append(" [").append(option.synopsis()).append(']');
        }
        return operandsLabel.isEmpty() ? synopsis.toString() : synopsis + " " + operandsLabel;
    }

    void describe(Output out) {
        out.line(summary.strip());
        Table table = new Table();
        for (Option option : options) {
            table.row("", option.synopsis(), option.description());
        }
        table.print(out);
    }

    /** Built by hand, since picocli's annotations would cost each command more time than its work. */
    CommandSpec model() {
        CommandSpec model = CommandSpec.create().name(name).interpolateVariables(false);
        for (Option option : options) {
            OptionSpec.Builder builder = OptionSpec.builder(option.name());
            if (!option.valueLabel().isEmpty()) {
                builder.type(String[].class).arity(option.valueLabel().startsWith("[") ? "0..1" : "1");
            }
            model.addOption(builder.paramLabel(option.valueLabel()).build());
        }
        model.addPositional(
                PositionalParamSpec.builder().type(String[].class).arity("0..*").build());
        model.parser()
                .expandAtFiles(false)
                .overwrittenOptionsAllowed(true)
                .unmatchedOptionsArePositionalParams(true)
                .posixClusteredShortOptionsAllowed(style == Style.ANY_ORDER)
                .stopAtPositional(style != Style.ANY_ORDER);
        return model;
    }

    Arguments parse(List<String> words) {
        // Most command lines have no option, and need not wait for a parser to load.
        boolean plain = style == Style.VERBATIM || words.stream().noneMatch(Syntax::looksLikeOption);
        Arguments arguments = plain ? new Arguments(Map.of(), words) : parseOptions(words);
        int count = arguments.operands().size();
        if (count < leastOperands) {
            throw new UsageException("Not enough arguments: expected " + leastOperands + " but got " + count);
        }
        if (count > mostOperands) {
            throw new UsageException("Too many arguments: expected " + mostOperands + " but got " + count);
        }
        return arguments;
    }

    private Arguments parseOptions(List<String> words) {
        ParseResult result;
        try {
            result = new CommandLine(model()).parseArgs(respelt(words));
        } catch (ParameterException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
        Map<String, List<String>> given = new HashMap<>();
        for (OptionSpec option : result.matchedOptionsSet()) {
            given.put(option.longestName(), option.originalStringValues());
        }
        List<String> operands = List.of(result.matchedPositionalValue(0, new String[0]));
        if (style != Style.DASHED_OPERAND && !words.contains("--")) {
            refuseUnknownOptions(
                    style == Style.ANY_ORDER
                            ? operands
                            : operands.stream().limit(1).toList());
        }
        return new Arguments(given, operands);
    }

    private String[] respelt(List<String> words) {
        String[] result = words.toArray(new String[0]);
        for (int i = 0; respelling != null && i < result.length && !result[i].equals("--"); i++) {
            result[i] = respelling.apply(result[i]);
        }
        return result;
    }

    private void refuseUnknownOptions(List<String> operands) {
        for (String operand : operands) {
            if (looksLikeOption(operand)) {
                List<String> names = options.stream().map(Option::name).toList();
                throw new UsageException("Illegal option " + operand + Spelling.suggestion(operand, names));
            }
        }
    }

    private static boolean looksLikeOption(String word) {
        return word.length() > 1 && word.startsWith("-");
    }
}
