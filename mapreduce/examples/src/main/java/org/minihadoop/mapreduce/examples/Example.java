package org.minihadoop.mapreduce.examples;

import java.util.Locale;
import java.util.Optional;

/** The examples that {@code mapred example NAME} runs. */
public enum Example {
    WORDCOUNT(WordCount.class, "Counts the words in text files."),
    GREP(Grep.class, "Counts the matches of a regular expression."),
    SORT(Sort.class, "Sorts lines."),
    SECONDARYSORT(SecondarySort.class, "Sorts pairs of numbers by the first, and then by the second."),
    JOIN(Join.class, "Joins two tab-separated tables on their first field."),
    RATINGS(Ratings.class, "Counts the films that each user has rated, in MovieLens rows."),
    PI(Pi.class, "Estimates pi."),
    TERAGEN(TeraGen.class, "Writes rows for terasort."),
    TERASORT(TeraSort.class, "Sorts the rows that teragen wrote."),
    TERAVALIDATE(TeraValidate.class, "Checks the output of terasort.");

    private final Class<?> mainClass;
    private final String summary;

    Example(Class<?> mainClass, String summary) {
        this.mainClass = mainClass;
        this.summary = summary;
    }

    public static Optional<Example> named(String command) {
        for (Example example : values()) {
            if (example.command().equals(command)) {
                return Optional.of(example);
            }
        }
        return Optional.empty();
    }

    public String command() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** A class with a {@code main} method, which takes the arguments after the command and any generic options. */
    public Class<?> mainClass() {
        return mainClass;
    }

    public String summary() {
        return summary;
    }
}
