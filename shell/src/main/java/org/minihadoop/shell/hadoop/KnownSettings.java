package org.minihadoop.shell.hadoop;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.minihadoop.common.storage.FileTrees;
import org.minihadoop.shell.command.Installation;
import org.minihadoop.shell.command.Spelling;

/** The settings that MiniHadoop reads, with their defaults, as the comments of the project's conf/ list them. */
public record KnownSettings(Map<String, String> defaults) {
    private static final Pattern PROPERTY = Pattern.compile("<name>([^<]+)</name>\\s*<value>([^<]*)</value>");
    private static final Pattern QUANTITY = Pattern.compile("(?i)-?\\d*\\.?\\d+f?\\s*(ns|us|ms|[smhd]|[kgtpe])?");
    private static final Pattern ADDRESS = Pattern.compile("[^/]+:\\d{1,5}");

    public static KnownSettings load() throws IOException {
        Map<String, String> defaults = new TreeMap<>();
        for (Path file : xmlFilesIn(Installation.home().resolve("conf"))) {
            Matcher property = PROPERTY.matcher(Files.readString(file));
            while (property.find()) {
                defaults.putIfAbsent(property.group(1), property.group(2));
            }
        }
        return new KnownSettings(defaults);
    }

    static List<Path> xmlFilesIn(Path directory) throws IOException {
        return FileTrees.children(directory).stream()
                .filter(file -> file.toString().endsWith(".xml"))
                .toList();
    }

    /** What is wrong with a setting, going by the look of its key and of its default. */
    Optional<String> problemWith(String key, String rawValue) {
        String fallback = defaults.get(key);
        if (fallback == null) {
            // Hadoop has an https twin of many a key, which is no slip of the finger.
            return Spelling.closest(key, defaults.keySet())
                    .filter(meant -> !key.contains("https"))
                    .map(meant -> key + " is not a setting. Did you mean " + meant + "?");
        }
        String value = rawValue.strip();
        if (value.isEmpty() || value.contains("${")) {
            return Optional.empty();
        }
        return expectation(fallback, value).map(expected -> key + " is '" + value + "', but must be " + expected);
    }

    private static Optional<String> expectation(String fallback, String value) {
        if (fallback.matches("true|false") && !value.matches("(?i)true|false")) {
            return Optional.of("true or false");
        }
        if (QUANTITY.matcher(fallback).matches() && !QUANTITY.matcher(value).matches()) {
            return Optional.of("a number such as " + fallback);
        }
        if (ADDRESS.matcher(fallback).matches() && !ADDRESS.matcher(value).matches()) {
            return Optional.of("a host and port such as " + fallback);
        }
        return Optional.empty();
    }
}
