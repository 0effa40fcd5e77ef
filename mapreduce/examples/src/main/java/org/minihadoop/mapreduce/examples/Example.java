package org.minihadoop.mapreduce.examples;

import java.util.Locale;
import java.util.Optional;

/** The examples that {@code mapred example NAME} runs. */
public enum Example {
    WORDCOUNT(WordCount.class, "Counts the words in text files.");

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
