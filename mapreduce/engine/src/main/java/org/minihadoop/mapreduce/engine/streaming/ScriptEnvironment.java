package org.minihadoop.mapreduce.engine.streaming;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.minihadoop.common.settings.Settings;
import org.minihadoop.mapreduce.engine.id.TaskAttemptId;
import org.minihadoop.mapreduce.engine.id.TaskType;
import org.minihadoop.mapreduce.engine.split.FilePart;

/** What a program finds in its environment: every setting with {@code _} for punctuation, then each {@code -cmdenv}. */
final class ScriptEnvironment {
    static final String VARIABLE_PREFIX = "minihadoop.streaming.env.";

    private static final Pattern PUNCTUATION = Pattern.compile("[^A-Za-z0-9]");

    /** Linux refuses to start a process with a variable of 128 KiB. */
    private static final int LONGEST_VALUE = 20_000;

    private ScriptEnvironment() {}

    static Map<String, String> factsOf(TaskAttemptId attempt, int reduces) {
        return Map.of(
                "mapreduce.job.id", attempt.task().job().toString(),
                "mapreduce.task.id", attempt.task().toString(),
                "mapreduce.task.attempt.id", attempt.toString(),
                "mapreduce.task.partition", Integer.toString(attempt.task().index()),
                "mapreduce.task.ismap", Boolean.toString(attempt.type() == TaskType.MAP),
                "mapreduce.job.reduces", Integer.toString(reduces));
    }

    static Map<String, String> factsOf(FilePart input) {
        return Map.of(
                "mapreduce.map.input.file", input.file().toString(),
                "mapreduce.map.input.start", Long.toString(input.start()),
                "mapreduce.map.input.length", Long.toString(input.length()));
    }

    static Map<String, String> of(Settings settings) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        // It is set for the sake of our JVM, and would change how grep, sort and awk treat bytes.
        environment.remove("LC_ALL");
        Map<String, String> explicit = new HashMap<>();
        OldKeys.alsoUnderOldNames(settings).asMap().forEach((key, value) -> {
            if (key.startsWith(VARIABLE_PREFIX)) {
                explicit.put(key.substring(VARIABLE_PREFIX.length()), value);
            } else if (value.length() <= LONGEST_VALUE && value.indexOf('\0') < 0) {
                environment.put(PUNCTUATION.matcher(key).replaceAll("_"), value);
            }
        });
        environment.putAll(explicit);
        return environment;
    }
}
